# These sentences are model-written.
version: 1
language: es
skip_words: [por favor]
intents:
  Pause:
    data:
      - sentences: ["(pausa [la música]|(para|detén) la música)"]
  Resume:
    data:
      - sentences: ["(reanuda|continúa) la (música|reproducción)"]
  Next:
    data:
      - sentences: ["(siguiente (canción|tema)|canción siguiente)"]
  Previous:
    data:
      - sentences: ["(canción|tema) anterior"]
  NowPlaying:
    data:
      - sentences: ["(qué (está sonando|suena)|qué canción es esta)"]
  PlayMedia:
    data:
      - sentences:
          - "(pon|reproduce) [algo de] música"
          - "(reproduce|(pon|reproduce) (algo|música|canciones) de) {media_name:query}"
lists:
  media_name: {wildcard: true}
