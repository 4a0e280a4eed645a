# These phrases are model-written.
version: 1
phrases:
  school: >-
    [it's|this is] for [my|our] [{name:subject}] (homework|school|class|essay|story|project|quiz|crossword) | [I have|I've got] [a] [quick|homework] question |
    in (english|simple (words|terms)|plain english) | [in|from] (the|a) (dictionary|thesaurus) | I (forget|forgot|can't remember) |
    (help [me] with|I'm doing) [my] homework
  ask: >-
    (give|tell|read|find|get|teach|remind) [me|us] | find out | look up | search [for] | name | list | suggest | explain |
    share | provide | [can you] think of | work out | calculate | (I|we) need | know | hear | would | could | can | was | were | might | show | describe |
    look it up | check | (I'm|I am) (wondering|curious) | pick | think | use | make[s]
  the_word: "(the|this) (word|term|phrase|expression|verb|noun|adjective)"
  word: "[<the_word>|a|an|to] ({word}|{label:word})"
  meaning:
    - "what [exactly|on earth|the heck] (does|do|did|is|'s) <word> [even|actually|really|exactly] (mean[s]|meant) |
      what <word> [even|actually|really|exactly] means | <word> means what"
    - "what [does] <word> stand[s] for | what (is|'s) it to be <word> | [(it|(my|the) {name:source}) says] <word> [,] what (does|'s) (it|that) mean"
    - "[how (do|would) (you|I)] define <word> | (define|explain) <the_word> {word} | what's <the_word> {word} | what is <the_word> {word}"
    - "[the|a] [dictionary|exact] (meaning[s]|definition[s]) (of|for) <word> | {name:word} (meaning|definition)"
    - "what (is|'s|do (you|they|people)) (meant|mean) by <word> | what ((does|'s) it mean|it means) (to be|to|(if|when) ((someone|something|he|she|it) (is|'s)|(you|they) ('re|are))) <word>"
    - "look up (<the_word> {word}|{name:word} in [the|a] dictionary) | I (don't|do not) (know|understand) what <word> means"
  which_meaning: "define [a|this] word | (look up|[the] (meaning|definition) of) (a|this) word | what does (this|that|a) word mean"
  its_meaning: "[and] what does (it|that [word]) mean | define (it|that) | [what's] (its|the) (meaning|definition)"
  thing:
    - {"(what's|whats|what [exactly] is) (a|an) {name:word} | what (a|an) {name:word} is | what are {name:word}": {counted: 1}}
    - {"(describe|explain|what on earth is|what the heck is) (a|an) {name:word}": {counted: 1}}
    - "(what's|whats|what [exactly] is) {name:word} | what {name:word} is | (explain|look up) {name:word}"
  other: "(another|other|[a] different|[a] better|[a] fancier|[a] fancy|[a] similar|more|[an] alternative|[a] stronger|[a] simpler|[a] bigger|[a] longer|[a] nicer|[a] posh[er]|[a] more (interesting|exciting|formal))"
  synonym:
    - "[<other>|[a] few|[a] good] synonym[s] (for|of|to) <word> | {name:word} synonym[s] | <other> [good] word[s] (for|than|to|like|instead of) <word>"
    - "(a|an) [{name:quality}] word for <word> | (what's|what is) similar to {name:word}"
    - "<other> way[s] (to say|of saying) <word> | (how|what) else (can|could|do) (I|you) (say|call) [for|instead of] <word>"
    - "[a] word[s] [that|which] (mean[s] [the same [thing] as]|(is|are) (like|similar to)|like|similar to) <word>"
    - "(what|[a] word[s]) [can|could] (I|you) [can|could] (say|use|write) instead of <word> | what means the same [thing] as <word>"
  its_synonym: "[and] (<other> word[s]|[a] synonym[s]) [for (it|that)]"
  opposite:
    - "[the|an] (opposite[s] [word]|antonym[s]) (of|for|to) <word> | {name:word} (opposite|antonym)"
    - "[a] word [that|which] (means|is) the opposite of <word>"
  its_opposite: "[and] [the|its] (opposite|antonym) [of (it|that)]"
  also: "and [of|for] | (what|how) about"
  another_word: "<also> {name:word}"
  capital: "[the] [state] capit(a|o)l[s] [city|cities|town]"
  called: "called | named | [the] name | (which|what) city | where | is it {namesakes:guess}"
  region:
    - {"the {namesakes:place}[ s]": {article: 1}}
    - "{namesakes:place}[ s] | the country [of] {namesakes:place}"
    - {"[the] state of {namesakes:place} | {namesakes:place} state": {state: 1}}
  guess: "is {namesakes:guess} <capital>"
  capital_of_unknown: "<capital> of {name:place}"
  which_country: "(which|what) (country|nation|state)[ s] | [of] where"
  city: "{namesakes:city}[ s] [as]"
  someone: >-
    [if|and] (someone|somebody|a (person|child|kid|baby|man|woman)|anyone|people|he|she|they|I|you|(my|our) {name:who}|{name:who} (was|is)) [who|that]
    [is|was|were|am|are|'s|'m|'re] | am | turn[s|ing] | if | then
  how_old: "how (many years old|old) | (what|which|the|my|his|her|their) age"
  born:
    - "(born|(birthday|date of birth|birth[ ]date) [is|was|of]) [back] [on|in] [the year] ({year:born}|{day:born}|{month_span:born})"
  then: "(in|by) [the year] {year:in_year} | {day:on}"
  when_born: "when | [in] (what|which) year"
  birth: born
  aged: "[aged] {1..130:age} [year[s] old]"
