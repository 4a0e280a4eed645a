# These phrases are model-written.
version: 1
phrases:
  repeat: >-
    ripeti[lo] | ripetere | [che] cosa hai detto | dillo di nuovo
  stop: >-
    stop | basta [così] | fermati | ferma | smettila | [stai] zitto
  never_mind: >-
    lascia (perdere|stare) | annulla | non importa | no grazie | fa niente
  not_for_you: >-
    non parlavo con te | non era per te | non ti ho chiamato
  snooze: posticipa[re] | rimanda[re] | rinvia[re] | snooze
  ring: "(la sveglia|il (timer|promemoria))"
  length: "[di|per] ({duration:length}|{1..99:length}|{more_time:length})"
  more: "[dammi|lasciami] {more_time:length}"
