# The German and French replies are model-written.
version: 1
patterns:
  "{sum} is {result}.": {de: "{sum} ist {result}.", fr: "{sum}, cela fait {result}."}
  "{sum} is about {result}.": {de: "{sum} ist etwa {result}.", fr: "{sum}, cela fait environ {result}."}
  "{word} is spelled {letters}.": {de: "{word} schreibt man {letters}.", fr: "{word} s'écrit {letters}."}
  "I can't convert {a} to {b}.":
    {de: "Ich kann {a} nicht in {b} umrechnen.", fr: "Je ne peux pas convertir des {a} en {b}."}
  "I can't divide by zero.": {de: "Durch null kann ich nicht teilen.", fr: "Je ne peux pas diviser par zéro."}
  "That number is too large for me.": {de: "Diese Zahl ist mir zu groß.", fr: "Ce nombre est trop grand pour moi."}
  "That number is too small for me.": {de: "Diese Zahl ist mir zu klein.", fr: "Ce nombre est trop petit pour moi."}
  "That sum is too long for me.": {de: "Diese Rechnung ist mir zu lang.", fr: "Ce calcul est trop long pour moi."}
  "That has no answer in real numbers.":
    {de: "Dafür gibt es keine reelle Lösung.", fr: "Cela n'a pas de solution réelle."}
  "A factorial needs a whole number that is not negative.":
    {de: "Eine Fakultät braucht eine natürliche Zahl.", fr: "Une factorielle demande un entier naturel."}
  "Nothing is colder than absolute zero.":
    {de: "Nichts ist kälter als der absolute Nullpunkt.", fr: "Rien n'est plus froid que le zéro absolu."}
  "That is too long for me to spell.": {de: "Das ist mir zum Buchstabieren zu lang.", fr: "C'est trop long à épeler."}
  "What is the sum?": {de: "Was soll ich ausrechnen?", fr: "Que dois-je calculer ?"}
  "What shall I convert?": {de: "Was soll ich umrechnen?", fr: "Que dois-je convertir ?"}
  "Into which unit?": {de: "In welche Einheit?", fr: "Dans quelle unité ?"}
  "Which word?": {de: "Welches Wort?", fr: "Quel mot ?"}
  # Parts of a sum
  "{whole}.{fraction}": {de: "{whole},{fraction}", fr: "{whole},{fraction}"}
  "minus {a}": {de: "minus {a}", fr: "moins {a}"}
  "{a} plus {b}": {de: "{a} plus {b}", fr: "{a} plus {b}"}
  "{a} minus {b}": {de: "{a} minus {b}", fr: "{a} moins {b}"}
  "{a} times {b}": {de: "{a} mal {b}", fr: "{a} fois {b}"}
  "{a} divided by {b}": {de: "{a} geteilt durch {b}", fr: "{a} divisé par {b}"}
  "{a} over {b}": {de: "{a} durch {b}", fr: "{a} sur {b}"}
  "{a} out of {b}": {de: "{a} von {b}", fr: "{a} sur {b}"}
  "the remainder of {a} divided by {b}":
    {de: "der Rest von {a} geteilt durch {b}", fr: "le reste de {a} divisé par {b}"}
  "{a} to the power of {b}": {de: "{a} hoch {b}", fr: "{a} puissance {b}"}
  "{a} times ten to the power of {b}": {de: "{a} mal zehn hoch {b}", fr: "{a} fois dix puissance {b}"}
  "root {a} of {b}": {de: "die Wurzel vom Grad {a} aus {b}", fr: "la racine d'ordre {a} de {b}"}
  "the square root of {a}": {de: "die Wurzel aus {a}", fr: "la racine carrée de {a}"}
  "the cube root of {a}": {de: "die dritte Wurzel aus {a}", fr: "la racine cubique de {a}"}
  "{a} squared": {de: "{a} zum Quadrat", fr: "{a} au carré"}
  "{a} cubed": {de: "{a} hoch drei", fr: "{a} au cube"}
  "{a} factorial": {de: "{a} Fakultät", fr: "factorielle {a}"}
  "{a} percent": {de: "{a} Prozent", fr: "{a} pour cent"}
  "{a} percent of {b}": {de: "{a} Prozent von {b}", fr: "{a} pour cent de {b}"}
  "{a} percent off {b}": {de: "{b} minus {a} Prozent", fr: "{b} moins {a} pour cent"}
  "{a} plus {b} percent": {de: "{a} plus {b} Prozent", fr: "{a} plus {b} pour cent"}
  "{a} minus {b} percent": {de: "{a} minus {b} Prozent", fr: "{a} moins {b} pour cent"}
  "the average of {a}": {de: "der Mittelwert von {a}", fr: "la moyenne de {a}"}
  "the sine of {a} degrees": {de: "der Sinus von {a} Grad", fr: "le sinus de {a} degrés"}
  "the cosine of {a} degrees": {de: "der Kosinus von {a} Grad", fr: "le cosinus de {a} degrés"}
  "the tangent of {a} degrees": {de: "der Tangens von {a} Grad", fr: "la tangente de {a} degrés"}
  "the logarithm of {a}": {de: "der Logarithmus von {a}", fr: "le logarithme de {a}"}
  "the natural logarithm of {a}": {de: "der natürliche Logarithmus von {a}", fr: "le logarithme naturel de {a}"}
  "pi": {de: "Pi", fr: "pi"}
  # The commonest units. A model translates the others.
  "degrees Celsius": {de: "Grad Celsius", fr: "degrés Celsius"}
  "degrees Fahrenheit": {de: "Grad Fahrenheit", fr: "degrés Fahrenheit"}
  "centimeters": {de: "Zentimeter", fr: "centimètres"}
  "meters": {de: "Meter", fr: "mètres"}
  "kilometers": {de: "Kilometer", fr: "kilomètres"}
  "inches": {de: "Zoll", fr: "pouces"}
  "feet": {de: "Fuß", fr: "pieds"}
  "miles": {de: "Meilen", fr: "miles"}
  "grams": {de: "Gramm", fr: "grammes"}
  "kilograms": {de: "Kilogramm", fr: "kilogrammes"}
  "ounces": {de: "Unzen", fr: "onces"}
  "pounds": {de: "englische Pfund", fr: "livres"}
  "milliliters": {de: "Milliliter", fr: "millilitres"}
  "liters": {de: "Liter", fr: "litres"}
  "teaspoons": {de: "Teelöffel", fr: "cuillères à café"}
  "tablespoons": {de: "Esslöffel", fr: "cuillères à soupe"}
  "cups": {de: "Tassen", fr: "tasses"}
  "kilometers per hour": {de: "Kilometer pro Stunde", fr: "kilomètres par heure"}
  "miles per hour": {de: "Meilen pro Stunde", fr: "miles par heure"}
  "meters per second": {de: "Meter pro Sekunde", fr: "mètres par seconde"}
  "knots": {de: "Knoten", fr: "nœuds"}
