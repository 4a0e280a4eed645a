# These phrases are model-written.
version: 1
phrases:
  words: "[:|,] {quote:phrase} [?|!|.] [,]"
  last_words: "[:|,] {quote:phrase}"
  say: "how (do|would|can|does|should) (you|I|we|one) say | how (to|you|I) say | say"
  into: "(in|to|into) {language}"
  translate:
    - "<say> [the (word|phrase)] <words> in {language}"
    - "translate [the (word|phrase|sentence)] <words> [from English] <into>"
    - "(what's|what is) [the (word|translation) (for|of)|the word] <words> in {language}"
    - "what (do|would) (you|they) call <words> in {language}"
    - "(what's|what is|tell me|give me) the {language} ([word|phrase|term] for|translation (of|for)) <last_words>"
    - "in {language} [,] <say> <last_words>"
    - "(<say>|translate) [this|the following] <into> <last_words>"
  again: "[now|(what|how) about|(<say>|translate) (that|it)] <into> | (and|(what|how) about) {language}"
