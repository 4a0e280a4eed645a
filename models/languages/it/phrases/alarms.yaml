# These phrases are model-written.
version: 1
phrases:
  my: "[il|la|i|le] (mi(o|a|ei|e)|nostr(o|a|i|e)) | quest(o|a) | quel[la]"
  the: il | lo | la | l | i | gli | le | <my>
  a: un | una | un altr(o|a)
  answer: ["[per|alle] {bare_when:when}", "[per] {times:when}"]
  to_when:
    - "[per|a|al] {when:when}"
    - {"[per|a] {bare_when:when}": {is_bare: 1}}
    - "[per|a] {25..999:count}"
  shift: ["[di] {duration:later} (più tardi|dopo)", "{duration:earlier} prima"]
  by: di {duration:later}
  change:
    - (cambi|modific|spost|posticip|rimand|ritard|riprogramm)(a|are|al(o|a)|ami)
    - {"anticip(a|are|al(o|a))": {is_earlier: 1}}
  change_too: l (ora|orario) (del|della)
  instead: invece | piuttosto
  correction: no | anzi | scusa | volevo dire | meglio | mettil(o|a) | fai | facciamo
  another: "[e] (un altr(o|a) [<noun>] | anche | ancora un(o|a)) | e [un(o|a)]"
  it: lo | la | quell(o|a)
  of:
    - "[per|di|del|della] {when:of} | (delle|dell) ({clock}|{bare_when:of})"
    - {"prima (delle|di) ({when:of}|{bare_clock:clock})": {side: -1}}
    - {"dopo ({when:of}|{bare_clock:clock})": {side: 1}}
  period: per {period:period}
  all: [{"tutt(i|e) [e due] | entramb(i|e)": {all: 1}}]
  cancel:
    - (cancell|annull|elimin|ferm|lev|dimentic)(a|are|al(o|a)|ami) | (togl|rimuov)(i|il(o|a)) | togliere | rimuovere | non mi serve più
    - {"disattiv(a|are|al(o|a|e)|ami) | spegn(i|il(o|a|e)|ere) | sospend(i|ere) | [metti] in pausa": {keeps: 1}}
  cancel_too: "impostat(o|a|i|e) | solo | che suoni[no]"
  skip: salt(a|are) | ignora
  status: >-
    qual[e|i] | che | quant(i|e) | quando | (a|per) che ora | elenca[mi] | mostra[mi] | dimmi | leggi[mi] | controlla | verifica | ho | abbiamo |
    ci sono | c è | è
  status_too: (impostat|attiv|programmat|mess|puntat|prossim)(o|a|i|e) | in programma | suona[no] | suonerà | qualche | lista | elenco
  first: prossim(o|a) | prim(o|a)
  when: ["[per] {when:when}", "[per] {times:when}"]
  waker: sveglia
  noun: <waker> | allarme
  nouns: sveglie | allarmi
  set: (impost|punt|programm|cre|attiv|regol|fiss)(a|are|ami) | mett(i|ere|imi|ermi) | aggiung(i|ere) | mi serve | voglio | vorrei
  set_too: "che suoni | (fai|far) suonare | invece (di|della) <bell>"
  wake: "[per] (sveglia(mi|ci) | svegliar(mi|ci) | mi svegli) | (devo alzarmi|mi devo (alzare|svegliare)|devo svegliarmi)"
  alert: avvisa(mi|ci) | avvisarmi
  new:
    - {"[<a>|<the>] [nuova] (<waker>|[{2..9:how_many}] sveglie)": {wake: 1}}
    - "[<a>|<my>] [nuovo] allarme"
    - {"l allarme": {is_definite: 1}}
  new_at: [{"[<a>|<the>] <noun> per {bare_when:when}": {wake: 1}}]
  delay: "(per|di) {duration:delay}"
  named: ["[e] (chiamat(o|a)|di nome|con il nome|chiamal(o|a)) {text:name}", "per [<the>] {name}"]
  purpose: per andare (a|al|in) {name}
  alarm:
    - {"[<the>] <waker> | [<my>] allarme": {noun: 1}}
    - {"l allarme": {noun: 1, is_definite: 1}}
    - {"[tutt(e|i)] [<the>] <nouns> | ogni <noun>": {noun: 1, all: 1}}
  which:
    - "[<the>] <noun> ((di|del|della|dell) ({when:of}|{part}|{name})|(delle|dell) ({when:of}|{bare_when:of}))"
    - {"[tutt(e|i)] [<the>] <nouns> (di|del|della|dell) ({when:of}|{part}|{name})": {all: 1}}
    - "[<the>] <noun> (chiamat(o|a) {text:name}|{alarms:name}|per [<the>] {name})"
    - "[<the>] {ordinal:nth} <noun>"
    - {"[<the>] <first> <noun>": {nth: 1}}
    - {"[<the>] ultim(o|a) <noun>": {nth: -1}}
  mine: quella (delle|di) ({when:of}|{bare_clock:clock})
  no_alarm:
    - {"non (svegliar(mi|ci)|mi svegliare) | (niente|nessuna) <noun> | lasciami dormire": {"all": 1}}
    - {"(niente|non voglio) [più] <nouns> | non voglio [la|nessuna] <noun>": {"all": 1}}
  one:
    - "[solo] [quell(a|o) [di|del|della|delle]] ({when:answered_of}|{bare_clock:clock}|{alarms:name}|{name})"
    - "[la|il] {ordinal:nth}"
    - {"[l] ultim(a|o)": {nth: -1}}
    - {"[la|il] prossim(a|o)": {nth: 1}}
  but: "[ma] (tranne|eccetto|a parte|non quell(a|o)) [quell(a|o)|<the> <noun>] [di|del|della|delle] ({when:kept_of}|{bare_clock:kept_clock}|{name:kept})"
  status_of_waking: a che ora mi (svegli|devo alzare|alzo)
  numbered: "[la|l] <noun> numero {1..999999:number}"
  them: [{"le | li": {all: 1}}]
  back_on: riattiv(a|are) | riaccend(i|ere) | rimett(i|ere) | ripristin(a|are)
  it_back_on: [{"(riattiva|riaccendi|rimetti)l(a|o|e)": {it: 1}}]
  switch_on: attiv(a|are) | accend(i|ere)
  on_too: di nuovo | pure
  wake_again: sveglia(mi|ci) (di nuovo|come (sempre|al solito))
  is_off: (disattivat|spent)(a|e|o)
  awake: >-
    (sono|siamo) [già] (svegli[o|a|e]|in piedi) | mi sono [già] (alzat|svegliat)(o|a) | mi alzo | mi sto alzando |
    sono [già] alzat(o|a)
  awake_too: "sì | va bene | ok | basta | d accordo"
  radio: "[la] radio"
  bell: "la suoneria [normale|solita]"
  music: "[la] musica"
  sound:
    - {"(con) <radio>": {is_radio: 1}}
    - {"(con) <bell>": {is_ring: 1}}
    - "(con) (<music>|{stations:station}|radio {label:station})"
  sound_of_it:
    - {"[una] radiosveglia | usa <radio> | sulla radio": {is_radio: 1}}
    - {"(usa) <bell>": {is_ring: 1}}
    - "(usa) {stations:station}"
    - "{stations:station} come"
    - {"<radio> come": {"is_radio": 1}}
  keep: [{"[ma] (non (cancellar|eliminar|toglier)l(a|e)|non l(a|e) (cancellare|eliminare)|tienil(a|e)) | senza (cancellar|eliminar)l(a|e) | per (ora|il momento|adesso)": {keeps: 1}}]
  reason: (siamo|sono) in (vacanza|ferie) | è festa
