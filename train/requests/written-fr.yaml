# Model-written French requests, in the format of written.yaml. They teach where the slots are that MASSIVE does not mark.
courtesies: ["s'il te plaît {}", "{} s'il te plaît", "{} s'il vous plaît", "ok {}", "{} merci"]
intents:
  StartTimer:
    - "(mets|lance|démarre|règle|programme|peux-tu mettre|mets-moi) (un minuteur|une minuterie|un compte à rebours) [[pour les|appelé] <label:name>] (de|pour|sur) <length>"
    - "(minuteur [de] <length> [pour [les|le] <label:name>]|préviens-moi dans <length>|mets un minuteur|chronomètre <length>)"
  CancelTimer: ["(annule|supprime|arrête|enlève|annuler|éteins) (<timer>|tous les minuteurs)"]
  PauseTimer: ["(mets <timer> en pause|(suspends|mets en pause|interromps) <timer>)"]
  ResumeTimer: ["(reprends|relance|continue|remets en route) <timer>"]
  TimerStatus: ["(combien de temps (reste-t-il|il reste) [sur <timer>]|il reste combien [de temps] sur <timer>|où en est <timer>|quels minuteurs sont en cours)"]
  ExtendTimer: ["((ajoute|rajoute) <length> (au minuteur|à la minuterie)|(prolonge|rallonge) <timer> de <length>)"]
  ShortenTimer: ["((enlève|retire) <length> (au|du) minuteur|(raccourcis|réduis) <timer> de <length>)"]
  ChangeTimer: ["(change|modifie|passe) <timer> (à|pour) <length>"]
  Snooze: ["(laisse-moi dormir encore <length>|réveille-moi à nouveau dans <length>|répète l'alarme [dans <length>])"]
  SetReminder:
    - "(rappelle-moi|rappelez-moi|peux-tu me rappeler) [<when>] (de <chore:task>|d'{vowel_chore:task}|<topic:task>|que {fact:task})"
    - "((rappelle-moi (de <chore:task>|d'{vowel_chore:task}|<topic:task>)|fais-moi penser à <chore:task>) <when>|<when> rappelle-moi de <chore:task>)"
    - "((crée|mets|ajoute) un rappel [<when>] (pour|de) (<chore:task>|<topic:task>)|crée un rappel pour <chore:task> <when>|rappelle-moi [<when>])"
  ReminderStatus: ["(quels sont mes rappels [pour demain]|(lis|montre)[-moi] mes rappels|quand est mon prochain rappel|ai-je des rappels)"]
  CancelReminder: ["(annule|supprime|efface) (le rappel [(pour|de) (<topic:task>|<chore:task>)]|mon rappel de demain|tous mes rappels)"]
  AddToList:
    - "(ajoute|rajoute|mets|note|ajouter|inscris|peux-tu ajouter) <items> (à|sur|dans) (la|ma|notre) <list>"
    - "((ajoute|mets) (à|sur) (la|ma) <list> <items>|ajoute <items>|il faut <items> sur la <list>|ajoute <chore:item> à ma <list>)"
  RemoveFromList: ["(enlève|retire|supprime|efface|raye|enlever|peux-tu retirer) <items> de (la|ma|notre) <list>"]
  ReadList: ["((qu'y a-t-il|qu'est-ce qu'il y a) (sur|dans) (la|ma) <list>|lis[-moi] (la|ma) <list>|y a-t-il {food} sur la <list>|qu'est-ce qu'il faut acheter)"]
  ClearList: ["((vide|efface|supprime) (la|ma) <list>|(enlève|supprime) tout de (la|ma) <list>)"]
  CreateList: ["(crée|fais|commence|créer) une [nouvelle] (<list>|liste (appelée|pour) {list_kind:list})"]
  Calculate: ["((combien (font|fait)|que (font|vaut)|calcule|ça fait combien|quel est le résultat de) <sum:expression>|<sum:expression> [ça fait combien])"]
  ConvertUnits: ["((convertis|combien font|ça fait combien) <conversion:expression>|combien de <units_in:expression>|<conversion:expression>)"]
  Spell: ["(comment (s'écrit|on écrit|épelle-t-on|écrit-on) [le mot] {definition_word:word}|épelle[-moi] [le mot] {definition_word:word})"]
  DaysUntil: ["(combien de (jours|semaines|temps) [reste-t-il] (avant|jusqu'à) (noël|pâques|vendredi|le 3 mai|le week-end)|c'est dans combien de jours noël)"]
  Pause: ["(mets [<media>] en pause|(arrête|coupe|stoppe|suspends|éteins) <media>)"]
  Resume: ["(reprends|relance|continue|remets) <media>"]
  Next: ["([mets la|passe à la] (chanson|piste) suivante|(morceau|titre) suivant|(passe|saute) (cette chanson|ce morceau)|mets autre chose)"]
  Previous: ["([mets la|reviens à la] (chanson|piste) précédente|(morceau|titre) précédent|remets la chanson d'avant)"]
  SetVolume: ["((mets|règle) le (volume|son) (à|sur) <number> [pour cent]|volume [à] <number>|mets le son à fond)"]
  Unmute: ["((remets|rétablis|réactive|rallume) le son|(enlève|désactive) la sourdine)"]
  Help: ["(que (sais|peux)-tu faire|qu'est-ce que tu (sais|peux) faire|qu'est-ce que je peux (dire|te demander)|à quoi tu sers)"]
  other iot:
    - "((allume|éteins|ouvre|ferme|démarre|arrête|baisse|monte|coupe) {device} [{room}] [dans <length>]|est-ce que {device} est (allumée|ouverte|fermée))"
    - "((mets|règle) ({device}|la température|la luminosité) [{room}] à <number> [pour cent|degrés]|(quelle est la température|combien fait-il) dans (le salon|la chambre)|(arme|désarme) l'alarme de la maison|coupe le micro)"
  other remark:
    - "((j'ai|il a|elle a|papa a) [déjà] (mis le réveil|ajouté {food} à la liste|effacé la liste|baissé la musique|écouté {artist_name})|(le réveil|la musique|la météo) était (horrible|super|trop longue))"
    - "(oui|non|d'accord|merci|bonjour|bonne nuit|bon|et alors|viens ici|attends|{food}|<number>|<length>|j'adore {food}|pourquoi le (réveil|minuteur) sonne|(commande|achète|prépare)[-moi] {food})"
