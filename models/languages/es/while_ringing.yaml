# These sentences count only while something rings and just afterwards. They are model-written.
version: 1
language: es
skip_words: [por favor, gracias, ya]
intents:
  StopRinging:
    data:
      - sentences:
          - "(apaga|apague|apagar|para|pare|parar|detén|silencia|desactiva) (<ring>|eso)"
          - "(apágala|apágalo|silencio|deja de sonar|estoy (despierto|despierta))"
expansion_rules:
  ring: "((la|mi|esa) alarma|(el|mi|ese) (despertador|temporizador|recordatorio|timbre|ruido)|[todas] las alarmas|[todos] los temporizadores)"
