# The German and French replies are model-written.
# The replies of the dialogue and of actions, by their English pattern. Each skill has such a file, `replies.yaml`.
# A language that is missing here is translated by a model.
# `language.wording` in the config overrules any of them.
version: 1
patterns:
  "Okay.": {de: "In Ordnung.", fr: "D'accord."}
  "Okay, I won't.": {de: "In Ordnung, ich lasse es.", fr: "D'accord, je ne le fais pas."}

  # Questions
  "For how long?": {de: "Für wie lange?", fr: "Pour combien de temps ?"}
  "Which one?": {de: "Was genau?", fr: "Lequel ?"}
  "How many degrees?": {de: "Wie viel Grad?", fr: "Combien de degrés ?"}
  "Did you mean: {command}?": {de: "War das gemeint: {command}?", fr: "Vouliez-vous dire : {command} ?"}
  "Did you say {first} or {second}?": {de: "War es {first} oder {second}?", fr: "Avez-vous dit {first} ou {second} ?"}
  "{command}: are you sure?": {de: "{command}: wirklich?", fr: "{command} : vous confirmez ?"}

  # Outcomes
  "Done.": {de: "Erledigt.", fr: "C'est fait."}
  "Sorry, I didn't understand that.": {de: "Das habe ich leider nicht verstanden.", fr: "Désolé, je n'ai pas compris."}
  "Sorry, I didn't understand “{words}”.":
    de: "„{words}“ habe ich leider nicht verstanden."
    fr: "Désolé, je n'ai pas compris « {words} »."
    es: "Perdona, no he entendido «{words}»."
    it: "Scusa, non ho capito «{words}»."
    nl: "Sorry, ‘{words}’ heb ik niet begrepen."
  "I had already acted on the first part, so I left out the rest.":
    de: "Den ersten Teil hatte ich schon ausgeführt, deshalb habe ich den Rest weggelassen."
    fr: "J'avais déjà exécuté la première partie, donc j'ai ignoré la suite."
  "Sorry, I didn't get how long.":
    {de: "Die Dauer habe ich leider nicht verstanden.", fr: "Désolé, je n'ai pas compris la durée."}
  "I didn't hear a yes, so I did nothing.":
    {de: "Ich habe kein Ja gehört und deshalb nichts getan.", fr: "Je n'ai pas entendu de oui, donc je n'ai rien fait."}
  "I didn't hear which, so I did nothing.":
    de: "Ich habe nicht verstanden, welches von beiden, und deshalb nichts getan."
    fr: "Je n'ai pas compris lequel des deux, donc je n'ai rien fait."
  "I understood {intent}, but no action is set up for it.":
    de: "Ich habe „{intent}“ verstanden, aber dafür ist keine Aktion eingerichtet."
    fr: "J'ai compris « {intent} », mais aucune action n'est configurée pour cela."
  "Sorry, that didn't work.": {de: "Das hat leider nicht geklappt.", fr: "Désolé, cela n'a pas fonctionné."}
  "Sorry, that took too long, and I don't know if it worked.":
    de: "Das hat leider zu lange gedauert, und ich weiß nicht, ob es geklappt hat."
    fr: "Désolé, cela a pris trop de temps, et je ne sais pas si cela a fonctionné."
  "That's done, but I couldn't read the answer.":
    {de: "Erledigt, aber ich konnte die Antwort nicht lesen.", fr: "C'est fait, mais je n'ai pas pu lire la réponse."}

  # For a missing slot. A model translates the question for any other.
  "What area?": {de: "Welcher Bereich?", fr: "Quelle zone ?"}
  "What brightness?": {de: "Wie hell?", fr: "Quelle luminosité ?"}
  "What color?": {de: "Welche Farbe?", fr: "Quelle couleur ?"}
  "What device?": {de: "Welches Gerät?", fr: "Quel appareil ?"}
  "What door?": {de: "Welche Tür?", fr: "Quelle porte ?"}
  "What floor?": {de: "Welche Etage?", fr: "Quel étage ?"}
  "What item?": {de: "Welcher Eintrag?", fr: "Quel article ?"}
  "What room?": {de: "Welcher Raum?", fr: "Quelle pièce ?"}
  "What scene?": {de: "Welche Szene?", fr: "Quelle scène ?"}
  "What volume?": {de: "Wie laut?", fr: "Quel volume ?"}
  "Sorry, I don't know that {slot}.": {de: "Das kenne ich leider nicht.", fr: "Désolé, je ne connais pas cela."}

  # Intents' names, as a question or a refusal says them. A model does poorly on so few words.
  turn on: {de: einschalten, fr: allumer}
  turn off: {de: ausschalten, fr: éteindre}
  switch on: {de: einschalten, fr: allumer}
  switch off: {de: ausschalten, fr: éteindre}
  lock: {de: abschließen, fr: verrouiller}
  unlock: {de: aufschließen, fr: déverrouiller}
  open: {de: öffnen, fr: ouvrir}
  close: {de: schließen, fr: fermer}
  activate: {de: aktivieren, fr: activer}
  pause: {de: anhalten, fr: mettre en pause}
  resume: {de: fortsetzen, fr: reprendre}
