# These phrases are model-written.
version: 1
phrases:
  school: "voor mijn huiswerk | [een] vraag[je]"
  ask: "noem | bereken"
  also: "en [van] | [en] hoe zit het met"
  capital: "[de] hoofdstad"
  called: "heet | naam | welke stad"
  region: [{"(de|het) {namesakes:place}": {article: 1}}, "{namesakes:place}"]
  capital_of_unknown: "<capital> van {name:place}"
  which_country: "welk land | welke staat | waarvan"
  city: "{namesakes:city}"
  someone: "[als] (iemand|een (persoon|kind)|ik|je) | ben[t] | word[t] | als"
  how_old: "hoe oud | welke leeftijd"
  date: "[op|in] ({year:born}|{day:born}|{month_span:born})"
  born: "<date> [is|ben] geboren | geboren [is|ben] <date>"
  then: "in {year:in_year} | {day:on}"
  when_born: "wanneer | in welk jaar"
  birth: "geboren"
  aged: "{1..130:age} [jaar [oud]]"
