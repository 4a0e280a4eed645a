# The German and French replies are model-written.
version: 1
patterns:
  "I haven't said anything yet.": {de: "Ich habe noch nichts gesagt.", fr: "Je n'ai encore rien dit."}
  repeat: {de: wiederholen, fr: répéter}
  stop: {de: stoppen, fr: arrêter}
  nevermind: {de: abbrechen, fr: laisser tomber}
  "Sorry about that.": {de: "Entschuldigung.", fr: "Pardon."}
