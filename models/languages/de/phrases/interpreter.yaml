# These phrases are model-written.
version: 1
phrases:
  words: "[:|,] {quote:phrase} [?|!|.] [,]"
  last_words: "[:|,] {quote:phrase}"
  into: "(auf|ins|in [das]|nach) {language}"
  say: "wie (sagt|nennt) man | wie sage ich | wie heißt | was (heißt|ist|bedeutet) | sag[e] [mal]"
  verb: "übersetz[e] [mir] [mal] [bitte]"
  translate:
    - "<say> [das Wort] <words> (auf|in) {language}"
    - "<verb> [das Wort|den Satz] <words> <into>"
    - "((kannst|könntest) du|können Sie) [mir] [bitte] [mal] [das Wort] <words> <into> (übersetzen|sagen)"
    - "was <words> auf {language} (heißt|bedeutet|ist) | wie man <words> auf {language} sagt"
    - "(was ist|wie (heißt|lautet)) das {language} Wort für <last_words>"
    - "(<say>|<verb>) <into> <last_words>"
  again: "[(<say>|<verb>) (das|es)] (auf|ins) {language}"
