# These sentences are model-written.
version: 1
language: es
intents:
  Announce:
    data:
      - sentences: ["((di|dile|diles) a todos|anuncia) que {announcement:message}"]
lists:
  announcement: {wildcard: true}
