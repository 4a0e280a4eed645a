negations: [ne, n(?='), pas, jamais, rien, 'aucune?']
conditions: [si, lorsque, dès que]
"yes": [oui, ouais, "oui (merci|s'il (te|vous) plaît)", "d'accord", bien sûr, vas-y, allez-y, je confirme, 'ok(ay)?', "yes"]
"no": [non, non merci, annule, annuler, laisse tomber]
