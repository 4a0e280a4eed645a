# Example requests in Italian, by skill. They are model-written.
alarms:
  - "svegliami domani alle 7"
  - "quali sveglie ho"
  - "cancella la sveglia"
announcements:
  - "dì a tutti che la cena è pronta"
calculator:
  - "quanto fa 12 per 7"
  - "converti 3 miglia in chilometri"
  - "come si scrive ritmo"
calendar:
  - "cosa c'è oggi nel calendario"
chat:
  - "chi era Marie Curie"
  - "dimentica la nostra conversazione"
clock:
  - "che ore sono"
  - "che ore sono a Tokyo"
  - "quanti giorni mancano a Natale"
help:
  - "cosa sai fare"
  - "aiuto con le liste"
homework:
  - "qual è la capitale del Perù"
  - "quanti anni ha una persona nata il 3 maggio 1990"
interpreter:
  - "come si dice buongiorno in inglese"
kitchen:
  - "quanto pesa una tazza di farina"
  - "la metà di tre quarti di tazza"
lists:
  - "aggiungi il latte alla lista della spesa"
  - "leggi la lista della spesa"
  - "togli il latte dalla lista della spesa"
media:
  - "metti della musica"
  - "prossima canzone"
  - "che canzone è questa"
  - "ferma la musica tra venti minuti"
pictures:
  - "cosa vedi"
  - "chi c'è alla porta"
reminders:
  - "ricordami di portare fuori la spazzatura alle 18"
  - "quali promemoria ho"
timers:
  - "imposta un timer di 10 minuti"
volume:
  - "alza il volume"
  - "volume al 40 per cento"
  - "togli l'audio"
weather:
  - "che tempo farà domani"
  - "piove oggi"
