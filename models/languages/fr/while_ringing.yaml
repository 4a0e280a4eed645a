# These sentences count only while something rings and just afterwards. They are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît, merci]
intents:
  StopRinging:
    data:
      - sentences:
          - "(éteins|éteignez|arrête[z]|coupe[z]|stoppe[z]|stop|désactive[z]) (<ring>|ça)"
          - "(silence|ça suffit|arrête[z] de sonner|je suis (réveillé[e]|debout))"
expansion_rules:
  ring: "((le|mon|ce) (réveil|minuteur|rappel|bruit)|l'alarme|(mon|cette) alarme|la (sonnerie|minuterie)|[tous|toutes] les (réveils|alarmes|minuteurs))"
