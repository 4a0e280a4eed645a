# These sentences are model-written.
version: 1
language: de
intents:
  Announce:
    data:
      - sentences: ["(sag allen [dass]|Durchsage) {announcement:message}"]
lists:
  announcement: {wildcard: true}
