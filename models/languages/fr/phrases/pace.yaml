# These phrases are model-written.
version: 1
phrases:
  speak: "parl(e|er|ez) | ta voix"
  again: "(répète|répétez|redis) [ça|le]"
  slower: "[encore] plus (lentement|lent) | lentement | moins vite"
  faster: "[encore] plus (vite|rapidement) | moins lentement"
  too_fast: "(tu parles|vous parlez) [beaucoup] trop vite | ne parle[z] pas si vite | pas si vite | moins vite"
  too_slow: "(tu parles|vous parlez) [beaucoup] trop lentement"
  slow_down: "ralentis[sez]"
  normally: "[à nouveau] normalement | à (vitesse normale|ton rythme habituel) | comme avant"
  little: "un [petit] peu"
  much: "beaucoup | bien"
  more: "encore [plus]"
