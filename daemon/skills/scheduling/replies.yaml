# The translations are model-written.
version: 1
patterns:
  "{time} yesterday":
    de: "gestern um {time} Uhr"
    fr: "hier à {time}"
    it: "ieri alle {time}"
    nl: "gisteren om {time}"
  "{time} today":
    de: "heute um {time} Uhr"
    fr: "aujourd'hui à {time}"
    it: "oggi alle {time}"
    nl: "vandaag om {time}"
  "{time} tomorrow":
    de: "morgen um {time} Uhr"
    fr: "demain à {time}"
    it: "domani alle {time}"
    nl: "morgen om {time}"
  "{time} this morning":
    de: "heute um {time} Uhr"
    fr: "ce matin à {time}"
    it: "stamattina alle {time}"
    nl: "vanochtend om {time}"
  "{time} this afternoon":
    de: "heute um {time} Uhr"
    fr: "cet après-midi à {time}"
    it: "oggi alle {time}"
    nl: "vanmiddag om {time}"
  "{time} this evening":
    de: "heute um {time} Uhr"
    fr: "ce soir à {time}"
    it: "stasera alle {time}"
    nl: "vanavond om {time}"
  "{time} tomorrow morning":
    de: "morgen um {time} Uhr"
    fr: "demain matin à {time}"
    it: "domattina alle {time}"
    nl: "morgenochtend om {time}"
  "{time} tomorrow afternoon":
    de: "morgen um {time} Uhr"
    fr: "demain à {time}"
    it: "domani alle {time}"
    nl: "morgenmiddag om {time}"
  "{time} tomorrow evening":
    de: "morgen um {time} Uhr"
    fr: "demain soir à {time}"
    it: "domani sera alle {time}"
    nl: "morgenavond om {time}"
  "{time} on {date}":
    de: "um {time} Uhr ({date})"
    fr: "le {date} à {time}"
    it: "{date} alle {time}"
    nl: "op {date} om {time}"
  "{date}, {year}": {de: "{date} {year}", fr: "{date} {year}", it: "{date} {year}", nl: "{date} {year}"}
  "{time} every day":
    de: "täglich um {time} Uhr"
    fr: "tous les jours à {time}"
    it: "tutti i giorni alle {time}"
    nl: "elke dag om {time}"
  "{time} on weekdays":
    de: "montags bis freitags um {time} Uhr"
    fr: "en semaine à {time}"
    it: "nei giorni feriali alle {time}"
    nl: "doordeweeks om {time}"
  "{time} on weekends":
    de: "am Wochenende um {time} Uhr"
    fr: "le week-end à {time}"
    it: "nel fine settimana alle {time}"
    nl: "in het weekend om {time}"
  "{time} every {days}":
    de: "jeden {days} um {time} Uhr"
    fr: "chaque {days} à {time}"
    it: "ogni {days} alle {time}"
    nl: "elke {days} om {time}"
  "{moment} and then {often}":
    de: "{moment} und dann {often}"
    fr: "{moment}, puis {often}"
    it: "{moment} e poi {often}"
    nl: "{moment} en daarna {often}"
  "{timing} until {date}":
    de: "{timing} (zuletzt: {date})"
    fr: "{timing} jusqu'au {date}"
    it: "{timing} fino a {date}"
    nl: "{timing} tot en met {date}"
  "every hour": {de: "jede Stunde", fr: "toutes les heures", it: "ogni ora", nl: "elk uur"}
  "every day": {de: "jeden Tag", fr: "tous les jours", it: "ogni giorno", nl: "elke dag"}
  "every week": {de: "jede Woche", fr: "toutes les semaines", it: "ogni settimana", nl: "elke week"}
  "every month": {de: "jeden Monat", fr: "tous les mois", it: "ogni mese", nl: "elke maand"}
  "every year": {de: "jedes Jahr", fr: "tous les ans", it: "ogni anno", nl: "elk jaar"}
  "every {length}": {de: "alle {length}", fr: "toutes les {length}", it: "ogni {length}", nl: "elke {length}"}
  "every {count} days":
    de: "alle {count} Tage"
    fr: "tous les {count} jours"
    it: "ogni {count} giorni"
    nl: "elke {count} dagen"
  "every {count} weeks":
    de: "alle {count} Wochen"
    fr: "toutes les {count} semaines"
    it: "ogni {count} settimane"
    nl: "elke {count} weken"
  "every {count} months":
    de: "alle {count} Monate"
    fr: "tous les {count} mois"
    it: "ogni {count} mesi"
    nl: "elke {count} maanden"
  "every {count} years":
    de: "alle {count} Jahre"
    fr: "tous les {count} ans"
    it: "ogni {count} anni"
    nl: "elke {count} jaar"
  "Monday": {de: "Montag", fr: "lundi", it: "lunedì", nl: "maandag"}
  "Tuesday": {de: "Dienstag", fr: "mardi", it: "martedì", nl: "dinsdag"}
  "Wednesday": {de: "Mittwoch", fr: "mercredi", it: "mercoledì", nl: "woensdag"}
  "Thursday": {de: "Donnerstag", fr: "jeudi", it: "giovedì", nl: "donderdag"}
  "Friday": {de: "Freitag", fr: "vendredi", it: "venerdì", nl: "vrijdag"}
  "Saturday": {de: "Samstag", fr: "samedi", it: "sabato", nl: "zaterdag"}
  "Sunday": {de: "Sonntag", fr: "dimanche", it: "domenica", nl: "zondag"}
  "{count} more": {de: "{count} weitere", fr: "{count} de plus", it: "altri {count}", nl: "nog {count}"}
  "For when?": {de: "Für wann?", fr: "Pour quand ?", it: "Per quando?", nl: "Voor wanneer?"}
  "At what time?": {de: "Um wie viel Uhr?", fr: "À quelle heure ?", it: "A che ora?", nl: "Hoe laat?"}
  "There is no such date.":
    de: "Dieses Datum gibt es nicht."
    fr: "Cette date n'existe pas."
    it: "Questa data non esiste."
    nl: "Die datum bestaat niet."
  "That time has already passed.":
    de: "Diese Zeit ist schon vorbei."
    fr: "Cette heure est déjà passée."
    it: "Quell'ora è già passata."
    nl: "Dat tijdstip is al voorbij."
  "That is in {length}.":
    de: "Bis dahin sind es {length}."
    fr: "C'est dans {length}."
    it: "È tra {length}."
    nl: "Dat is over {length}."
  "Stopped.": {de: "Gestoppt.", fr: "C'est arrêté."}
  "Snoozed for {length}.":
    de: "Ich warte noch {length}."
    fr: "Je sonnerai de nouveau dans {length}."
    it: "Suonerò di nuovo tra {length}."
    nl: "Ik ga over {length} weer af."
  "Nothing is ringing.":
    de: "Es klingelt nichts."
    fr: "Rien ne sonne."
    it: "Non sta suonando nulla."
    nl: "Er gaat niets af."
  "The clock was wrong, so I have set it again for {moment}.":
    de: "Die Uhr ging falsch. Es klingelt nun {moment}."
    fr: "L'horloge était fausse. Je sonnerai donc {moment}."
    it: "L'orologio era sbagliato, quindi suonerò {moment}."
    nl: "De klok stond verkeerd, dus ik ga nu {moment} af."
  "snooze": {de: "schlummern", fr: "reporter la sonnerie", it: "posticipare", nl: "sluimeren"}
  "Shall I cancel {entries}?": {de: "Soll ich das löschen: {entries}?", fr: "Dois-je annuler ceci : {entries} ?"}
  "Timer snoozed for {length}.":
    de: "Der Timer wartet noch {length}."
    fr: "Le minuteur sonnera de nouveau dans {length}."
    it: "Il timer suonerà di nuovo tra {length}."
    nl: "De timer gaat over {length} weer af."
  "Alarm snoozed for {length}.":
    de: "Der Wecker wartet noch {length}."
    fr: "Le réveil sonnera de nouveau dans {length}."
    it: "La sveglia suonerà di nuovo tra {length}."
    nl: "De wekker gaat over {length} weer af."
  "Reminder snoozed for {length}.":
    de: "Die Erinnerung wartet noch {length}."
    fr: "Le rappel sonnera de nouveau dans {length}."
    it: "Il promemoria tornerà tra {length}."
    nl: "De herinnering komt over {length} terug."
  "I didn't understand that. Shall I stop the ringing?":
    de: "Das habe ich nicht verstanden. Soll ich aufhören zu klingeln?"
    fr: "Je n'ai pas compris. Dois-je arrêter la sonnerie ?"
  "I couldn't save that, so a restart would undo it.":
    de: "Ich konnte das nicht speichern. Nach einem Neustart gilt es nicht mehr."
    fr: "Je n'ai pas pu l'enregistrer. Un redémarrage l'annulerait."
  "Your {timer} ran out {length} ago.":
    de: "Der {timer} ist abgelaufen. Das ist {length} her."
    fr: "Votre {timer} s'est terminé il y a {length}."
  "When is that?": {de: "Wann ist das?", fr: "C'est quand ?", es: "¿Cuándo es?", it: "Quando è?", nl: "Wanneer is dat?"}
  "I'll skip {moment}.":
    de: "Es klingelt nicht {moment}."
    fr: "Je ne sonnerai pas {moment}."
    es: "No sonará {moment}."
    it: "Non suonerò {moment}."
    nl: "Ik sla {moment} over."
  "I'll skip it from {first} to {last}.":
    de: "Es fällt aus (zuerst: {first}, zuletzt: {last})."
    fr: "Je ne sonnerai pas du {first} au {last}."
    es: "No sonará del {first} al {last}."
    it: "Non suonerò da {first} a {last}."
    nl: "Ik sla het over van {first} tot en met {last}."
  "The next one is at {moment}.":
    de: "Danach klingelt es wieder {moment}."
    fr: "Je sonnerai de nouveau {moment}."
    es: "Volverá a sonar {moment}."
    it: "Suonerò di nuovo {moment}."
    nl: "De volgende keer is {moment}."
  "{timing}, starting {date}":
    de: "{timing} (zuerst: {date})"
    fr: "{timing} à partir du {date}"
    es: "{timing} a partir del {date}"
    it: "{timing} a partire da {date}"
    nl: "{timing} vanaf {date}"
  "{often} on {days}":
    de: "{often} am {days}"
    fr: "{often} le {days}"
    es: "{often} el {days}"
    it: "{often} di {days}"
    nl: "{often} op {days}"
  "on the {nth} {day} {often}":
    de: "am {nth} {day} {often}"
    fr: "le {nth} {day} {often}"
    es: "el {nth} {day} {often}"
    it: "{nth} {day} {often}"
    nl: "op de {nth} {day} {often}"
  "of every month":
    de: "jedes Monats"
    fr: "de chaque mois"
    es: "de cada mes"
    it: "di ogni mese"
    nl: "van elke maand"
  "day": {de: "Tag", fr: "jour", es: "día", it: "giorno", nl: "dag"}
  "first": {de: "ersten", fr: "premier", es: "primer", it: "il primo", nl: "eerste"}
  "second": {de: "zweiten", fr: "deuxième", es: "segundo", it: "il secondo", nl: "tweede"}
  "third": {de: "dritten", fr: "troisième", es: "tercer", it: "il terzo", nl: "derde"}
  "fourth": {de: "vierten", fr: "quatrième", es: "cuarto", it: "il quarto", nl: "vierde"}
  "fifth": {de: "fünften", fr: "cinquième", es: "quinto", it: "il quinto", nl: "vijfde"}
  "last": {de: "letzten", fr: "dernier", es: "último", it: "l'ultimo", nl: "laatste"}
  "The other days stay as they were.":
    de: "Die anderen Tage bleiben unverändert."
    fr: "Les autres jours ne changent pas."
    es: "Los demás días no cambian."
    it: "Gli altri giorni non cambiano."
    nl: "De andere dagen blijven zoals ze waren."
