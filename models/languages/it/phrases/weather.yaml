# These phrases are model-written.
version: 1
phrases:
  weather:
    - "meteo [{place}] | (che|il) tempo | clima"
    - "prevision(e|i) [del tempo|meteo]": {ahead: 1}
    - "tipo di tempo | (situazione|condizioni|bollettino) meteo"
  sky:
    - "pioggia | piove[re] | piovendo | piova | piovoso | rovesci": {topic: rain}
    - "pioverà": {topic: rain, ahead: 1}
    - "neve | nevica[re|ndo]": {topic: snow}
    - "nevicherà": {topic: snow, ahead: 1}
    - "[velocità del] vento | ventoso": {topic: wind}
    - "alba | sorge[rà] il sole": {topic: sunrise}
    - "tramonto | tramont(a|erà) il sole | fa buio": {topic: sunset}
    - "(c'è|ci sarà) [il] sole | (fa|farà|sarà) (bello|brutto|bel tempo) | soleggiato | sereno | nuvoloso | nebbia |
      temporal(e|i) | grandine"
    - "(pioggia|piove|pioverà) o (neve|nevica|nevicherà)"
  feel:
    - "temperatur(a|e) | [quanti] gradi | caldo | freddo | fresco | gela | gelerà | ghiaccio": {topic: temperature}
    - "[temperatur(a|e)] (massim(a|e)|minim(a|e))": {topic: temperature, ahead: 1}
    - "umidità | umido | afa": {topic: humidity}
    - "(più di|meno di|sopra i|sotto i) {number:threshold} gradi": {topic: temperature}
  clothes:
    - "<need> (ombrello|impermeabile)": {topic: rain, ahead: 1}
    - "<need> (giacca|cappotto|maglione|sciarpa|guanti|cappello|crema solare|occhiali da sole)": {ahead: 1}
    - "come (mi vesto|devo vestirmi)": {ahead: 1}
  need:
    - "([mi] serv(e|irà|ono)|ho bisogno (di|del|dell'|della)|devo|dovrei) [portare|prendere|mettere|mettermi] [l'|il|la|un|una|i|gli]"
  days:
    - "[per|nei|dei] [i] prossimi {1..366:day_count} giorni | a {1..366:day_count} giorni"
    - "[per|nei|dei] [i] prossimi giorni": {day_count: 3}
    - "settimanal(e|i)": {day_count: 7}
    - "[per] il resto della settimana": {day_count: 7}
  ahead:
    - "farà | sarà | saranno | più tardi | previst(o|a|e|i) | probabilità | rischio": {ahead: 1}
  now: "adesso | ora | in questo momento"
  outside: "fuori | [all'] estern(o|a)"
  here: "qui | qua | da (noi|me) | nella mia (zona|città)"
  wording:
    - "quando | a che ora | molto | tira"
    - "pensi che | giornata | per uscire"
  also: "e | e invece | invece"
  of_a_thing: "temperatura (del|dello|della|dell') {name} | quanto è (cald|fredd)(o|a) (il|lo|la|l') {name}"
  when: "{when:period}"
  place: "(a|ad|in|per|di|negli|nel) {place}"
  any_place: "{place}"
  town: "(a|ad|in|per|di|negli|nel) {name:place} [, {name:region}]"
