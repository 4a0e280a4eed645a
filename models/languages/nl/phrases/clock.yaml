# These phrases are model-written.
version: 1
phrases:
  time: "hoe laat [is het|het is|wordt het] | (welke|de|huidige|juiste|precieze|lokale|plaatselijke) tijd [is het]"
  bare_time: "tijd"
  time_there: "tijd {place}"
  time_later: "hoe laat (is|wordt) het"
  and_date: "[en] [de|welke] (datum|dag) [en]"
  zone: "[welke] tijdzone [ligt|zitten we]"
  here: "hier | bij (ons|mij) | onze tijd | dan | daar"
  also: "en | [en] (wat|hoe zit het) met"
  unknown_place: "in {name:unknown_place}"
  and_place: "en [in] {place:to_place}"
  to_place: "(in|naar|op|voor) {place:to_place}"
  other_place: "(en|met|op|naar|dan|ten opzichte van|vergeleken met) {place:to_place}"
  at_place:
    - "<at> [{when}] {place} [tijd]": {from_place: 1}
  at_named_place:
    - "<at> [{when}] in {place}": {from_place: 1}
  if_at_place:
    - "[als|wanneer] het [is] (<at> [{when}] [is] in {place}|in {place} <at> [{when}]) [is]": {from_place: 1}
  if_at: "[als|wanneer] het [is] [hier] <at> [is]"
  convert: "reken | om | omrekenen | wat is"
  difference:
    - "[hoe groot is] [het] tijd[s]verschil [tussen|met] | hoeveel uur (verschil|later|vroeger|scheelt het)
      [tussen|met]"
  change_zone: "(verander|wijzig|zet) [de|mijn] tijdzone"
  date:
    - "(welke|wat voor) (dag|datum|maand) [van de (week|maand)] [is het|het is|hebben we] [vandaag] | [de] datum [van
      vandaag] | de hoeveelste [is het] [vandaag]"
  year: "welk jaar [is het|leven we]"
  week: "welke week [is het|zitten we] | [welk] weeknummer"
  when_is: "wanneer"
  falls: "valt | vallen | wordt"
  past: "was | viel | sinds | geleden"
  is_it_today: "(is het [vandaag]|vandaag is het) ({day:guess}|{bare_day:guess}) [of {day:other_guess}]"
  is_day: "(is|valt|was) <day> [op] [een] {weekday:guess} [of [op] [een] {weekday:other_guess}]"
  how_long:
    - "hoe[ ]lang [duurt het|is het] | hoeveel (uur|uren|minuten|nachtjes [slapen]|tijd)"
    - "hoeveel weken": {weeks: 1}
  how_many_days: "hoeveel dagen [duurt het|is het|heeft]"
  how_many_weekdays: "hoeveel ({plural_weekday:weekday}|{weekday})"
  how_far: "over hoeveel dagen is"
  until: "tot | totdat | voordat"
  left: "nog | over | te gaan"
  of_an_event: "(hoe laat|wanneer|welke dag) (is|was|begint|vertrekt|opent|sluit|komt) [de|mijn|onze] {name}"
  place: "(in|op|voor) {place}"
  any_place: "{place}"
  any_other_place: "{place:to_place}"
  at: "[om] ({clock:time}|{bare_clock:time})"
  day_or_part: "{when}"
  day: "{day:date} | {bare_day:date}"
  days: "{day:date} | {month_span:date}"
  moment: "{when}"
  within:
    - "{day:within}"
