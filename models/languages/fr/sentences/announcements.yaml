# These sentences are model-written.
version: 1
language: fr
intents:
  Announce:
    data:
      - sentences: ["(dis à tout le monde|annonce) que {announcement:message}"]
lists:
  announcement: {wildcard: true}
