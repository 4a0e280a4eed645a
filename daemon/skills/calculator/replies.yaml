# The translations are model-written.
version: 1
patterns:
  "{sum} is {result}.":
    de: "{sum} ist {result}."
    fr: "{sum}, cela fait {result}."
    it: "{sum} fa {result}."
    nl: "{sum} is {result}."
  "{sum} is about {result}.":
    de: "{sum} ist etwa {result}."
    fr: "{sum}, cela fait environ {result}."
    it: "{sum} fa circa {result}."
    nl: "{sum} is ongeveer {result}."
  "{word} is spelled {letters}.":
    de: "{word} schreibt man {letters}."
    fr: "{word} s'écrit {letters}."
    it: "{word} si scrive {letters}."
    nl: "{word} schrijf je als {letters}."
  "I can't convert {a} to {b}.":
    de: "Ich kann {a} nicht in {b} umrechnen."
    fr: "Je ne peux pas convertir des {a} en {b}."
    it: "Non posso convertire {a} in {b}."
    nl: "Ik kan {a} niet omrekenen naar {b}."
  "I can't divide by zero.":
    de: "Durch null kann ich nicht teilen."
    fr: "Je ne peux pas diviser par zéro."
    it: "Non posso dividere per zero."
    nl: "Ik kan niet door nul delen."
  "That number is too large for me.":
    de: "Diese Zahl ist mir zu groß."
    fr: "Ce nombre est trop grand pour moi."
    it: "Questo numero è troppo grande per me."
    nl: "Dat getal is te groot voor mij."
  "That number is too small for me.":
    de: "Diese Zahl ist mir zu klein."
    fr: "Ce nombre est trop petit pour moi."
    it: "Questo numero è troppo piccolo per me."
    nl: "Dat getal is te klein voor mij."
  "That sum is too long for me.":
    de: "Diese Rechnung ist mir zu lang."
    fr: "Ce calcul est trop long pour moi."
    it: "Questo calcolo è troppo lungo per me."
    nl: "Die som is te lang voor mij."
  "That has no answer in real numbers.":
    de: "Dafür gibt es keine reelle Lösung."
    fr: "Cela n'a pas de solution réelle."
    it: "Non ha soluzione nei numeri reali."
    nl: "Daar is geen reële uitkomst voor."
  "A factorial needs a whole number that is not negative.":
    de: "Eine Fakultät braucht eine natürliche Zahl."
    fr: "Une factorielle demande un entier naturel."
    it: "Il fattoriale richiede un numero naturale."
    nl: "Een faculteit vraagt om een natuurlijk getal."
  "Nothing is colder than absolute zero.":
    de: "Nichts ist kälter als der absolute Nullpunkt."
    fr: "Rien n'est plus froid que le zéro absolu."
    it: "Niente è più freddo dello zero assoluto."
    nl: "Niets is kouder dan het absolute nulpunt."
  "That is too long for me to spell.":
    de: "Das ist mir zum Buchstabieren zu lang."
    fr: "C'est trop long à épeler."
    it: "È troppo lungo da compitare."
    nl: "Dat is te lang om te spellen."
  "What is the sum?":
    de: "Was soll ich ausrechnen?"
    fr: "Que dois-je calculer ?"
    it: "Che cosa devo calcolare?"
    nl: "Wat moet ik uitrekenen?"
  "What shall I convert?":
    de: "Was soll ich umrechnen?"
    fr: "Que dois-je convertir ?"
    it: "Che cosa devo convertire?"
    nl: "Wat moet ik omrekenen?"
  "Into which unit?":
    de: "In welche Einheit?"
    fr: "Dans quelle unité ?"
    it: "In quale unità?"
    nl: "Naar welke eenheid?"
  "Which word?": {de: "Welches Wort?", fr: "Quel mot ?", it: "Quale parola?", nl: "Welk woord?"}
  "{whole}.{fraction}":
    de: "{whole},{fraction}"
    fr: "{whole},{fraction}"
    it: "{whole},{fraction}"
    nl: "{whole},{fraction}"
  "minus {a}": {de: "minus {a}", fr: "moins {a}", it: "meno {a}", nl: "min {a}"}
  "{a} plus {b}": {de: "{a} plus {b}", fr: "{a} plus {b}", it: "{a} più {b}", nl: "{a} plus {b}"}
  "{a} minus {b}": {de: "{a} minus {b}", fr: "{a} moins {b}", it: "{a} meno {b}", nl: "{a} min {b}"}
  "{a} times {b}": {de: "{a} mal {b}", fr: "{a} fois {b}", it: "{a} per {b}", nl: "{a} keer {b}"}
  "{a} divided by {b}":
    de: "{a} geteilt durch {b}"
    fr: "{a} divisé par {b}"
    it: "{a} diviso {b}"
    nl: "{a} gedeeld door {b}"
  "{a} over {b}": {de: "{a} durch {b}", fr: "{a} sur {b}", it: "{a} fratto {b}", nl: "{a} door {b}"}
  "{a} out of {b}": {de: "{a} von {b}", fr: "{a} sur {b}", it: "{a} su {b}", nl: "{a} van de {b}"}
  "the remainder of {a} divided by {b}":
    de: "der Rest von {a} geteilt durch {b}"
    fr: "le reste de {a} divisé par {b}"
    it: "il resto di {a} diviso {b}"
    nl: "de rest van {a} gedeeld door {b}"
  "{a} to the power of {b}":
    de: "{a} hoch {b}"
    fr: "{a} puissance {b}"
    it: "{a} elevato a {b}"
    nl: "{a} tot de macht {b}"
  "{a} times ten to the power of {b}":
    de: "{a} mal zehn hoch {b}"
    fr: "{a} fois dix puissance {b}"
    it: "{a} per dieci elevato a {b}"
    nl: "{a} keer tien tot de macht {b}"
  "root {a} of {b}":
    de: "die Wurzel vom Grad {a} aus {b}"
    fr: "la racine d'ordre {a} de {b}"
    it: "la radice di indice {a} di {b}"
    nl: "de wortel van graad {a} uit {b}"
  "the square root of {a}":
    de: "die Wurzel aus {a}"
    fr: "la racine carrée de {a}"
    it: "la radice quadrata di {a}"
    nl: "de wortel van {a}"
  "the cube root of {a}":
    de: "die dritte Wurzel aus {a}"
    fr: "la racine cubique de {a}"
    it: "la radice cubica di {a}"
    nl: "de derdemachtswortel van {a}"
  "{a} squared": {de: "{a} zum Quadrat", fr: "{a} au carré", it: "{a} al quadrato", nl: "{a} in het kwadraat"}
  "{a} cubed": {de: "{a} hoch drei", fr: "{a} au cube", it: "{a} al cubo", nl: "{a} tot de derde macht"}
  "{a} factorial": {de: "{a} Fakultät", fr: "factorielle {a}", it: "{a} fattoriale", nl: "{a} faculteit"}
  "{a} percent": {de: "{a} Prozent", fr: "{a} pour cent", it: "{a} per cento", nl: "{a} procent"}
  "{a} percent of {b}":
    de: "{a} Prozent von {b}"
    fr: "{a} pour cent de {b}"
    it: "{a} per cento di {b}"
    nl: "{a} procent van {b}"
  "{a} percent off {b}":
    de: "{b} minus {a} Prozent"
    fr: "{b} moins {a} pour cent"
    it: "{b} meno {a} per cento"
    nl: "{b} min {a} procent"
  "{a} plus {b} percent":
    de: "{a} plus {b} Prozent"
    fr: "{a} plus {b} pour cent"
    it: "{a} più {b} per cento"
    nl: "{a} plus {b} procent"
  "{a} minus {b} percent":
    de: "{a} minus {b} Prozent"
    fr: "{a} moins {b} pour cent"
    it: "{a} meno {b} per cento"
    nl: "{a} min {b} procent"
  "the average of {a}":
    de: "der Mittelwert von {a}"
    fr: "la moyenne de {a}"
    it: "la media di {a}"
    nl: "het gemiddelde van {a}"
  "the sine of {a} degrees":
    de: "der Sinus von {a} Grad"
    fr: "le sinus de {a} degrés"
    it: "il seno di {a} gradi"
    nl: "de sinus van {a} graden"
  "the cosine of {a} degrees":
    de: "der Kosinus von {a} Grad"
    fr: "le cosinus de {a} degrés"
    it: "il coseno di {a} gradi"
    nl: "de cosinus van {a} graden"
  "the tangent of {a} degrees":
    de: "der Tangens von {a} Grad"
    fr: "la tangente de {a} degrés"
    it: "la tangente di {a} gradi"
    nl: "de tangens van {a} graden"
  "the logarithm of {a}":
    de: "der Logarithmus von {a}"
    fr: "le logarithme de {a}"
    it: "il logaritmo di {a}"
    nl: "de logaritme van {a}"
  "the natural logarithm of {a}":
    de: "der natürliche Logarithmus von {a}"
    fr: "le logarithme naturel de {a}"
    it: "il logaritmo naturale di {a}"
    nl: "de natuurlijke logaritme van {a}"
  "pi": {de: "Pi", fr: "pi", it: "pi greco", nl: "pi"}
  "degrees Celsius": {de: "Grad Celsius", fr: "degrés Celsius", it: "gradi Celsius", nl: "graden Celsius"}
  "degrees Fahrenheit":
    de: "Grad Fahrenheit"
    fr: "degrés Fahrenheit"
    it: "gradi Fahrenheit"
    nl: "graden Fahrenheit"
  "centimeters": {de: "Zentimeter", fr: "centimètres", it: "centimetri", nl: "centimeter"}
  "meters": {de: "Meter", fr: "mètres", it: "metri", nl: "meter"}
  "kilometers": {de: "Kilometer", fr: "kilomètres", it: "chilometri", nl: "kilometer"}
  "inches": {de: "Zoll", fr: "pouces", it: "pollici", nl: "inch"}
  "feet": {de: "Fuß", fr: "pieds", it: "piedi", nl: "voet"}
  "miles": {de: "Meilen", fr: "miles", it: "miglia", nl: "mijl"}
  "grams": {de: "Gramm", fr: "grammes", it: "grammi", nl: "gram"}
  "kilograms": {de: "Kilogramm", fr: "kilogrammes", it: "chilogrammi", nl: "kilogram"}
  "ounces": {de: "Unzen", fr: "onces", it: "once", nl: "ounce"}
  "pounds": {de: "englische Pfund", fr: "livres", it: "libbre", nl: "Engelse pond"}
  "milliliters": {de: "Milliliter", fr: "millilitres", it: "millilitri", nl: "milliliter"}
  "liters": {de: "Liter", fr: "litres", it: "litri", nl: "liter"}
  "teaspoons": {de: "Teelöffel", fr: "cuillères à café", it: "cucchiaini", nl: "theelepels"}
  "tablespoons": {de: "Esslöffel", fr: "cuillères à soupe", it: "cucchiai", nl: "eetlepels"}
  "cups": {de: "Tassen", fr: "tasses", it: "tazze", nl: "cups"}
  "kilometers per hour":
    de: "Kilometer pro Stunde"
    fr: "kilomètres par heure"
    it: "chilometri orari"
    nl: "kilometer per uur"
  "miles per hour": {de: "Meilen pro Stunde", fr: "miles par heure", it: "miglia all'ora", nl: "mijl per uur"}
  "meters per second":
    de: "Meter pro Sekunde"
    fr: "mètres par seconde"
    it: "metri al secondo"
    nl: "meter per seconde"
  "knots": {de: "Knoten", fr: "nœuds", it: "nodi", nl: "knopen"}
  "pound": {de: "englisches Pfund", fr: "livre", es: "libra", it: "libbra", nl: "Engels pond"}
  "the difference between {a} and {b}":
    de: "die Differenz zwischen {a} und {b}"
    fr: "la différence entre {a} et {b}"
    es: "la diferencia entre {a} y {b}"
    it: "la differenza tra {a} e {b}"
    nl: "het verschil tussen {a} en {b}"
  "{a} of {b}": {de: "{a} von {b}", fr: "{a} de {b}", es: "{a} de {b}", it: "{a} di {b}", nl: "{a} van {b}"}
  "{a} and {fraction}":
    de: "{a} und {fraction}"
    fr: "{a} et {fraction}"
    es: "{a} y {fraction}"
    it: "{a} e {fraction}"
    nl: "{a} en {fraction}"
  "half of {a}":
    de: "die Hälfte von {a}"
    fr: "la moitié de {a}"
    es: "la mitad de {a}"
    it: "la metà di {a}"
    nl: "de helft van {a}"
  "twice {a}":
    de: "das Doppelte von {a}"
    fr: "le double de {a}"
    es: "el doble de {a}"
    it: "il doppio di {a}"
    nl: "het dubbele van {a}"
  "3 times {a}":
    de: "das Dreifache von {a}"
    fr: "le triple de {a}"
    es: "el triple de {a}"
    it: "il triplo di {a}"
    nl: "3 keer {a}"
  "{a} dollars": {de: "{a} Dollar", fr: "{a} dollars", es: "{a} dólares", it: "{a} dollari", nl: "{a} dollar"}
  "{a} euros": {de: "{a} Euro", fr: "{a} euros", es: "{a} euros", it: "{a} euro", nl: "{a} euro"}
  "{a} pounds": {de: "{a} Pfund", fr: "{a} livres", es: "{a} libras", it: "{a} sterline", nl: "{a} pond"}
  "half": {de: "die Hälfte", fr: "la moitié", es: "la mitad", it: "la metà", nl: "de helft"}
  "a third": {de: "ein Drittel", fr: "un tiers", es: "un tercio", it: "un terzo", nl: "een derde"}
  "a quarter": {de: "ein Viertel", fr: "un quart", es: "un cuarto", it: "un quarto", nl: "een kwart"}
  "a fifth": {de: "ein Fünftel", fr: "un cinquième", es: "un quinto", it: "un quinto", nl: "een vijfde"}
  "a sixth": {de: "ein Sechstel", fr: "un sixième", es: "un sexto", it: "un sesto", nl: "een zesde"}
  "an eighth": {de: "ein Achtel", fr: "un huitième", es: "un octavo", it: "un ottavo", nl: "een achtste"}
  "a tenth": {de: "ein Zehntel", fr: "un dixième", es: "un décimo", it: "un decimo", nl: "een tiende"}
  "{count} thirds":
    de: "{count} Drittel"
    fr: "{count} tiers"
    es: "{count} tercios"
    it: "{count} terzi"
    nl: "{count} derde"
  "{count} quarters":
    de: "{count} Viertel"
    fr: "{count} quarts"
    es: "{count} cuartos"
    it: "{count} quarti"
    nl: "{count} kwart"
  "{count} fifths":
    de: "{count} Fünftel"
    fr: "{count} cinquièmes"
    es: "{count} quintos"
    it: "{count} quinti"
    nl: "{count} vijfde"
  "{count} sixths":
    de: "{count} Sechstel"
    fr: "{count} sixièmes"
    es: "{count} sextos"
    it: "{count} sesti"
    nl: "{count} zesde"
  "{count} eighths":
    de: "{count} Achtel"
    fr: "{count} huitièmes"
    es: "{count} octavos"
    it: "{count} ottavi"
    nl: "{count} achtste"
  "{count} tenths":
    de: "{count} Zehntel"
    fr: "{count} dixièmes"
    es: "{count} décimos"
    it: "{count} decimi"
    nl: "{count} tiende"
  "{quantity} of {ingredient}":
    de: "{quantity} {ingredient}"
    fr: "{quantity} {ingredient}"
    es: "{quantity} de {ingredient}"
    it: "{quantity} di {ingredient}"
    nl: "{quantity} {ingredient}"
  "flour": {de: "Mehl", fr: "de farine", es: "harina", it: "farina", nl: "bloem"}
  "sugar": {de: "Zucker", fr: "de sucre", es: "azúcar", it: "zucchero", nl: "suiker"}
  "brown sugar":
    de: "brauner Zucker"
    fr: "de cassonade"
    es: "azúcar moreno"
    it: "zucchero di canna"
    nl: "bruine suiker"
  "icing sugar": {de: "Puderzucker", fr: "de sucre glace", es: "azúcar glas", it: "zucchero a velo", nl: "poedersuiker"}
  "butter": {de: "Butter", fr: "de beurre", es: "mantequilla", it: "burro", nl: "boter"}
  "rice": {de: "Reis", fr: "de riz", es: "arroz", it: "riso", nl: "rijst"}
  "oats": {de: "Haferflocken", fr: "de flocons d'avoine", es: "avena", it: "fiocchi d'avena", nl: "havermout"}
  "cocoa": {de: "Kakao", fr: "de cacao", es: "cacao", it: "cacao", nl: "cacao"}
  "salt": {de: "Salz", fr: "de sel", es: "sal", it: "sale", nl: "zout"}
  "honey": {de: "Honig", fr: "de miel", es: "miel", it: "miele", nl: "honing"}
  "water": {de: "Wasser", fr: "d'eau", es: "agua", it: "acqua", nl: "water"}
  "milk": {de: "Milch", fr: "de lait", es: "leche", it: "latte", nl: "melk"}
  "cream": {de: "Sahne", fr: "de crème", es: "nata", it: "panna", nl: "room"}
  "oil": {de: "Öl", fr: "d'huile", es: "aceite", it: "olio", nl: "olie"}
