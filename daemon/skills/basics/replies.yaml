# The translations are model-written.
version: 1
patterns:
  "I haven't said anything yet.": {de: "Ich habe noch nichts gesagt.", fr: "Je n'ai encore rien dit."}
  repeat: {de: "wiederholen", fr: "répéter", it: "ripetere", nl: "herhalen"}
  stop: {de: "stoppen", fr: "arrêter", it: "fermare", nl: "stoppen"}
  nevermind: {de: "abbrechen", fr: "laisser tomber", it: "lasciar perdere", nl: "laat maar"}
  "Sorry about that.": {de: "Entschuldigung.", fr: "Pardon.", it: "Scusa.", nl: "Sorry."}
