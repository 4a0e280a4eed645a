# These phrases are model-written.
version: 1
phrases:
  music: '[la|ma|de la|un peu de] (musique|lecture) | quelque chose'
  track: '[la|le|cette|ce|une|un] (chanson|morceau|titre|piste)'
  radio: '[la] radio'
  it: ça
  pause: '[en|sur] pause'
  pause_too: mets | met | mettez | mettre | fais
  stop: "arrêt(e|er|ez) | stop[pe] | coup(e|er|ez) | étein(s|dre) | s arrête"
  stop_playing: arrête[z] de jouer | arrête[z] la radio
  resume: repren(ds|dre|ez) | relance[z] la (musique|lecture)
  go_on: continu(e|er|ez) | remets | remettez
  next: '[le|la] (suivant[e]|prochain[e]) | d''après'
  skip: saut(e|er|ez) | zappe | passe[z] (cette chanson|ce morceau|ce titre)
  previous: '[le|la] précédent[e]'
  last_track: (la chanson|le morceau|le titre) d'avant
  go: pass(e|er|ez) | reviens | revenez | retourne
  again: encore [une fois]
  another: une autre | un autre | encore un[e]
  what_plays: (quel[le] est|c'est quoi|comment s'appelle) [le (nom|titre) de] (cette (chanson|musique)|ce (morceau|titre))
    | qu'est-ce (qu'on écoute|qui (joue|passe)) | qui chante [ça] | quel est le (nom|titre) (de la|de ce|de cette|du)
    (chanson|morceau|groupe [musical]|chanteu(r|se)) [qui (passe|joue)]
  album: '[c''est] [de|sur] quel album'
  who: c'est [de] qui | qui est-ce
  put: (mets | met | mettez | mettre | lanc(e|er|ez) | pass(e|ez)) [moi|nous] | écout(e|er)
  play_too: maintenant
  tune: (passe|va) sur la station {title:station}
  play: jou(e|er|ez) [moi|nous]
  marked:
  - (de la musique|des chansons|une chanson|quelque chose) (de|d'|des) {title:artist}
  - l'album {title:album}
  - (la chanson|le morceau) {title:song}
  - (la|ma) (playlist|liste de lecture) {title:playlist}
  - (de la musique|le genre) {title:genre}
  - la (station [de radio]|radio) {title:station}
  - '{stations:station}'
  title:
  - <play> [du|de la|de l'|des] {title:query}
  shuffle: '[en] [mode] aléatoire | au hasard'
  other: infos | informations | actualités | nouvelles | mail[s] | e-mail[s] | message[s] | podcast[s] | épisode | livre
    audio | jeu[x] | film[s] | vidéo[s] | échecs | poker
  no_music:
  - <play> [{title:kind}] <other> [(de|du|des|sur|avec) {title:about}]
  later: "{when:end} | (après|au bout de) {duration:length}"
  lasting: "pendant {duration:length}"
  sleep_timer: "[une|la|un|le] (minuterie|minuteur) (de (sommeil|veille)|d arrêt)"
  length: "[de|d|pour|sur] ({duration:length}|{1..180:minutes})"
  sleep_too: "mets | règle | programme | automatiquement | toute seule | tu peux"
  cancel: "(annul|supprim|arrêt|désactiv)(e|er|ez)"
  play_on: "laisse la musique [continuer] | n arrête pas la musique"
  how_long: "combien de temps [reste t il|il reste] [sur]"
  when_it_stops: "quand [est ce que] la musique s arrête [t elle]"
  soundtrack: [{"la (bande (originale|son)|BO) (de|du|des|d) [film] {title:album} | la musique du film {title:album}": {is_soundtrack: 1}}]
  the_soundtrack: [{"la bande originale de {label:album}": {is_soundtrack: 1}}]
