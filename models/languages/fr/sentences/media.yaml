# These sentences are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  Pause:
    data:
      - sentences: ["(pause|(mets|mettez) [la musique] en pause|arrête[z] la musique)"]
  Resume:
    data:
      - sentences: ["(reprends|reprenez|relance[z]) la (musique|lecture)"]
  Next:
    data:
      - sentences: ["((chanson|piste) suivante|(morceau|titre) suivant)"]
  Previous:
    data:
      - sentences: ["((chanson|piste) précédente|(morceau|titre) précédent)"]
  NowPlaying:
    data:
      - sentences: ["(quelle est cette chanson|c'est quoi cette chanson|qu'est-ce qu'on écoute)"]
  PlayMedia:
    data:
      - sentences: ["(joue[z]|mets|mettez) de la musique"]
      - sentences: ["joue[z] [du] {media_name:query}"]
lists:
  media_name: {wildcard: true}
