# These phrases are model-written.
version: 1
phrases:
  weather:
    - "(qué|el) (tiempo|clima) [{place}] | clima | tiempo <place> | (parte|informe) meteorológico"
    - "(pronóstico|previsión|predicción) [del tiempo|meteorológic(o|a)]": {ahead: 1}
    - "(tipo|clase) de (tiempo|clima) | (estado|informe|reporte) del (tiempo|clima)"
  sky:
    - "lluvia[s] | llueve | llover | lloviendo | llueva | lluvioso | chubascos | llovizna": {topic: rain}
    - "lloverá": {topic: rain, ahead: 1}
    - "nieve | nieva | nevar | nevando": {topic: snow}
    - "nevará": {topic: snow, ahead: 1}
    - "[velocidad del] viento | ventoso": {topic: wind}
    - "amanecer[á] | amanece | (sale|saldrá|salida d)[ ]el sol": {topic: sunrise}
    - "atardecer[á] | anochece[r|rá] | puesta (de|del) sol | se (pone|pondrá) el sol": {topic: sunset}
    - "(hace|hará|hacer|habrá|hay) (sol|bueno|buen tiempo|mal tiempo) | soleado | nublado | nubes | niebla |
      tormenta[s] | granizo | granizar"
    - "(llover|lluvia) o (nevar|nieve)"
  feel:
    - "temperatura[s] | [cuántos] grados | calor | frío | fresco | helar[á] | hiela | heladas": {topic: temperature}
    - "[temperatura[s]] (máxima[s]|mínima[s])": {topic: temperature, ahead: 1}
    - "humedad | húmedo": {topic: humidity}
    - "(más|menos|por encima|por debajo) de {number:threshold} grados": {topic: temperature}
  clothes:
    - "<need> (paraguas|chubasquero|impermeable)": {topic: rain, ahead: 1}
    - "<need> (abrigo|chaqueta|jersey|bufanda|gorro|guantes|crema solar|protector solar|gafas de sol)": {ahead: 1}
    - "qué (ropa me pongo|me pongo)": {ahead: 1}
  need:
    - "(necesito|necesitaré|voy a necesitar|debo|debería|tengo que|hace falta|me llevo|me pongo) [llevar[me]|coger|ponerme|usar] [un|una|el|la|mi]"
    - "es necesario [llevar] [un|el]"
  days:
    - "[para|en|de] [los] próximos {1..366:day_count} días | (a|de) {1..366:day_count} días"
    - "[para|en|de] [los|estos] próximos días": {day_count: 3}
    - "semanal": {day_count: 7}
    - "[para|durante] el resto de la semana": {day_count: 7}
  ahead:
    - "va a | hará | hacer | habrá | haber | estará | estar | será | luego | más tarde | se espera[n] | (probabilidad|posibilidad)[es]": {ahead: 1}
  now: "ahora [mismo] | en este momento"
  outside: "fuera | afuera | en la calle | [en el] exterior"
  here: "aquí | acá | en casa | en (mi|nuestra|esta) (zona|ciudad|área) | local"
  wording:
    - "cuándo | a qué hora | haciendo | mucho | muy | crees que"
    - "puedo esperar | consulta[r] | mira | día | para salir"
  also: "y | [y] qué tal"
  of_a_thing: "temperatura (del|de la|de los|de mi|tiene el|tiene la) {name}"
  when: "{when:period}"
  place: "(en|para|de) {place}"
  any_place: "{place}"
  town: "(en|para|de) {name:place} [, {name:region}]"
