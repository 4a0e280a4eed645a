# Answers to a question that the assistant has asked.
version: 1
language: en
skip_words: [please, thanks, thank you]
intents:
  "Yes":
    data:
      - sentences:
          - "<yes> [<yes>] [<go>]"
          - "<go>"
  "No":
    data:
      - sentences: ["(no|nope|not now|don't|do not) [<stop>]", "<stop>"]
expansion_rules:
  "yes": "(yes|yeah|yep|sure|okay|ok|correct|confirm|absolutely|of course|that's right)"
  go: "(do it|go ahead|I am|I'm sure|I did)"
  stop: "(stop|cancel|never mind|nevermind|forget it|don't)"
