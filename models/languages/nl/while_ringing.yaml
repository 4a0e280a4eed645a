# These sentences count only while something rings and just afterwards. They are model-written.
version: 1
language: nl
skip_words: [alsjeblieft, alstublieft, even, bedankt]
intents:
  StopRinging:
    data:
      - sentences:
          - "[zet|doe|schakel] <ring> (uit|af)"
          - "stop <ring>"
          - "<ring> (uitzetten|afzetten|stoppen)"
          - "(stil|zet (hem|het|dat) uit|ik ben [al] wakker)"
expansion_rules:
  ring: "[de|het|mijn|die|dat|alle] (wekker[s]|alarm|timer[s]|herinnering)"
