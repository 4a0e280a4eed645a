# These phrases are model-written.
version: 1
phrases:
  speak: "sprich | sprechen | rede[n] | sprecht | deine Stimme"
  again: "sag das noch [ein]mal | sag das nochmal | wiederhol[e] das"
  slower: "[noch] langsamer | langsam | nicht so schnell"
  faster: "[noch] schneller | nicht so langsam"
  too_fast: "du (sprichst|redest|bist) [mir] [viel] zu schnell | nicht so schnell"
  too_slow: "du (sprichst|redest|bist) [mir] [viel] zu langsam"
  slow_down: "mach langsamer"
  normally: "[wieder] normal [schnell] | wieder wie (vorher|immer) | in normalem Tempo"
  little: "etwas | ein (bisschen|wenig)"
  much: "viel | deutlich"
  more: "noch mehr"
