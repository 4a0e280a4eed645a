# These sentences are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  Help:
    data:
      - sentences: ["(que sais-tu faire|que puis-je (te|vous) demander|qu'est-ce que tu sais faire)"]
      - sentences: ["aide sur {help_topic:topic}"]
lists:
  help_topic:
    values:
      - {in: les alarmes, out: alarms}
      - {in: le calcul, out: calculator}
      - {in: l'heure, out: clock}
      - {in: les listes, out: lists}
      - {in: la musique, out: media}
      - {in: les rappels, out: reminders}
      - {in: les minuteurs, out: timers}
      - {in: le volume, out: volume}
      - {in: la météo, out: weather}
