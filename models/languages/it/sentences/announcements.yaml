# These sentences are model-written.
version: 1
language: it
intents:
  Announce:
    data:
      - sentences: ["(dì a tutti|annuncia) che {announcement:message}"]
lists:
  announcement: {wildcard: true}