rules:
  number: "(4|15|80|2,5|350|1|vingt)"
  length: "((2|3|10|45|cinq) (minutes|minutes|secondes|heures)|une demi-heure|une heure|un quart d'heure)"
  when: "([demain|ce soir|vendredi|tous les lundis|tous les jours] à (7 heures|8h|six heures et demie|18h30|midi)|dans <length>|demain [matin]|le 3 mai)"
  label: "({dish}|{dish}|{food_type})"
  timer: "(le minuteur|la minuterie|mon minuteur|le minuteur [des|pour les] <label:name>)"
  list: "(liste (de|des) {list_word:list}|liste (de|des) {list_word:list}|liste|liste {list_kind:list})"
  item: "({food}|{food}|[du|des|les] {food_type}|[du|le] {ingredient}|{definition_word})"
  items: "(<item:item>|<item:item>|<item:item> [<item:item>] et <item:item>)"
  chore: "({chore}|{chore}|(prendre|commander) <item>|téléphoner à {person})"
  topic: "({topic}|(le|la|mon) {event_name})"
  media: "(la musique|la chanson|la lecture|la radio|le podcast)"
  sum: "(<number> (plus|moins|fois|divisé par|multiplié par|puissance) <number>|<number> pour cent de <number>|la racine carrée de <number>|la moitié de <number>)"
  conversion: "<number> {unit} en {unit}"
  units_in: "{unit} (dans|font|y a-t-il dans) (un|<number>) {unit}"
values:
  dish: pâtes, œufs, riz, thé, pizza, lessive, four, pain, gâteau, pommes de terre, soupe, devoirs
  list_word: courses, courses, courses, tâches, choses à faire, cadeaux, bricolage, invités
  list_kind: bricolage, vacances, cadeaux, jardin, pharmacie, livres
  food: >-
    du lait, des œufs, du pain, des citrons, de l'huile d'olive, le beurre, pommes, deux oignons, café, les tomates,
    de la farine, une bouteille de vin, des pommes de terre, piles, du papier toilette, du liquide vaisselle, dentifrice
  chore: >-
    sortir les poubelles, payer le loyer, prendre mes médicaments, récupérer les enfants, promener le chien, nourrir le chat,
    fermer la porte du garage, déplacer la voiture, faire mes devoirs, réserver le restaurant
  vowel_chore: appeler maman, arroser les plantes, éteindre le four, acheter du lait, aller à la poste, envoyer le rapport
  topic: le dentiste, mon rendez-vous, la réunion, la lessive, l'anniversaire de papa, le colis, les poubelles
  fact: le plombier vient, le loyer est dû, je dois faire le plein, nous avons des invités, le gâteau est au four
  unit: tasses, cuillères à soupe, onces, grammes, kilos, livres, miles, kilomètres, pieds, pouces, mètres, litres, fahrenheit
  room: de la cuisine, dans la chambre, du salon, du couloir, de la salle de bain
  device: la lumière, la lampe, le ventilateur, le chauffage, la porte, les volets, la télé, le four, l'aspirateur
