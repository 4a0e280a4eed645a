# These phrases are model-written.
version: 1
phrases:
  school: "für (die|meine) hausaufgaben | [eine] [kurze] frage"
  ask: "nenn[e] | sag[e] | berechne | rechne | aus"
  also: "und [von] | [und] (was|wie) ist [es] mit"
  capital: "[die] [landes]hauptstadt"
  called: "heißt | lautet | name | welche stadt"
  region: [{"(der|des|den) {namesakes:place}": {article: 1}}, "{namesakes:place}"]
  capital_of_unknown: "<capital> (von|der|des) {name:place}"
  which_country: "welche[s|m|n] (land[es]|staat[es]) | wovon"
  city: "{namesakes:city}"
  someone: "[wenn] (jemand|man|eine person|ein kind|er|sie|ich) | bin | wird | werde | wenn"
  how_old: "wie alt | welches alter"
  date: "[am|im [jahr]] ({year:born}|{day:born}|{month_span:born})"
  born: "<date> geboren [wurde] | geboren <date> | jahrgang {year:born}"
  then: "im jahr {year:in_year} | {day:on}"
  when_born: "wann | in welchem jahr"
  birth: "geboren"
  aged: "{1..130:age} [jahre [alt]]"
