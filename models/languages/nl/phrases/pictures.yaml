# These phrases are model-written.
version: 1
phrases:
  the: "de | het | mijn | onze | ons"
  at: "aan | bij | voor | in | op | met | door"
  see: >-
    wat (zie (je|jij)|ziet u) | wat (kun|kan) (je|jij) zien | wat (je|jij) ziet | beschrijf [eens] (wat je ziet|het
    beeld) | kijk [eens] (rond|om je heen)
  who: >-
    (wie|wat) (is|staat|ligt|gebeurt) [er|daar] [nu] <at> | (is|staat|ligt|zie je) [er] (iemand|iets|een
    (pakje|pakket[je]|auto)) <at> | [kijk [eens]] (wie|wat|of) er [iemand] <at>
  who_too: "is | staat | laat"
  look: "beschrijf [eens] | beschrijven | bekijk | kijk [eens|even] (naar|<at>)"
  check: "ziet | toont | toon | [te] zien | controleer"
  lens:
    - "[<the>] camera [van]"
    - "[<the>] {name:camera} camera"
  camera:
    - "[<the>] {cameras:camera}"
    - {"[<the>] deur": {camera: deur}}
    - {"[<the>] voordeur": {camera: voordeur}}
    - {"[<the>] achterdeur": {camera: achterdeur}}
    - {"[<the>] deurbel": {camera: deurbel}}
    - {"[<the>] poort": {camera: poort}}
    - {"[<the>] hek": {camera: hek}}
    - {"[<the>] oprit": {camera: oprit}}
    - {"[<the>] tuin": {camera: tuin}}
    - {"[<the>] achtertuin": {camera: achtertuin}}
    - {"[<the>] terras": {camera: terras}}
    - {"[<the>] garage": {camera: garage}}
  one:
    - "[die (van|bij|in)] [<the>] ({camera_words:camera}|{ordinal:nth})"
    - {"de laatste": {nth: -1}}
