version: 1
patterns:
  "Volume {level} percent.": {de: "Lautstärke {level} Prozent.", fr: "Volume à {level} pour cent."}
  set volume: {de: Lautstärke einstellen, fr: régler le volume}
  volume up: {de: lauter, fr: monter le volume}
  volume down: {de: leiser, fr: baisser le volume}
