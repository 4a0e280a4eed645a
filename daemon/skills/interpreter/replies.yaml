# The German and French replies are model-written.
version: 1
patterns:
  "Sorry, I can't translate into that language.":
    {de: "In diese Sprache kann ich leider nicht übersetzen.", fr: "Désolé, je ne sais pas traduire dans cette langue."}
  "Sorry, I can't translate that.": {de: "Das kann ich leider nicht übersetzen.", fr: "Désolé, je ne sais pas traduire cela."}
  "I'm downloading that language. Ask me again in a few minutes.":
    de: "Ich lade diese Sprache herunter. Bitte in ein paar Minuten noch einmal fragen."
    fr: "Je télécharge cette langue. Redemandez-moi dans quelques minutes."
