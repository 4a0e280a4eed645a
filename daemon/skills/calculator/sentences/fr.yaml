# These sentences are model-written.
version: 1
language: fr
skip_words: [s'il te plaît, s'il vous plaît]
intents:
  Calculate:
    data:
      - metadata: {exact: true}
        sentences: ["[combien (font|fait)|calcule[z]|que vaut] {sum:expression}"]
  ConvertUnits:
    data:
      - metadata: {exact: true}
        sentences: ["[combien (font|fait)|convertis] {conversion:expression}"]
  Spell:
    data:
      - metadata: {exact: true, quotes: true}
        sentences: ["(épelle|épelez|comment s'écrit) [le mot] {spelled:word}"]
lists:
  sum: {type: sum}
  conversion: {type: conversion}
  spelled: {wildcard: true}
