# The German and French replies are model-written.
version: 1
patterns:
  "{when} it is {sky}, at {degrees}.":
    {de: "{when} ist es {sky} bei {degrees}.", fr: "{when}, le temps est {sky} et il fait {degrees}."}
  "{when} it is {degrees}.": {de: "{when} sind es {degrees}.", fr: "{when}, il fait {degrees}."}
  "{when} it will be {sky}, at {degrees}.":
    {de: "{when} wird es {sky} bei {degrees}.", fr: "{when}, le temps sera {sky} et il fera {degrees}."}
  "{when} it will be {degrees}.": {de: "{when} werden es {degrees}.", fr: "{when}, il fera {degrees}."}
  "{when} I expect {kind}.": {de: "{when} ist mit {kind} zu rechnen.", fr: "{when}, il y a un risque de {kind}."}
  "{when} I don't expect {kind}.":
    {de: "{when} ist nicht mit {kind} zu rechnen.", fr: "{when}, je ne prévois pas de {kind}."}
  "I expect {kind} {when}.": {de: "Mit {kind} ist {when} zu rechnen.", fr: "Il y a un risque de {kind} {when}."}
  "The chance of {kind} is {percent} percent.":
    de: "Die Wahrscheinlichkeit für {kind} liegt bei {percent} Prozent."
    fr: "La probabilité de {kind} est de {percent} pour cent."
  "{when} the wind reaches {speed} {unit}.":
    {de: "{when} erreicht der Wind {speed} {unit}.", fr: "{when}, le vent atteint {speed} {unit}."}
  "{when} the humidity is {percent} percent.":
    de: "{when} liegt die Luftfeuchtigkeit bei {percent} Prozent."
    fr: "{when}, l'humidité est de {percent} pour cent."
  "{when} the sun rises at {time}.":
    {de: "{when} geht die Sonne um {time} Uhr auf.", fr: "{when}, le soleil se lève à {time}."}
  "{when} the sun sets at {time}.":
    {de: "{when} geht die Sonne um {time} Uhr unter.", fr: "{when}, le soleil se couche à {time}."}
  "The forecast doesn't say.": {de: "Dazu sagt die Vorhersage nichts.", fr: "Les prévisions ne le disent pas."}
  "I have no forecast for that time.":
    {de: "Für diese Zeit habe ich keine Vorhersage.", fr: "Je n'ai pas de prévisions pour ce moment."}
  "I only know the weather from now on.":
    {de: "Ich kenne das Wetter nur ab jetzt.", fr: "Je ne connais la météo qu'à partir de maintenant."}
  "I couldn't find a place called {place}.":
    {de: "Ich habe keinen Ort namens {place} gefunden.", fr: "Je n'ai pas trouvé de lieu appelé {place}."}
  "I couldn't find the place that my config names.":
    de: "Ich habe den Ort aus der Konfiguration nicht gefunden."
    fr: "Je n'ai pas trouvé le lieu de ma configuration."
  "Sorry, I can't get the weather right now.":
    {de: "Das Wetter bekomme ich gerade leider nicht.", fr: "Désolé, je n'obtiens pas la météo pour le moment."}
  "Sorry, I can't reach the weather service.":
    {de: "Ich erreiche den Wetterdienst leider nicht.", fr: "Désolé, je n'arrive pas à joindre le service météo."}
  "The weather service is busy. Try again later.":
    de: "Der Wetterdienst ist ausgelastet. Bitte später noch einmal fragen."
    fr: "Le service météo est surchargé. Réessayez plus tard."
  "To get the weather, set your town as skills, weather, place in my config, or connect Home Assistant.":
    de: "Für das Wetter bitte den Wohnort als skills, weather, place in der Konfiguration setzen oder Home Assistant verbinden."
    fr: "Pour la météo, indiquez votre ville sous skills, weather, place dans ma configuration, ou connectez Home Assistant."
  "For the weather in other places, set your own town as skills, weather, place in my config.":
    de: "Für das Wetter an anderen Orten bitte den Wohnort als skills, weather, place in der Konfiguration setzen."
    fr: "Pour la météo d'autres lieux, indiquez votre ville sous skills, weather, place dans ma configuration."
  "Home Assistant has several forecasts. Expose the one for your home to its voice assistant.":
    de: "Home Assistant hat mehrere Vorhersagen. Bitte die für das Zuhause für den Sprachassistenten verfügbar machen."
    fr: "Home Assistant a plusieurs prévisions. Exposez celle de votre domicile à son assistant vocal."
  # When and where
  "right now": {de: "im Moment", fr: "en ce moment"}
  "today": {de: "heute", fr: "aujourd'hui"}
  "tomorrow": {de: "morgen", fr: "demain"}
  "this morning": {de: "heute Vormittag", fr: "ce matin"}
  "this afternoon": {de: "heute Nachmittag", fr: "cet après-midi"}
  "this evening": {de: "heute Abend", fr: "ce soir"}
  "tonight": {de: "heute Nacht", fr: "cette nuit"}
  "{day} morning": {de: "{day} vormittags", fr: "{day} matin"}
  "{day} lunchtime": {de: "{day} mittags", fr: "{day} midi"}
  "{day} afternoon": {de: "{day} nachmittags", fr: "{day} après-midi"}
  "{day} evening": {de: "{day} abends", fr: "{day} soir"}
  "{day} night": {de: "{day} nachts", fr: "{day} dans la nuit"}
  "{day} at {time}": {de: "{day} um {time} Uhr", fr: "{day} à {time}"}
  "on Monday": {de: "am Montag", fr: "lundi"}
  "on Tuesday": {de: "am Dienstag", fr: "mardi"}
  "on Wednesday": {de: "am Mittwoch", fr: "mercredi"}
  "on Thursday": {de: "am Donnerstag", fr: "jeudi"}
  "on Friday": {de: "am Freitag", fr: "vendredi"}
  "on Saturday": {de: "am Samstag", fr: "samedi"}
  "on Sunday": {de: "am Sonntag", fr: "dimanche"}
  "on {date}": {de: "am {date},", fr: "le {date}"}
  "over the next {count} days": {de: "in den nächsten {count} Tagen", fr: "ces {count} prochains jours"}
  "from {a} to {b}": {de: "von {a}, bis {b},", fr: "du {a} au {b}"}
  "{when} in {place}": {de: "{when} in {place}", fr: "{when} à {place}"}
  # The weather itself
  "{high} degrees": {de: "{high} Grad", fr: "{high} degrés"}
  "{low} to {high} degrees": {de: "{low} bis {high} Grad", fr: "de {low} à {high} degrés"}
  "rain": {de: "Regen", fr: "pluie"}
  "snow": {de: "Schnee", fr: "neige"}
  "clear": {de: "klar", fr: "dégagé"}
  "sunny": {de: "sonnig", fr: "ensoleillé"}
  "mostly clear": {de: "überwiegend klar", fr: "plutôt dégagé"}
  "partly cloudy": {de: "teils bewölkt", fr: "partiellement nuageux"}
  "cloudy": {de: "bewölkt", fr: "nuageux"}
  "windy": {de: "windig", fr: "venteux"}
  "foggy": {de: "neblig", fr: "brumeux"}
  "drizzly": {de: "nieselig", fr: "à la bruine"}
  "showery": {de: "wechselhaft mit Schauern", fr: "aux averses"}
  "rainy": {de: "regnerisch", fr: "pluvieux"}
  "very rainy": {de: "sehr regnerisch", fr: "très pluvieux"}
  "icy and wet": {de: "nass und glatt", fr: "à la pluie verglaçante"}
  "sleety": {de: "nasskalt mit Schneeregen", fr: "à la neige fondue"}
  "snowy": {de: "winterlich mit Schnee", fr: "neigeux"}
  "stormy with hail": {de: "gewittrig mit Hagel", fr: "orageux avec de la grêle"}
  "thundery": {de: "gewittrig", fr: "orageux"}
  "severe": {de: "extrem", fr: "extrême"}
