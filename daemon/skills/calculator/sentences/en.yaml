version: 1
language: en
skip_words: [please, could you, can you, would you]
# A request matches only if all of it reads as a sum or a conversion.
intents:
  Calculate:
    data:
      - sentences: ["[what is|what's|how much is|calculate] {sum:expression}"]
        metadata: {exact: true}
  ConvertUnits:
    data:
      - sentences: ["[what is|what's|how much is|convert] {conversion:expression}"]
        metadata: {exact: true}
  Spell:
    data:
      - sentences: ["[how (do (you|I)|to)] spell [out] [the (word|name)] {spelled:word}", "how is {spelled:word} (spelled|spelt)"]
        metadata: {exact: true}
lists:
  sum: {type: sum}
  conversion: {type: conversion}
  spelled: {wildcard: true}
