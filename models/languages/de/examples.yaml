# Example requests in German, by skill. They are model-written.
alarms:
  - "weck mich morgen um halb sieben"
  - "welche Wecker habe ich"
  - "lösch den Wecker"
announcements:
  - "sag allen, dass das Essen fertig ist"
calculator:
  - "was ist 12 mal 7"
  - "wie viel sind 3 Meilen in Kilometer"
  - "wie schreibt man Rhythmus"
calendar:
  - "was steht heute im Kalender"
chat:
  - "wer war Marie Curie"
  - "vergiss unser Gespräch"
clock:
  - "wie spät ist es"
  - "wie spät ist es in Tokio"
  - "wie viele Tage sind es noch bis Ostern"
help:
  - "was kannst du"
  - "Hilfe zum Thema Listen"
homework:
  - "was ist die Hauptstadt von Peru"
  - "wie alt ist jemand, der am 3. Mai 1990 geboren ist"
interpreter:
  - "wie sagt man guten Morgen auf Englisch"
kitchen:
  - "wie viel Gramm sind zwei Tassen Mehl"
  - "was ist die Hälfte von drei Viertel Tassen"
lists:
  - "setz Milch auf die Einkaufsliste"
  - "was steht auf der Einkaufsliste"
  - "streich Milch von der Einkaufsliste"
  - "leere die Einkaufsliste"
media:
  - "spiel Musik"
  - "spiel Musik von Nena"
  - "nächstes Lied"
  - "was läuft gerade"
  - "stopp die Musik in zwanzig Minuten"
pictures:
  - "was siehst du"
  - "wer ist an der Haustür"
reminders:
  - "erinnere mich um 18 Uhr an den Müll"
  - "welche Erinnerungen habe ich"
timers:
  - "stell einen Timer auf 10 Minuten"
  - "wie lange noch"
  - "Timer anhalten"
  - "Timer abbrechen"
volume:
  - "lauter"
  - "Lautstärke auf 40 Prozent"
  - "Ton aus"
weather:
  - "wie wird das Wetter morgen"
  - "regnet es heute"
