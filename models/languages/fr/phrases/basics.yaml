# These phrases are model-written.
version: 1
phrases:
  repeat: >-
    (répète|répétez|répéter) [ça] | qu'est-ce que (tu as|vous avez) dit | qu'as-tu dit | redis-le | pardon
  stop: >-
    stop | arrête[z] [ça] | tais-toi | taisez-vous | ça suffit | chut
  never_mind: >-
    laisse[z] tomber | annule[z] [ça] | oublie[z] [ça] | non merci | tant pis
  not_for_you: >-
    je ne te parlais pas | ce n'était pas pour toi | je ne t'ai pas appelé
  snooze: snooze | reporte[z|r] | sommeil
  ring: "(le (réveil|minuteur|rappel)|l'alarme)"
  length: "[de|d'|pour|pendant] ({duration:length}|{1..99:length}|{more_time:length})"
  more: "[laisse-moi|donne-moi] {more_time:length}"
