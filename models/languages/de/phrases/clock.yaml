# These phrases are model-written.
version: 1
phrases:
  time:
    - "wie spät [ist es|es ist|haben wir es|wird es|wäre es] | wie[ ]viel uhr [ist es|es ist|haben wir] |
      ((welche|die|aktuelle|genaue|richtige|lokale) zeit|uhrzeit|ortszeit) [haben wir|ist es]"
    - "wie spät is es"
  bare_time: "zeit"
  time_there:
    - "{place} (uhrzeit|zeit)"
    - "{time_zone:place}"
  time_later: "(wie spät|wie[ ]viel uhr) (ist|wird) es"
  and_date: "[und] [das|welches|welcher] (datum|tag) [und]"
  zone: "[welche[r]] zeitzone [liegt|gilt|sind wir]"
  here: "hier | bei (uns|mir) | (meiner|unserer) zeit | dann | sein | dort"
  also: "und | [und] (was|wie) ist [es] mit"
  unknown_place: "in {name:unknown_place}"
  and_place: "und [in] {place:to_place}"
  to_place: "(in|nach|zu|für|auf) {place:to_place}"
  other_place:
    - "(und|zu|nach|in|auf|gegenüber|als|im vergleich zu|verglichen mit) {place:to_place}"
    - "(in|zu|auf) {place:to_place} zeit"
  at_place:
    - "<at> [{when}] {place} [zeit]": {from_place: 1}
  at_named_place:
    - "<at> [{when}] in {place}": {from_place: 1}
  if_at_place:
    - "[wenn] es [ist] (<at> [{when}] in {place}|in {place} <at> [{when}]) [ist]": {from_place: 1}
  if_at: "[wenn] es [ist] [hier] <at> [ist]"
  convert:
    - "rechne | um | umrechnen | konvertiere | was (ist|sind)"
    - "wand(el|le) | umwandeln"
  difference:
    - "[wie groß ist] [der|die] (zeitunterschied|zeitverschiebung|zeitdifferenz) [zwischen] | wie viele stunden
      [unterschied|liegen zwischen] | voraus"
  change_zone: "(ändere|wechsle|stell[e]) [bitte] [die|meine] (zeitzone|zeit zone)"
  date:
    - "[welche[r|s|n|m]] (tag|datum|wochentag|monat) [der woche|des monats] [ist [es]|haben wir] [heute] | (der|den)
      wievielte[n] [ist|haben wir] [heute] | [das] heutige[s] datum | was ist heute für ein tag"
  year: "welches jahr [ist es|haben wir] | in welchem jahr sind wir"
  week: "welche (woche|kalenderwoche|kw) [ist es|haben wir]"
  when_is: "wann"
  falls: "fällt | fallen | wird | sein | liegt"
  past: "war | waren | fiel | seit | her | vergangen"
  is_it_today: "(ist heute|heute ist|haben wir heute) ({day:guess}|{bare_day:guess}) [oder {day:other_guess}]"
  is_day: "(ist|war|fällt) <day> [auf|an] [ein|einen|einem] {weekday:guess} [oder [ein|einen] {weekday:other_guess}]"
  how_long:
    - "wie (lange|viele (stunden|minuten|nächte)|viel zeit|oft) [ist es|sind es|dauert es] [noch] [schlafen]"
    - "wie[ ]viel[e] wochen [sind es]": {weeks: 1}
  how_many_days: "wie[ ]viel[e] tage [sind es|hat|gibt es]"
  how_many_weekdays: "wie[ ]viel[e] ({plural_weekday:weekday}|{weekday}) [hat|gibt es]"
  how_far: "in wie vielen tagen ist"
  until: "bis"
  left: "noch | übrig | bleiben"
  of_an_event:
    - "(wann|um wie[ ]viel uhr|an welchem tag|welcher tag) (ist|war|beginnt|kommt|fährt|öffnet|schließt) [der|die|das|mein[e]|unser[e]] {name}"
  place: "(in|für|auf) {place}"
  any_place:
    - "{place}"
    - "{place} zeit"
  any_other_place: "{place:to_place}"
  at: "[um] ({clock:time}|{bare_clock:time})"
  day_or_part: "{when}"
  day: "{day:date} | {bare_day:date}"
  days: "{day:date} | {month_span:date}"
  moment: "{when}"
  within:
    - "{day:within}"
