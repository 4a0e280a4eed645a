# These phrases are model-written.
version: 1
phrases:
  weather:
    - "(het|wat voor|welk) weer [{place}] | weerbericht | weer <place> | (mooi|lekker|slecht|goed) weer"
    - "[weers](verwachting[en]|voorspelling[en])": {ahead: 1}
    - "weer(overzicht|situatie)"
  sky:
    - "regen[t|en|achtig] | bui[en] | motregen | neerslag": {topic: rain}
    - "sneeuw[t|en]": {topic: snow}
    - "wind[kracht|snelheid|erig] | waait | waaien": {topic: wind}
    - "zonsopgang | zonsopkomst | komt de zon [{when:period}] [<place>] op | wordt het licht": {topic: sunrise}
    - "zonsondergang | gaat de zon [{when:period}] [<place>] onder | wordt het donker": {topic: sunset}
    - "zonnig | schijnt de zon | de zon schijnen | bewolkt | mist[ig] | onweer[t] | onweren | storm[t|en] | hagel[t]"
    - "(regen|regenen) of (sneeuw|sneeuwen)"
  feel:
    - "[buiten]temperatuur | temperaturen | [hoeveel] graden | warm[er] | heet | koud[er] | fris | vriest | vriezen | vorst | glad": {topic: temperature}
    - "(maximum|minimum)[ ]temperatuur": {topic: temperature, ahead: 1}
    - "[lucht]vochtigheid | benauwd": {topic: humidity}
    - "nat | droog": {topic: rain}
    - "(meer dan|minder dan|boven de|onder de) {number:threshold} graden": {topic: temperature}
  clothes:
    - "<need> (paraplu|regenjas|regenpak|laarzen) [nodig|mee[nemen]|aan[trekken]]": {topic: rain, ahead: 1}
    - "<need> (jas|winterjas|trui|sjaal|muts|handschoenen|zonnebrand|zonnebril) [nodig|mee[nemen]|aan[trekken]|op]": {ahead: 1}
    - "wat moet ik [{when:period}] aan[trekken]": {ahead: 1}
  need: "(heb ik|hebben we|moet ik|zal ik) [{when:period}] [een|mijn|de]"
  days:
    - "[voor|in] [de] (komende|volgende) {1..366:day_count} dagen"
    - "[voor|in] [de] (komende|volgende) [paar] dagen": {day_count: 3}
    - "[voor] de rest van de week": {day_count: 7}
  ahead:
    - "wordt | worden | gaat | zal | blijft | komt | straks | later | verwacht | kans [op]": {ahead: 1}
  now: "nu | op dit moment | momenteel"
  outside: "buiten"
  here: "hier | bij (ons|mij) | thuis | in de buurt"
  wording:
    - "wanneer | hoe laat | hard | veel | erg"
    - "denk je dat | dag | eruit | ziet"
  also: "en | [en] (wat|hoe zit het) met"
  of_a_thing: "hoe (heet|koud|warm) (is|zijn) (de|een|mijn) {name} | temperatuur van (de|het|een|mijn) {name}"
  when: "{when:period}"
  place: "(in|voor|op) {place}"
  any_place: "{place}"
  town: "(in|voor|op) {name:place} [, {name:region}]"
