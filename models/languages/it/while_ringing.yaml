# These sentences count only while something rings and just afterwards. They are model-written.
version: 1
language: it
skip_words: [per favore, grazie]
intents:
  StopRinging:
    data:
      - sentences:
          - "(spegni|ferma|stop|interrompi|disattiva|silenzia) <ring>"
          - "(spegnila|spegnilo|silenzio|smetti di suonare|sono (sveglio|sveglia))"
expansion_rules:
  ring: "((la|questa) (sveglia|suoneria)|l'allarme|(il|questo) (timer|promemoria)|[tutte] le sveglie|[tutti] i timer)"
