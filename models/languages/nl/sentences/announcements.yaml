# These sentences are model-written.
version: 1
language: nl
intents:
  Announce:
    data:
      - sentences: ["(zeg tegen iedereen|roep om) dat {announcement:message}"]
lists:
  announcement: {wildcard: true}
