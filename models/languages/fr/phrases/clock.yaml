# These phrases are model-written.
version: 1
phrases:
  time:
    - "quelle heure [est-il|il est|sera-t-il|serait-il|c'est|as-tu|avez-vous] | l'heure [qu'il
      est|locale|précise|exacte]"
    - "l'heure actuelle"
  bare_time: "heure"
  time_there:
    - "heure {place}"
    - "{time_zone:place}"
  time_later: "quelle heure (sera-t-il|il sera|est-il)"
  and_date: "[et] [la|le] (date|jour) [et]"
  zone: "[quel] fuseau [horaire] [se trouve]"
  here: "ici | chez (nous|moi) | [en] heure locale"
  also: "et | et pour"
  unknown_place: "(à|en|au|aux) {name:unknown_place}"
  and_place: "et [à|en|au|aux] {place:to_place}"
  to_place: "(à|en|au|aux|pour|vers) {place:to_place}"
  other_place: "(et|avec|sur|à|en|au|par rapport (à|au|aux)) {place:to_place}"
  at_place:
    - "<at> [{when}] {place}": {from_place: 1}
  at_named_place:
    - "<at> [{when}] (à|en|au|aux) {place}": {from_place: 1}
  if_at_place:
    - "[s'|si|quand] (il est|c'est) <at> [{when}] (à|en|au|aux) {place}": {from_place: 1}
  if_at: "[s'|si|quand] (il est|c'est) <at>"
  convert: "converti(s|r|ssez) | [ça] (fait|donne) | que font"
  difference:
    - "[le] décalage [horaire] [entre|avec] | [la] différence (d'heure[s]|horaire|de temps) [entre|avec] | combien
      d'heures (de (décalage|différence)|d'avance|de retard) [y a-t-il] [entre|avec]"
  change_zone:
    - "(change[r|z]|règle|mets) [le|de|mon] fuseau [horaire]"
    - "défini(s|r) [le|mon] fuseau [horaire]"
  date:
    - "quel[le] (jour|date|mois) [de la semaine|du mois] [sommes-nous|est-on|on est|est-il|est-ce] [aujourd'hui] |
      [la] date [d'aujourd'hui|du jour] | [on est|nous sommes] le combien [aujourd'hui]"
  year: "[en] quelle année [sommes-nous|est-on|on est]"
  week: "[en] quelle semaine [sommes-nous|est-on|on est] | numéro de [la] semaine"
  when_is: "quand"
  falls: "tombe[ra|nt] | sera | sera-t-il | a lieu | aura lieu"
  past: "était | était-ce | tombait | depuis | écoulés"
  is_it_today:
    - "(sommes-nous|est-on|on est|est-ce qu'on est|aujourd'hui [c'] est) ({day:guess}|{bare_day:guess}) [ou {day:other_guess}]"
  is_day: "(est <day>|<day> (est[-il]|tombe[-t-il]|c'est)) un {weekday:guess} [ou un {weekday:other_guess}]"
  how_long:
    - "combien (de (temps|minutes|dodos|nuits)|d'heures)"
    - "combien de semaines": {weeks: 1}
  how_many_days: "combien [y a-t-il] de jours"
  how_many_weekdays: "combien [y a-t-il] de ({plural_weekday:weekday}|{weekday})"
  how_far: "dans combien de (jours|temps) [est|sera|tombe]"
  until: "avant | jusqu'à | jusqu'au | jusqu'en | d'ici"
  left: "reste[nt] | reste-t-il | il reste | restants"
  of_an_event:
    - "(à quelle heure|quand|quel jour) (est|était|commence|passe|part|ouvre|ferme) [le|la|l'|les|mon|ma|mes] {name}"
  place: "(à|en|au|aux|de|pour) {place}"
  any_place: "{place}"
  any_other_place: "{place:to_place}"
  at: "[à] ({clock:time}|{bare_clock:time})"
  day_or_part: "{when}"
  day: "{day:date} | {bare_day:date}"
  days: "{day:date} | {month_span:date}"
  moment: "{when}"
  within:
    - "{day:within}"
