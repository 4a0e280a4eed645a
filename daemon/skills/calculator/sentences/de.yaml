# These sentences are model-written.
version: 1
language: de
skip_words: [bitte, mal]
intents:
  Calculate:
    data:
      - metadata: {exact: true}
        sentences: ["[was (ist|ergibt|macht)|wie[ ]viel (ist|sind)|berechne|rechne] {sum:expression}"]
  ConvertUnits:
    data:
      - metadata: {exact: true}
        sentences:
          - "[was (ist|sind)|wie[ ]viel (ist|sind)] {conversion:expression}"
          - "rechne {conversion:expression} um"
  Spell:
    data:
      - metadata: {exact: true, quotes: true}
        sentences: ["(buchstabier[e] [mir] [mal]|wie (schreibt|buchstabiert) man) [das Wort] {spelled:word}"]
lists:
  sum: {type: sum}
  conversion: {type: conversion}
  spelled: {wildcard: true}
