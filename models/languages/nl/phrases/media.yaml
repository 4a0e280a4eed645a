# These phrases are model-written.
version: 1
phrases:
  music: '[de|mijn|wat|een] (muziek|muziekje) | iets | wat'
  track: '[het|dit|dat|een] (nummer|liedje|lied|track)'
  radio: '[de] radio'
  it: dit | het
  pause: '[op] pauze | pauzeer | pauzeren'
  pause_too: zet[ten] | doe
  stop: "stop[pen] | uit[zetten] | uitgaan | af"
  stop_playing: stop met [af]spelen | stop de radio
  resume: hervat[ten] | speel [de muziek] verder | verder spelen
  resume_too: ga | zet
  go_on: verder [met] | doorgaan [met] | weer aan
  next: '[het|de] volgend[e]'
  skip: overslaan | skip[pen] | sla [dit|het] [nummer|liedje] over
  previous: '[het|de] vorig[e]'
  last_track: een (nummer|liedje) terug
  go: ga [terug] | terug
  again: nog een keer | opnieuw
  another: nog een[tje]
  what_plays: wat (speelt|draait) er | (welk|wat voor) (nummer|liedje|album) (is dit|is dat|speelt er) | hoe heet (dit|dat|het)
    (nummer|liedje) | wie zingt (dit|dat) | waar luister (ik|we) naar
  album: '[van] welk album [is dit]'
  who: '[van] wie is (dit|dat|het)'
  put: zet | opzetten | luisteren | horen | start
  play_too: af | nu
  tune: stem af op {title:station}
  play: speel [eens|even] | afspelen | spelen | draai[en]
  marked:
  - '[wat] (muziek|iets|wat|nummers|liedjes) van {title:artist}'
  - het album {title:album}
  - het (nummer|liedje) {title:song}
  - '[de|mijn] (playlist|afspeellijst) {title:playlist}'
  - het genre {title:genre}
  - de [radio]zender {title:station}
  - '{stations:station}'
  title:
  - speel [eens|even] [wat] {title:query}
  - '{title:query} afspelen'
  - (ik wil|laten we) [graag] naar {title:query} luisteren
  shuffle: '[op] shuffle | [in] willekeurig[e] [volgorde] | door elkaar'
  other: nieuws | journaal | mail[s] | e-mail[s] | bericht[en] | podcast[s] | aflevering | luisterboek | spel[letje] |
    film[s] | video | schaak | poker
  no_music:
  - <play> [{title:kind}] <other> [(over|van|op|met) {title:about}]
  later: "{when:end} | na {duration:length}"
  lasting: "(voor|gedurende) {duration:length} | {duration:length} lang"
  sleep_timer: "[een|de] (slaap[ ]timer|sleep[ ]timer)"
  length: "[voor|van|op] ({duration:length}|{1..180:minutes})"
  sleep_too: "zet | stel | in | automatisch | vanzelf | maar | even | doe"
  cancel: "annuleer | stop | verwijder | uit[zetten] | zet"
  play_on: "laat de muziek (aan[staan]|doorspelen)"
  how_long: "hoe lang [nog|loopt|duurt] | nog"
  when_it_stops: "wanneer (stopt de muziek|gaat de muziek uit)"
  soundtrack: [{"de {title:album} soundtrack | de (soundtrack|filmmuziek) (van|uit) {title:album}": {is_soundtrack: 1}}]
  the_soundtrack: [{"de {label:album} soundtrack": {is_soundtrack: 1}}]
