# These phrases are model-written.
version: 1
phrases:
  music: '[la|mi|algo de|un poco de] (música|reproducción) | algo | [mi|la] lista de reproducción | canciones'
  track: '[la|el|esta|este|una|un] (canción|tema|pista)'
  radio: '[la] radio'
  it: esto | eso
  pause: '[en] paus(a|ar)'
  pause_too: pon
  stop: "par(a|ar) | detén | detener | apag(a|ar) | quit(a|ar) | se apague | se pare"
  stop_playing: deja de reproducir | para la radio
  resume: reanud(a|ar|e) | sigue reproduciendo
  go_on: continú(a|ar) | sigue [con]
  next: '[la|el] (siguiente|próxim(a|o))'
  skip: salt(a|ar|ate) | pasa de canción | cambia de canción
  previous: '[la|el] anterior'
  last_track: la canción de antes
  go: pasa | vuelve | ve
  again: otra vez
  another: otra [más] | una más
  what_plays: qué (está sonando|suena|estoy escuchando|estamos escuchando) | qué (canción|tema|música) (es (esta|este|esa|ese)|suena|está
    sonando) | (cómo se llama|cuál es [el nombre de]) (esta canción|este tema) | quién canta [esto]
  album: '[de] qué (álbum|disco) [es]'
  who: '[de] quién es'
  put: pon[me|nos|er|ga] | escuchar | oír | abre
  play_too: ahora
  tune: sintoniz(a|ar) {title:station}
  play: reproduc(e|ir|eme) | reproduzca | toca | tocar
  marked:
  - '[algo de] (música|canciones|algo|una canción) de {title:artist}'
  - el (álbum|disco) {title:album}
  - (la canción|el tema) {title:song}
  - (la|mi) (playlist|lista de reproducción) [de] {title:playlist}
  - (música|el género) {title:genre}
  - la (emisora [de radio]|radio) {title:station}
  - '{stations:station}'
  - (música|canciones) del género {title:genre}
  title:
  - <play> {title:query}
  - (quiero|me gustaría|quisiera|puedo) (escuchar|oír) [algo de] {title:query}
  shuffle: '[en] [modo|orden] aleatori(o|a) | al azar | mezcla'
  other: noticias | titulares | correo[s] | mensaje[s] | podcast[s] | episodio | audiolibro | juego[s] | película[s] |
    vídeo[s] | ajedrez | póquer
  no_music:
  - <play> [{title:kind}] <other> [(de|del|sobre|con|en) {title:about}]
  later: "{when:end} | (después de|tras) {duration:length}"
  lasting: "durante {duration:length}"
  sleep_timer: "[un|el] temporizador (de (sueño|apagado)|para dormir)"
  length: "[de|para|en] ({duration:length}|{1..180:minutes})"
  sleep_too: "pon | programa | automáticamente | sola | que se"
  cancel: "(cancel|quit|desactiv|borr)(a|ar|e)"
  play_on: "no (pares|apagues) la música | deja la música [puesta]"
  how_long: "cuánto [tiempo] [le] (queda|falta) [al|en|para]"
  when_it_stops: "cuándo se (para|apaga) la música"
  soundtrack: [{"la banda sonora (de|del) [la película] {title:album} | la música de la película {title:album}": {is_soundtrack: 1}}]
  the_soundtrack: [{"la banda sonora de {label:album}": {is_soundtrack: 1}}]
