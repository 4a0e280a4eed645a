negations: [non, mai, 'nessun[oa]?']
conditions: [se, appena]
"yes": [sì, certo, va bene]
"no": ["no", no grazie, annulla]
