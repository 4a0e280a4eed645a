# These sentences are model-written.
version: 1
language: en
intents:
  Announce:
    data:
      - sentences: ["(tell everyone|announce) [that] {announcement:message}"]
lists:
  announcement: {wildcard: true}
