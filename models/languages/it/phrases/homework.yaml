# These phrases are model-written.
version: 1
phrases:
  school: "per i [miei] compiti | una domanda"
  ask: "calcola | nomina"
  also: "e [quella] | e invece"
  capital: "[la] capitale"
  called: "si chiama | nome | quale città"
  region: "{namesakes:place} | degli {namesakes:place}"
  capital_of_unknown: "<capital> (di|del[la|lo|l']|degli) {name:place}"
  which_country: "(quale|che) (paese|stato|nazione)"
  city: "{namesakes:city}"
  someone: "[se] (qualcuno|una persona|un bambino|chi|uno) | avrà | avrò"
  how_old: "quanti anni | (che|l') età"
  born: "nat(o|a) [il|l'|nel|a|in] ({year:born}|{day:born}|{month_span:born})"
  then: "nel {year:in_year} | {day:on}"
  when_born: "quando | [in] (che|quale) anno"
  birth: "nat(o|a)"
  aged: "{1..130:age} anni"
