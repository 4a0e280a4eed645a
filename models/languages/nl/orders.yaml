# These words are model-written. en/orders.yaml explains the keys.
version: 1
talking_verbs: >-
  leg verklaar beschrijf vertel zeg schrijf noem definieer adviseer vat vergelijk vertaal spel leer verzin bedenk zing
  raad denk praat rijm
acting_verbs: >-
  zet zetten schakel draai dim dimmen verhoog verlaag verander bestel bestellen koop kopen boek boeken betaal betalen
  herinner wek bereid stofzuig stofzuigen schoonmaken laad opladen verwarm verwarmen voorverwarmen koel sproei voer
before_the_verb: niet nooit je jij moet mag nee ja
listener: je jij
speaker: me mij ons
definite_articles: de het mijn onze
contrasts: maar dus
verb_may_end: true
