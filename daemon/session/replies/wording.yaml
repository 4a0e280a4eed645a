# The translations are model-written.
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
  "How many degrees?": {de: "Wie viel Grad?", fr: "Combien de degrés ?", it: "Quanti gradi?", nl: "Hoeveel graden?"}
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
  "Shall I go on without that?":
    de: "Soll ich ohne das weitermachen?"
    fr: "Je continue sans en tenir compte ?"
    es: "¿Sigo sin tenerlo en cuenta?"
    it: "Vado avanti senza tenerne conto?"
    nl: "Zal ik zonder dat doorgaan?"
  "I had already acted on the first part, so I left out the rest.":
    de: "Den ersten Teil hatte ich schon ausgeführt, deshalb habe ich den Rest weggelassen."
    fr: "J'avais déjà exécuté la première partie, donc j'ai ignoré la suite."
    it: "Avevo già eseguito la prima parte, quindi ho tralasciato il resto."
    nl: "Het eerste deel had ik al uitgevoerd, dus de rest heb ik overgeslagen."
  "Sorry, I didn't get how long.":
    de: "Die Dauer habe ich leider nicht verstanden."
    fr: "Désolé, je n'ai pas compris la durée."
    it: "Scusa, non ho capito per quanto tempo."
    nl: "Sorry, ik heb niet begrepen hoe lang."
  "I didn't hear a yes, so I did nothing.":
    {de: "Ich habe kein Ja gehört und deshalb nichts getan.", fr: "Je n'ai pas entendu de oui, donc je n'ai rien fait."}
  "I didn't hear which, so I did nothing.":
    de: "Ich habe nicht verstanden, welches von beiden, und deshalb nichts getan."
    fr: "Je n'ai pas compris lequel des deux, donc je n'ai rien fait."
  "I understood {intent}, but no action is set up for it.":
    de: "Ich habe „{intent}“ verstanden, aber dafür ist keine Aktion eingerichtet."
    fr: "J'ai compris « {intent} », mais aucune action n'est configurée pour cela."
    it: "Ho capito {intent}, ma non c'è nessuna azione configurata."
    nl: "Ik heb {intent} begrepen, maar daar is geen actie voor ingesteld."
  "Sorry, that didn't work.": {de: "Das hat leider nicht geklappt.", fr: "Désolé, cela n'a pas fonctionné."}
  "Sorry, that took too long, and I don't know if it worked.":
    de: "Das hat leider zu lange gedauert, und ich weiß nicht, ob es geklappt hat."
    fr: "Désolé, cela a pris trop de temps, et je ne sais pas si cela a fonctionné."
    it: "Mi dispiace, ci è voluto troppo e non so se ha funzionato."
    nl: "Sorry, dat duurde te lang, en ik weet niet of het gelukt is."
  "That's done, but I couldn't read the answer.":
    de: "Erledigt, aber ich konnte die Antwort nicht lesen."
    fr: "C'est fait, mais je n'ai pas pu lire la réponse."
    it: "Fatto, ma non ho potuto leggere la risposta."
    nl: "Dat is gedaan, maar ik kon het antwoord niet lezen."

  # For a missing slot. A model translates the question for any other.
  "What area?": {de: "Welcher Bereich?", fr: "Quelle zone ?", it: "Quale zona?", nl: "Welke ruimte?"}
  "What brightness?": {de: "Wie hell?", fr: "Quelle luminosité ?", it: "Quale luminosità?", nl: "Hoe fel?"}
  "What color?": {de: "Welche Farbe?", fr: "Quelle couleur ?", it: "Quale colore?", nl: "Welke kleur?"}
  "What device?": {de: "Welches Gerät?", fr: "Quel appareil ?", it: "Quale dispositivo?", nl: "Welk apparaat?"}
  "What door?": {de: "Welche Tür?", fr: "Quelle porte ?", it: "Quale porta?", nl: "Welke deur?"}
  "What floor?": {de: "Welche Etage?", fr: "Quel étage ?", it: "Quale piano?", nl: "Welke verdieping?"}
  "What item?": {de: "Welcher Eintrag?", fr: "Quel article ?", it: "Quale articolo?", nl: "Welk item?"}
  "What room?": {de: "Welcher Raum?", fr: "Quelle pièce ?", it: "Quale stanza?", nl: "Welke kamer?"}
  "What scene?": {de: "Welche Szene?", fr: "Quelle scène ?", it: "Quale scena?", nl: "Welke scène?"}
  "What volume?": {de: "Wie laut?", fr: "Quel volume ?", it: "A che volume?", nl: "Hoe hard?"}
  "Sorry, I don't know that {slot}.":
    de: "Das kenne ich leider nicht."
    fr: "Désolé, je ne connais pas cela."
    it: "Mi dispiace, non lo conosco."
    nl: "Sorry, dat ken ik niet."

  # Intents' names, as a question or a refusal says them. A model does poorly on so few words.
  turn on: {de: einschalten, fr: allumer}
  turn off: {de: ausschalten, fr: éteindre}
  switch on: {de: einschalten, fr: allumer}
  switch off: {de: ausschalten, fr: éteindre}
  lock: {de: abschließen, fr: verrouiller}
  unlock: {de: aufschließen, fr: déverrouiller}
  open: {de: öffnen, fr: ouvrir}
  close: {de: schließen, fr: fermer}
  activate: {de: "aktivieren", fr: "activer", it: "attivare", nl: "activeren"}
  pause: {de: "anhalten", fr: "mettre en pause", it: "mettere in pausa", nl: "pauzeren"}
  resume: {de: "fortsetzen", fr: "reprendre", it: "riprendere", nl: "hervatten"}
