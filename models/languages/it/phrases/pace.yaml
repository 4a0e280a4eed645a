# These phrases are model-written.
version: 1
phrases:
  speak: "parl(a|are|i|ami) | la tua voce"
  again: "ripeti[lo] | dillo di nuovo"
  slower: "[ancora] più (lentamente|lento|adagio) | lentamente | meno (veloce[mente]|in fretta)"
  faster: "[ancora] più (veloce[mente]|in fretta|rapidamente)"
  too_fast: >-
    parli troppo (veloce[mente]|in fretta) | non parlare così (veloce[mente]|in fretta) | non così (veloce|in fretta)
  too_slow: "parli troppo (lentamente|lento)"
  slow_down: "rallenta"
  normally: "[di nuovo] normalmente | a velocità normale | come prima"
  little: "un po"
  much: "molto"
  more: "ancora [di più]"
