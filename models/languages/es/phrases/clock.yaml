# These phrases are model-written.
version: 1
phrases:
  time:
    - "qué hora[s] [es|son|será|sería|tienes] | la hora | hora (local|exacta|correcta|actual)"
    - "(enséñame|dame) la hora"
  bare_time: "hora"
  time_there:
    - "hora {place}"
    - "{time_zone:place}"
  time_later: "qué hora (será|es)"
  and_date: "[y] [la|el] (fecha|día) [y]"
  zone: "[qué] (zona horaria|huso horario)"
  here: "aquí | acá | [en] hora local | en (mi|nuestra|esta) (zona [horaria]|ciudad) | allí"
  also: "y | [y] qué tal"
  unknown_place: "en {name:unknown_place}"
  and_place: "y [en] {place:to_place}"
  to_place: "(en|a|para) {place:to_place}"
  other_place: "(y|con|a|de|que|respecto a|en comparación con) {place:to_place}"
  at_place:
    - "<at> [{when}] [en] [hora de] {time_zone:place} | <at> [{when}] hora de {place}": {from_place: 1}
  at_named_place:
    - "<at> [{when}] (en|de) {place}": {from_place: 1}
  if_at_place:
    - "[si|cuando] ((son|es|sean) <at> [{when}] en {place}|en {place} (son|es|sean) <at> [{when}])": {from_place: 1}
  if_at: "[si|cuando] [aquí] (son|es|sean) <at>"
  convert: "convierte | convertir | pasa | qué (son|es)"
  difference:
    - "[la] diferencia (horaria|de hora[s]|de horario) [hay] [entre|con] | cuántas horas (de
      (diferencia|adelanto|retraso)|más|menos) [hay] [entre|con]"
  change_zone: "(cambia[r]|pon) [la|mi|el] (zona horaria|huso horario|hora)"
  date:
    - "[a|en] qué (día|fecha|mes) [de la semana|del mes] [es|estamos] [hoy] | [la] fecha [de hoy] | a cuánto[s]
      estamos [hoy]"
  year: "[en] qué año [es|estamos]"
  week: "[en] qué semana [es|estamos] | número de semana"
  when_is: "cuándo"
  falls: "cae[rá|n] | será | se celebra"
  past: "fue | era | cayó | desde | han pasado"
  is_it_today: "(hoy es|es hoy|es ya|estamos a) ({day:guess}|{bare_day:guess}) [o {day:other_guess}]"
  is_day:
    - "(es|cae) <day> [en|un] {weekday:guess} [o [en|un] {weekday:other_guess}] | <day> (es|cae) [en|un]
      {weekday:guess}"
  how_long:
    - "cuánto [tiempo] | cuánt(o|a)s (horas|minutos|noches)"
    - "cuántas semanas": {weeks: 1}
  how_many_days: "cuántos días"
  how_many_weekdays: "cuántos ({weekday})"
  how_far: "(en|dentro de) cuántos días es"
  until: "para | hasta"
  left: "falta[n] | queda[n]"
  of_an_event: "(a qué hora|cuándo|qué día) (es|son|fue|empieza|sale|abre|cierra) [el|la|los|las|mi|mis] {name}"
  place: "(en|de|para) {place}"
  any_place: "{place}"
  any_other_place: "{place:to_place}"
  at: "[a] [la|las] ({clock:time}|{bare_clock:time})"
  day_or_part: "{when}"
  day: "{day:date} | {bare_day:date}"
  days: "{day:date} | {month_span:date}"
  moment: "{when}"
  within:
    - "{day:within}"
