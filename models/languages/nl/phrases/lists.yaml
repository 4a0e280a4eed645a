# These phrases are model-written.
version: 1
phrases:
  the: (de | het | mijn | m'n | onze | ons | deze | dit) [hele]
  noun: lijst | lijstje
  shopping: (boodschappen|winkel) <noun>
  to_do: (to[ ]do|taken) <noun>
  list:
    - "[<the>] <noun> [{lists:list}|{name:list}|(genaamd|voor|met de naam) [<the>] {label:list}]"
    - "<the> ({label:list}|{lists:list}) <noun>"
    - {"[<the>] <shopping>": {list: shopping}}
    - {"[<the>] <to_do> | (mijn|onze) taken": {list: to do}}
  named: "{label:list} <noun>"
  bare_list: [{"[<the>] boodschappen": {list: shopping}}]
  lists: "[al|alle] [<the>] (lijsten|lijstjes)"
  prep: op | aan | in | bij
  to_list: ["<prep> <the> [{label:list}] <noun>[:]", {"<prep> <the> <shopping>[:]": {list: shopping}}]
  from_list: ["(van|uit) <the> [{label:list}] <noun>", {"(van|uit) <the> <shopping>": {list: shopping}}]
  something: "(iets | dit | dat | (een|het|dit) (item|artikel|ding)) [toe] [<prep>|van|uit]"
  small: "[maar] [even] [ook] [nog] [even]"
  add: voeg <small> | toevoegen
  put: (zet | schrijf | noteer | doe | plaats) <small> | zetten | schrijven | noteren | opschrijven
  add_too: toe | erbij | erop | nog
  onto: "[even] [nog] {items:item} [toe|toevoegen|erbij] <prep>"
  things: "[nog] {things:item} [toe]"
  task: "{items:item}"
  things_onto: "{things:item} ([moet[en]] [nog] op|toevoegen aan)"
  and_things: ["(en [ook] [nog]|ook [nog]) {things:item} [ook]", "{things:item} ook [nog]"]
  and_onto: "en {things:item} <prep>"
  out_of: [{"we hebben geen {things:item} meer": {list: shopping}}]
  as_one: één [item|ding] | samen
  as_two: twee [items|dingen] | apart
  remove: (haal | streep | schrap | vink) <small> | halen | afhalen | schrappen | afvinken | doorstrepen
  delete: (verwijder | wis) <small> | verwijderen | wissen
  remove_too: af | weg | door | eraf | uit | maak
  off_of: "{items:item} [maar] [even] [af|weg|door] (van|uit|op)"
  known: "[de|het] {list_items:item}"
  known_off: ["(streep|vink|haal) [de|het] {list_items:item} (door|af|eraf)", "schrap [de|het] {list_items:item}"]
  nth: ["(het|de) {ordinal:nth} (item|artikel|ding)", {"(het|de) laatste (item|artikel|ding)": {nth: -1}}]
  got: "(ik heb|we hebben) {things:item} [al] [gekocht|gehaald]"
  them_off: (haal|streep|schrap|verwijder) (ze|het|die|dat|hem) [maar] [eraf|door|weg]
  clear: "[maak] leeg | leegmaken | legen"
  everything: alles | alle (items|artikelen)
  restore: herstel[len] | terugzetten | terughalen
  create: maak | maken | aanmaken | begin | start
  create_too: aan
  new: ["een [nieuw[e]|lege] [{label:list}] <noun>", {"een [nieuw[e]] <shopping>": {list: shopping}}, {"een [nieuw[e]] <to_do>": {list: to do}}]
  fresh: nieuw[e] <noun>
  called: ["(genaamd|met de naam|en noem (hem|die|het)) {text:list}", "voor [<the>] {label:list}", "{name:list}"]
  with: "met {things:item}"
  answer: "[noem (hem|die|het)] {label:list}"
  read: lees | voorlezen | toon | laat | open | vertel | noem | wat | welke | hoeveel dingen
  read_too: zien | horen | allemaal | alles
  is_on: "(staat|staan|is|zijn|heb ik|hebben we) [er] [al|nog] {things:item} [al|nog] (op|in)"
  to_buy: [{"wat (moet ik|moeten we) [nog] (kopen|halen)": {list: shopping}}]
  also: en
