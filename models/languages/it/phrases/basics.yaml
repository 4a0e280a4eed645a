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
