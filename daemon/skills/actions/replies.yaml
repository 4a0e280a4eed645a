# The German and French replies are model-written.
version: 1
patterns:
  "Shall I pass that on?": {de: "Soll ich das weitergeben?", fr: "Dois-je transmettre la demande ?"}
