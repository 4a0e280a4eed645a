negations: ["no", nunca, jamás, 'ningun[oa]', ningún]
conditions: [si, cuando]
"yes": [sí, vale, claro, de acuerdo]
"no": ["no", no gracias, cancela]
