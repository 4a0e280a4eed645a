# Example requests in Spanish, by skill. They are model-written.
alarms:
  - "despiértame mañana a las 7"
  - "qué alarmas tengo"
  - "cancela la alarma"
announcements:
  - "dile a todos que la cena está lista"
calculator:
  - "cuánto es 12 por 7"
  - "convierte 3 millas en kilómetros"
  - "cómo se escribe ritmo"
calendar:
  - "qué hay hoy en mi calendario"
chat:
  - "quién fue Marie Curie"
  - "olvida nuestra conversación"
clock:
  - "qué hora es"
  - "qué hora es en Tokio"
  - "cuánto falta para Navidad"
help:
  - "qué sabes hacer"
  - "ayuda con las listas"
homework:
  - "cuál es la capital de Perú"
  - "cuántos años tiene alguien nacido el 3 de mayo de 1990"
interpreter:
  - "cómo se dice buenos días en inglés"
kitchen:
  - "cuánto pesa una taza de harina"
  - "la mitad de tres cuartos de taza"
lists:
  - "añade leche a la lista de la compra"
  - "lee la lista de la compra"
  - "quita la leche de la lista de la compra"
  - "vacía la lista de la compra"
media:
  - "pon música"
  - "pon música de Rosalía"
  - "siguiente canción"
  - "qué está sonando"
  - "para la música en veinte minutos"
pictures:
  - "qué ves"
  - "quién está en la puerta"
reminders:
  - "recuérdame sacar la basura a las 6"
  - "qué recordatorios tengo"
timers:
  - "pon un temporizador de 10 minutos"
  - "cuánto queda"
  - "pausa el temporizador"
  - "cancela el temporizador"
volume:
  - "sube el volumen"
  - "pon el volumen al 40 por ciento"
  - "quita el sonido"
weather:
  - "qué tiempo hará mañana"
  - "va a llover hoy"
