negations: [não, nunca, 'nenhuma?']
conditions: [caso, quando]
"yes": [sim, claro]
"no": [não, cancela]
