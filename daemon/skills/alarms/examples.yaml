version: 1
en:
  - wake me at half past six
  - set an alarm for 7 am on weekdays
  - what alarms do I have
  - cancel my seven o'clock alarm
  - snooze
de:
  - weck mich morgen um halb sieben
  - welche Wecker habe ich
  - lösch den Wecker
fr:
  - réveille-moi demain à 7 heures
  - quels sont mes réveils
  - annule le réveil
es:
  - despiértame mañana a las 7
  - qué alarmas tengo
  - cancela la alarma
it:
  - svegliami domani alle 7
  - quali sveglie ho
  - cancella la sveglia
nl:
  - wek me morgen om 7 uur
  - welke wekkers heb ik
  - verwijder de wekker
