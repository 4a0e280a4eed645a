# These phrases are model-written.
version: 1
phrases:
  speak: "habl(a|ar|e)[me] | háblame | tu voz"
  again: "repítelo | repite [eso] | dilo otra vez"
  slower: "[aún] más (despacio|lento|lentamente) | despacio | menos rápido"
  faster: "[aún] más (rápido|deprisa) | menos despacio"
  too_fast: "hablas (muy|demasiado) (rápido|deprisa) | no hables tan (rápido|deprisa) | no tan (rápido|deprisa)"
  too_slow: "hablas (muy|demasiado) (despacio|lento)"
  slow_down: "ve más despacio"
  normally: "normal[mente] | a (velocidad normal|tu ritmo normal) | como antes"
  little: "un (poco|poquito)"
  much: "mucho"
  more: "[aún] más"
