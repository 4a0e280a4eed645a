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
