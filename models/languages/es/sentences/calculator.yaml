# These sentences are model-written.
version: 1
language: es
skip_words: [por favor]
intents:
  Calculate:
    data:
      - metadata: {exact: true}
        sentences: ["[cuánto (es|son)|calcula] {sum:expression}"]
  ConvertUnits:
    data:
      - metadata: {exact: true}
        sentences: ["[cuánto (es|son)|convierte] {conversion:expression}"]
  Spell:
    data:
      - metadata: {exact: true, quotes: true}
        sentences: ["(deletrea|cómo se (escribe|deletrea)) [la palabra] {spelled:word}"]
lists:
  sum: {type: sum}
  conversion: {type: conversion}
  spelled: {wildcard: true}
