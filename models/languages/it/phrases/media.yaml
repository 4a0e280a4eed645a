# These phrases are model-written.
version: 1
phrases:
  music: '[la [mia]|della|un po'' di] (musica|riproduzione) | qualcosa'
  track: '[la|il|questa|questo|una|un] (canzone|brano|traccia|pezzo)'
  radio: '[la] radio'
  it: questa | questo
  pause: '[in] pausa'
  pause_too: metti | mettere
  stop: "ferm(a|are) | spegn(i|ere) | interromp(i|ere) | stop | basta | togli | spegniti"
  stop_playing: smetti di suonare | ferma la radio
  resume: riprend(i|ere)
  go_on: continu(a|are) | fai ripartire | rimetti
  next: '[la|il] (prossim(a|o)|successiv(a|o)|seguente)'
  skip: salt(a|are) | cambia (canzone|brano)
  previous: '[la|il] precedente'
  last_track: (la canzone|il brano) di prima
  go: vai | passa | torna
  again: ancora | di nuovo
  another: un'altra | un altro
  what_plays: '[che] cosa (sta suonando|suona|sto ascoltando|stiamo ascoltando) | (che|quale) (canzone|brano|musica) è
    [quest(a|o)] | come si (chiama|intitola) quest(a|o) (canzone|brano) | chi (canta|la canta)'
  album: '[di|da] (che|quale) album [è]'
  who: '[di] chi è'
  put: mett(i|ere|imi) [su] | ascoltare | sentire | fai partire | avvia
  play_too: adesso
  tune: sintonizza[ti] su {title:station}
  play: riprodu(ci|rre) | suon(a|are|ami) | fammi (sentire|ascoltare)
  marked:
  - '[della|un po'' di] (musica|canzoni|qualcosa|una canzone) (di|dei|degli|delle) {title:artist}'
  - (l'album|il disco) {title:album}
  - (la canzone|il brano) {title:song}
  - la [mia] playlist {title:playlist}
  - '[della|un po'' di] musica {title:genre}'
  - la (stazione [radio]|radio) {title:station}
  - '{stations:station}'
  title:
  - <play> [del|un po' di] {title:query}
  - (voglio|vorrei) ascoltare [del|un po' di] {title:query}
  shuffle: in ordine casuale | a caso | in [modalità] (casuale|shuffle)
  other: notizie | notiziario | mail | e-mail | messaggi[o] | podcast | episodio | audiolibro | gioco | film | video
  no_music:
  - <play> [{title:kind}] <other> [(di|del|della|su|con) {title:about}]
  later: "{when:end} | dopo {duration:length}"
  lasting: "per {duration:length}"
  sleep_timer: "[un|il|lo] (timer (di spegnimento|per dormire)|sleep timer)"
  length: "[di|per|a] ({duration:length}|{1..180:minutes})"
  sleep_too: "imposta | metti | automaticamente | da sola"
  cancel: "(annull|cancell|disattiv)(a|are) | togli"
  play_on: "non (fermare|spegnere) la musica | lascia [andare] la musica"
  how_long: "quanto [tempo] (manca|resta) [al|sul]"
  when_it_stops: "quando si (ferma|spegne) la musica"
  soundtrack: [{"la colonna sonora (di|del|della|de) [film] {title:album} | la musica del film {title:album}": {is_soundtrack: 1}}]
  the_soundtrack: [{"la colonna sonora di {label:album}": {is_soundtrack: 1}}]
