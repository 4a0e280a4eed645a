# The German and French replies are model-written.
version: 1
patterns:
  "{time} yesterday": {de: "gestern um {time} Uhr", fr: "hier à {time}"}
  "{time} today": {de: "heute um {time} Uhr", fr: "aujourd'hui à {time}"}
  "{time} tomorrow": {de: "morgen um {time} Uhr", fr: "demain à {time}"}
  "{time} this morning": {de: "heute um {time} Uhr", fr: "ce matin à {time}"}
  "{time} this afternoon": {de: "heute um {time} Uhr", fr: "cet après-midi à {time}"}
  "{time} this evening": {de: "heute um {time} Uhr", fr: "ce soir à {time}"}
  "{time} tomorrow morning": {de: "morgen um {time} Uhr", fr: "demain matin à {time}"}
  "{time} tomorrow afternoon": {de: "morgen um {time} Uhr", fr: "demain à {time}"}
  "{time} tomorrow evening": {de: "morgen um {time} Uhr", fr: "demain soir à {time}"}
  "{time} on {date}": {de: "um {time} Uhr ({date})", fr: "le {date} à {time}"}
  "{date}, {year}": {de: "{date} {year}", fr: "{date} {year}"}
  "{time} every day": {de: "täglich um {time} Uhr", fr: "tous les jours à {time}"}
  "{time} on weekdays": {de: "montags bis freitags um {time} Uhr", fr: "en semaine à {time}"}
  "{time} on weekends": {de: "am Wochenende um {time} Uhr", fr: "le week-end à {time}"}
  "{time} every {days}": {de: "jeden {days} um {time} Uhr", fr: "chaque {days} à {time}"}
  "{moment} and then {often}": {de: "{moment} und dann {often}", fr: "{moment}, puis {often}"}
  "{timing} until {date}": {de: "{timing} (zuletzt: {date})", fr: "{timing} jusqu'au {date}"}
  "every hour": {de: "jede Stunde", fr: "toutes les heures"}
  "every day": {de: "jeden Tag", fr: "tous les jours"}
  "every week": {de: "jede Woche", fr: "toutes les semaines"}
  "every month": {de: "jeden Monat", fr: "tous les mois"}
  "every year": {de: "jedes Jahr", fr: "tous les ans"}
  "every {length}": {de: "alle {length}", fr: "toutes les {length}"}
  "every {count} days": {de: "alle {count} Tage", fr: "tous les {count} jours"}
  "every {count} weeks": {de: "alle {count} Wochen", fr: "toutes les {count} semaines"}
  "every {count} months": {de: "alle {count} Monate", fr: "tous les {count} mois"}
  "every {count} years": {de: "alle {count} Jahre", fr: "tous les {count} ans"}
  "Monday": {de: "Montag", fr: "lundi"}
  "Tuesday": {de: "Dienstag", fr: "mardi"}
  "Wednesday": {de: "Mittwoch", fr: "mercredi"}
  "Thursday": {de: "Donnerstag", fr: "jeudi"}
  "Friday": {de: "Freitag", fr: "vendredi"}
  "Saturday": {de: "Samstag", fr: "samedi"}
  "Sunday": {de: "Sonntag", fr: "dimanche"}
  "{count} more": {de: "{count} weitere", fr: "{count} de plus"}
  "For when?": {de: "Für wann?", fr: "Pour quand ?"}
  "At what time?": {de: "Um wie viel Uhr?", fr: "À quelle heure ?"}
  "There is no such date.": {de: "Dieses Datum gibt es nicht.", fr: "Cette date n'existe pas."}
  "That time has already passed.": {de: "Diese Zeit ist schon vorbei.", fr: "Cette heure est déjà passée."}
  "That is in {length}.": {de: "Bis dahin sind es {length}.", fr: "C'est dans {length}."}
  "Stopped.": {de: "Gestoppt.", fr: "C'est arrêté."}
  "Snoozed for {length}.": {de: "Ich warte noch {length}.", fr: "Je sonnerai de nouveau dans {length}."}
  "Nothing is ringing.": {de: "Es klingelt nichts.", fr: "Rien ne sonne."}
  "I'll skip it then, and keep it on other days.":
    de: "Das fällt dann aus und bleibt an den anderen Tagen."
    fr: "Je le saute cette fois, et je le garde les autres jours."
  "I'll skip {old}. The next one is at {new}.":
    de: "Es klingelt nicht {old}, sondern erst wieder {new}."
    fr: "Je ne sonnerai pas {old}, mais de nouveau {new}."
  "The clock was wrong, so I have set it again for {moment}.":
    de: "Die Uhr ging falsch. Es klingelt nun {moment}."
    fr: "L'horloge était fausse. Je sonnerai donc {moment}."
  "snooze": {de: "schlummern", fr: "reporter la sonnerie"}
  "Shall I cancel {entries}?": {de: "Soll ich das löschen: {entries}?", fr: "Dois-je annuler ceci : {entries} ?"}
  "Timer snoozed for {length}.":
    de: "Der Timer wartet noch {length}."
    fr: "Le minuteur sonnera de nouveau dans {length}."
  "Alarm snoozed for {length}.":
    de: "Der Wecker wartet noch {length}."
    fr: "Le réveil sonnera de nouveau dans {length}."
  "Reminder snoozed for {length}.":
    de: "Die Erinnerung wartet noch {length}."
    fr: "Le rappel sonnera de nouveau dans {length}."
  "I didn't understand that. Shall I stop the ringing?":
    de: "Das habe ich nicht verstanden. Soll ich aufhören zu klingeln?"
    fr: "Je n'ai pas compris. Dois-je arrêter la sonnerie ?"
  "I couldn't save that, so a restart would undo it.":
    de: "Ich konnte das nicht speichern. Nach einem Neustart gilt es nicht mehr."
    fr: "Je n'ai pas pu l'enregistrer. Un redémarrage l'annulerait."
  "Your {timer} ran out {length} ago.":
    de: "Der {timer} ist abgelaufen. Das ist {length} her."
    fr: "Votre {timer} s'est terminé il y a {length}."
