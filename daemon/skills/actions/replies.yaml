# The translations are model-written.
version: 1
patterns:
  "Shall I pass that on?":
    de: "Soll ich das weitergeben?"
    fr: "Dois-je transmettre la demande ?"
    it: "Devo inoltrarlo?"
    nl: "Zal ik dat doorgeven?"
