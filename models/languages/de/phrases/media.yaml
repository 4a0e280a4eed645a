# These phrases are model-written.
version: 1
phrases:
  music: '[die|meine|etwas|ein bisschen] (Musik|Wiedergabe) | etwas | irgendwas | was'
  track: '[das|den|dieses|diesen|ein[en]] (Lied|Song|Titel|Stück|Track)'
  radio: '[das|mein] Radio | [den] Radio(kanal|sender)'
  it: das | es
  pause: '[auf] Pause | pausier[e|en] | anhalten | halt[e] [die Musik|das Lied|die Wiedergabe] an | unterbrich'
  pause_too: mach[e] | drück[e]
  stop: "stop[p|pe|pen] | beend(e|en) | aus[machen|schalten] | (mach[e]|schalt[e]) aus | ausgehen | aufhören"
  stop_playing: hör[e] auf zu spielen | schalt[e] die Musik aus
  resume: weiterspielen | Musik an | spiel[e] [die Musik] weiter | fortsetzen | setz[e] die (Musik|Wiedergabe) fort
  resume_too: mach[e]
  go_on: weiter | wieder an
  next: '[das|der|den|zum] nächste[s|r|n]'
  skip: überspring[e|en] | skip[pen]
  previous: '[das|der|den|zum] (vorherige|vorige)[s|r|n]'
  last_track: '[das|den|zum] letzte[n|s] (Lied|Song|Titel) | ein[en] (Lied|Song|Titel) zurück'
  go: geh[e] | spring[e] | zurück
  again: noch [ein]mal | nochmal
  another: noch (eins|einen|eines)
  what_plays: was (läuft|spielt) [da|hier] | (welches|welcher|was für ein) (Lied|Song|Titel|Stück|Album|Sender) (ist das|läuft)
    [da] | wie heißt (das|dieses|der|dieser|die) (Lied|Song|Titel|Stück|Band|Sänger[in]) | wer singt (das|da|hier|dieses
    Lied) | was ist das für (ein Lied|ein Song|Musik) | (was ist der Name|wie lautet der Name|[sag mir] den Namen) (des|der|dieses|dieser|von
    diesem) (Lied[es|s]|Song[s]|Interpreten|Künstlers|Sänger[s|in]|Band)
  album: '[von|auf|aus] welche(s|m) Album [ist das]'
  who: '[von] we(r|m) ist das'
  put: hören | anhören | starte | starten
  play_too: ab | jetzt
  tune: (wechsle|wechsel) zum Sender {title:station}
  play: spiel[e] [mir|uns] [doch] [bitte] [mal] | abspielen | spielen
  marked:
  - '[etwas] (Musik|Lieder|Songs|etwas|was) von [den] {title:artist}'
  - das Album {title:album}
  - (das Lied|den (Song|Titel)) {title:song}
  - '[die|meine] Playlist {title:playlist}'
  - meine {title:playlist} Playlist
  - das Genre {title:genre}
  - den [Radio]sender {title:station}
  - '{stations:station}'
  title:
  - spiel[e] [mir|uns] [doch] [bitte] [mal] {title:query}
  - '{title:query} abspielen'
  - (lass mich|ich (möchte|will|würde gern[e])) [bitte] [etwas] {title:query} (hören|anhören)
  shuffle: '[in] zufällig[e|er] [Reihenfolge] | gemischt | [im] Shuffle | [mit] Zufallswiedergabe'
  other: Nachricht[en] | Schlagzeilen | E-Mail[s] | Podcast[s] | Folge | Hörbuch | Spiel[e] | Film[e] | Video[s] | Schach
    | Poker
  no_music:
  - <play> [{title:kind}] <other> [(über|von|aus|auf|mit|vom) {title:about}]
  later: "{when:end} | nach {duration:length}"
  lasting: "für {duration:length} | {duration:length} lang"
  sleep_timer: "[einen|den] (Sleep[ ]timer|Schlaf[ ]timer|Einschlaf[ ]timer)"
  length: "[für|auf|von] ({duration:length}|{1..180:minutes})"
  sleep_too: "stell[e] | mach[e] | schalt[e] | automatisch | soll | lass | bitte"
  cancel: "lösch[e|en] | stopp[e|en] | beende[n] | abbrechen | aus[schalten] | schalt[e] | mach[e]"
  play_on: "lass die Musik (an|weiterlaufen)"
  how_long: "wie lange [läuft|noch] | noch | wann endet"
  when_it_stops: "wann (hört die Musik auf|geht die Musik aus)"
  soundtrack: [{"[den] {title:album} Soundtrack | [den|die] (Soundtrack|Filmmusik) (von|zu|aus) {title:album}": {is_soundtrack: 1}}]
  the_soundtrack: [{"den {label:album} Soundtrack": {is_soundtrack: 1}}]
