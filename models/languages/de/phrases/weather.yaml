# These phrases are model-written.
version: 1
phrases:
  weather:
    - "wetter [bericht|lage|aussichten] | wetter(bericht|lage|verhältnisse|informationen) | [das] wetter {place}"
    - "[wetter](vorhersage|prognose|aussichten)": {ahead: 1}
    - "(art|sorte) von wetter | wetter(update[s]|info[s]|nachrichten|bedingungen|meldung)"
    - "[wetter]vorschau": {ahead: 1}
  sky:
    - "regen | regne(t|n) | regnerisch | schauer | niesel(t|n|regen) | niederschlag | regenwahrscheinlichkeit | regenrisiko": {topic: rain}
    - "schnee[fall] | schneit | schneien": {topic: snow}
    - "wind[ig|stärke|geschwindigkeit] | stürmisch | sturm": {topic: wind}
    - "sonnenaufgang | geht [{when:period}] die sonne [{when:period}] [<place>] auf | wird es hell": {topic: sunrise}
    - "sonnenuntergang | geht [{when:period}] die sonne [{when:period}] [<place>] unter | wird es dunkel": {topic: sunset}
    - "sonnig[er] | sonnenschein | scheint [{when:period}] die sonne | sonne scheinen | bewölkt | wolkig | neblig |
      nebel | gewitter[n|t] | hagel[t|n] | unwetter"
    - "(regen|regnen|regnet es) oder (schnee|schneien|schneit es)"
  feel:
    - "[außen]temperatur[en] | [wie[ ]viel] grad | warm | wärmer | heiß | kalt | kälter | kühl | frost | friert | frieren | glatt": {topic: temperature}
    - "(höchst|tiefst)(temperatur[en]|wert[e])": {topic: temperature, ahead: 1}
    - "[luft]feuchtigkeit | schwül": {topic: humidity}
    - "nass | trocken": {topic: rain}
    - "schön"
    - "(über|unter|mehr als|weniger als) {number:threshold} grad": {topic: temperature}
  clothes:
    - "<need> [einen|eine|den|meinen] ([regen]schirm|regenjacke|regenmantel|gummistiefel) [mitnehmen|anziehen|einpacken]": {topic: rain, ahead: 1}
    - "<need> [einen|eine|meine[n]] [warme[n]|dicke[n]] (jacke|mantel|pullover|schal|mütze|handschuhe|sonnencreme|sonnenbrille) [mitnehmen|anziehen|tragen|mitbringen]": {ahead: 1}
    - "was soll ich [{when:period}] anziehen": {ahead: 1}
    - "[ein] [regen]schirm (nötig|notwendig)": {topic: rain, ahead: 1}
    - "<need> mich warm (anziehen|halten)": {ahead: 1}
  need: "(brauch[e] ich|brauchen wir|benötige ich|(muss|soll[te]) ich) [{when:period}]"
  days:
    - "[für|in] [die|den] (nächsten|kommenden) {1..366:day_count} tage[n] | {1..366:day_count} tage[s]"
    - "[für|in] [die|den] (nächsten|kommenden) [paar] tage[n]": {day_count: 3}
    - "wöchentliche[n|r] | [für] (den|der) rest der woche": {day_count: 7}
  ahead:
    - "wird | werden | soll | sein | geben | bleibt | später | erwartet | wahrscheinlichkeit": {ahead: 1}
  now: "jetzt | gerade | im moment | momentan | zurzeit"
  outside: "draußen | außen"
  here:
    - "hier | bei (uns|mir) | zu[ ]hause | in (meiner|unserer|der) (gegend|nähe|stadt|region)"
    - "in (meiner|unserer|der) umgebung | bei uns in der gegend"
  wording:
    - "wann | um wie[ ]viel uhr | stark | sehr | aus | sieht"
    - "(derzeitig|aktuell|heutig|lokal)(e|em|en|er|es) | status | kann ich | erwarten | ruf[e] | ab | glaubst du |
      denkst du | tag | für (meinen|den) (ausflug|spaziergang)"
  also: "und | [und] (was|wie) ist [es] mit"
  of_a_thing: "wie (heiß|kalt|warm) (ist|sind|war) (der|die|das|ein[e]|mein[e]) {name}"
  when: "{when:period}"
  place: "(in|für|auf|von) {place}"
  any_place: "{place}"
  town: "(in|für|auf|von) {name:place} [, {name:region}]"
