# These phrases are model-written.
version: 1
phrases:
  sum: "{sum:expression}"
  further_sum: "{further_sum:expression}"
  calculate:
    - "(wat|hoeveel) (is|zijn|maakt|geeft) | bereken[en] | reken | uit | uitrekenen | los | oplossen | [de]
      (uitkomst|oplossing) [van] | [het] (antwoord|resultaat) [op|van]"
  equals: "[is] gelijk aan | = | maakt | komt overeen met"
  remainder: "[met|en] [de] rest | hoeveel (blijft|blijven) er over"
  help_with_maths: "help [me|mij] met (rekenen|een som) | open de rekenmachine | maak een som"
  also: "en | [en] (wat|hoe zit het) met | nu | dan"
  convert: "reken | zet | om | omrekenen | omzetten | omgerekend | converteer | (wat|hoeveel) (is|zijn)"
  conversion:
    - "hoeveel {unit:target} ((zit[ten]|gaa(t|n)|pas(t|sen)) [er] in|is|zijn|heeft) {quantity:source}"
    - "hoeveel {unit:target} per {unit:source}"
  spell:
    - "(spel [eens]|hoe (schrijf|spel) (je|ik)|hoe (schrijft|spelt) (men|u)) [het woord|de naam] <word>"
    - "hoe wordt [het woord] <word> (geschreven|gespeld) | [het woord] <word> spellen"
  spell_what: "spel (dat|het|iets|een woord) | hoe (schrijf|spel) je (dat|het)"
  example: "(zoals|als) in {quote:example}"
  another_word: "<also> {name:word}"
  amount: "{number:source}"
  source: "{quantity:source}"
  unit: "{unit:source}"
  target: "(in|naar) {unit:target} | hoeveel {unit:target} [(is|zijn) dat|weegt]"
  bare_target: "{unit:target}"
  word: "{word} | {label:word}"
