# These phrases are model-written.
version: 1
phrases:
  words: "[:|,] {quote:phrase} [?|!|.] [,]"
  last_words: "[:|,] {quote:phrase}"
  into: "(in|naar) [het] {language}"
  say: "hoe (zeg (je|ik)|zegt (men|u)|noem je|vertaal (je|ik)) | (zeg|vertaal) [eens]"
  translate:
    - "(<say>|wat (is|betekent)|wat is de vertaling van) [het woord|de zin] <words> <into>"
    - "(kun|kan|wil|zou) (je|jij|u) [het woord] <words> <into> [kunnen|willen] (vertalen|zeggen)"
    - "wat <words> <into> (is|betekent) | hoe je <words> <into> zegt"
    - "wat is het {language} [woord] voor <last_words>"
    - "<say> <into> <last_words>"
  again: "[<say> (dat|het)] <into>"
