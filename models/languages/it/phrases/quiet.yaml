# These phrases are model-written.
version: 1
phrases:
  mode: "[il|la] [modalità] non disturbare | [la] modalità (quiete|riposo)"
  turn: "metti[ti] | imposta | in"
  "on": "attiv(a|are) | accendi"
  "off": "(disattiv|annull|termin)(a|are|alo|ala) | spegni[lo] | togli[lo] | esci (da|dal|dalla)"
  it: "quello"
  leave_alone: >-
    non (disturbar(mi|ci)|(mi|ci) disturbare) | (niente|nessun) (annunci|annuncio|interruzioni) | non voglio essere
    disturbat(o|a) | lascia(mi|ci) in pace
  no_noise: "silenzio | ho bisogno di (calma|silenzio)"
  lasting: ["per {duration:length} | fino [a|alle] ({when:end}|{bare_when:end})", {"stanotte | [per] tutta la notte": {overnight: 1}}]
  end: "{when:end} | {bare_when:end}"
  instead: "no | anzi | meglio"
  reason: "(vado a dormire|sto lavorando) | il bambino dorme"
  may_disturb: "puoi disturbar(mi|ci) [di nuovo] | riattiva gli annunci"
  status: "è | quando | fino a quando | per quanto"
  ends: "attiv(o|a) | finisce | ancora"
  missed: "[che] cosa mi sono pers(o|a) | ci sono stati annunci"
