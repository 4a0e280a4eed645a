# These phrases are model-written.
version: 1
phrases:
  school: "pour (mes|les) devoirs | [une] [petite] question"
  ask: "cite | nomme | calcule | trouve"
  also: "et [celle] [de|du|des|pour]"
  capital: "[la] capitale"
  called: "s'appelle | nom | quelle ville"
  region: "{namesakes:place}"
  capital_of_unknown: "<capital> (de [la|l']|du|des|d') {name:place}"
  which_country: "quel (pays|état)"
  city: "{namesakes:city}"
  someone: "[si] (quelqu'un|une personne|un enfant|je|on) [qui] | suis | aura[i] | a-t-on"
  how_old: "quel âge | l'âge"
  born: "né[e] [le|en] ({year:born}|{day:born}|{month_span:born})"
  then: "en {year:in_year} | {day:on}"
  when_born: "quand | [en] quelle année"
  birth: "né[e]"
  aged: "{1..130:age} ans"
