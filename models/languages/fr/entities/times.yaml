# Times of day, and how the parts of a time join. It is model-written.
version: 1
macros:
  roughly: "(environ|peu près|exactement)"
  correction: "[,] (non|pardon|non pardon|[non] [,] (plutôt|je veux dire)|ou plutôt) [,]"
rules:
  article_hour:
    "une": 1
  minute:
    "zéro {1..9:value}":
  exact_hour:
    "midi|milieu (du|de) jour|milieu de [la] journée": 12
    "minuit": 0
  hour_mark:
    "{whole_hour:value} (heure[s]|h|hr[s])|{named_hour:value}":
  minutes_past:
    "[et] {1..59:value} [minute[s]|min|mn]|{minute:value}":
    "et [un] quart|un quart": 15
    "et demi[e]": 30
    "[et] trois quarts": 45
    "moins [le|un] quart": -15
  minutes_to:
    "moins {1..29:value} [minute[s]]":
  on_the_clock:
    "{hour_mark:hour} [{minutes_past:minute}]":
    "{hour_mark:hour} {minutes_to:minute}": {way: -1}
    "{clock:hour} (pile|précise[s]|pétante[s])":
    "{hour}:{minute} (h|heures)":
  bare_on_the_clock:
    "{hour} et demi[e]": {minute: 30}
    "{hour} et quart": {minute: 15}
    "{hour} moins [le] quart": {minute: -15}
  in_half_of_day:
    "{any_clock:clock} (am|a [.] m [.])": {is_pm: false}
    "{any_clock:clock} (pm|p [.] m [.])": {is_pm: true}
  off_the_clock:
    "{duration} avant {clock}": {way: -1}
    "{duration} après {clock}": {way: 1}
  part_of_day:
    "matin[s]|matinée|mat": {name: morning}
    "après midi[s]|aprem": {name: afternoon}
    "soir[s]|soirée": {name: evening}
    "nuit[s]": {name: night}
  at_time:
    "(à|vers|[à] <roughly> [à]|aux (alentours|environs) de) {any_clock:clock}":
    "(le|la|l|au|en|(dans|pendant) (la|l)) {part}":
    "({clock}|{when}) (du|de|de la|de l) {part}|{bare_clock:clock} (du|de|de la|de l) {part}":
    "(ce|cet|cette) {part}": {from_now: 0}
    "ce {named_hour:clock}": {from_now: 0}
    "(chaque|tous les|toutes les) {part}": {every: day}
    "tous les midis": {every: day, part_name: lunchtime}
    "{when} [,] pour {any_clock:clock}":
  after_delay:
    "(dans|d ici|après|au bout de|au bout d) [<roughly>] {duration}":
    "{duration} (plus tard|à partir de maintenant)":
  joined_whens:
    "{when:first} (pour|de) {when:second}":
  listed_whens:
    "({when:first}|{bare_when:first}) [,] et [puis|(un|une) [autre]] [pour] {when:rest}":
  corrected_when:
    "{when:first} <correction> ({when:second}|{bare_when:second})":
  time_piece:
    "avant|après|prochain[e][s]|suivant[e][s]|dernier[s]|dernière[s]|précédent[e]|chaque|demi[e]|quart[s]|moins": true
    "jusqu|jusque|sauf|depuis|tôt|tard|veille|lendemain|midi|minuit|orthodoxe[s]": true
    "seconde[s]|minute[s]|heure[s]|h|jour[s]|semaine[s]|mois|an[s]|année[s]": true
