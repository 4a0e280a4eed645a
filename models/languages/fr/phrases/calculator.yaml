# These phrases are model-written.
version: 1
phrases:
  sum: "{sum:expression}"
  further_sum: "{further_sum:expression}"
  calculate:
    - "combien [ça|cela] (font|fait|vaut|valent|donne[nt]) | (ça|cela) fait combien | (font|fait|égale[nt]) combien |
      que (vaut|valent|font|fait|donne) | calcul(e|ez|er) [moi] | résous | résoudre | trouv(e|er) | [le] résultat
      [de] | [la] (réponse|solution|valeur) [à|de] | [l'] équation"
  equals: "égal[e][s|nt] [à] | = | équivau(t|lent) à | correspond[ent] à | font | représente[nt]"
  remainder: "[avec|et] [le|un] reste | [en] division euclidienne | combien (reste-t-il|il reste)"
  help_with_maths:
    - "aide-moi (en|avec les) maths | [ouvre la] calculatrice | fais un calcul"
    - "(résous|résout|résoudre) [le|un|ce] (calcul|problème de math[s|ématiques])"
  also: "et | et pour | maintenant | puis"
  convert:
    - "converti(s|r|ssez) [moi] | [la] conversion [de] | combien [ça] (font|fait) | (ça|cela) fait combien | que
      (vaut|valent|font)"
  conversion:
    - "combien [y a-t-il] (de|d') {unit:target} [y a-t-il] (dans|font|fait|pour) {quantity:source}"
    - "combien (de|d') {unit:target} par {unit:source}"
  spell:
    - "(épel(le|ez|er) [moi]|comment (s'écrit|s'épelle|écrit-on|on écrit|écrire|épeler|épelle-t-on|ça s'écrit)) [le (mot|nom)] <word>"
    - "[quelle est] l'orthographe (de|d'|du mot) <word> | {name:word} [,] [ça] s'écrit comment"
  spell_what: "épel(le|ez|er) [moi] (ça|le|un mot|ce mot) | comment ça s'écrit"
  example: "comme dans {quote:example}"
  another_word: "<also> {name:word}"
  amount: "{number:source}"
  source: "{quantity:source}"
  unit: "{unit:source}"
  target: "(en|vers) {unit:target} | combien (de|d') {unit:target} [ça fait|pèse]"
  bare_target: "{unit:target}"
  word: "{word} | {label:word}"
