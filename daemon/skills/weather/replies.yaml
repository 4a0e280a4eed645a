# The translations are model-written.
version: 1
patterns:
  "{when} it is {sky}, at {degrees}.":
    de: "{when} ist es {sky} bei {degrees}."
    fr: "{when}, le temps est {sky} et il fait {degrees}."
    it: "{when} il tempo è {sky}, con {degrees}."
    nl: "{when} is het {sky}, bij {degrees}."
  "{when} it is {degrees}.":
    de: "{when} sind es {degrees}."
    fr: "{when}, il fait {degrees}."
    it: "{when} ci sono {degrees}."
    nl: "{when} is het {degrees}."
  "{when} it will be {sky}, at {degrees}.":
    de: "{when} wird es {sky} bei {degrees}."
    fr: "{when}, le temps sera {sky} et il fera {degrees}."
    it: "{when} il tempo sarà {sky}, con {degrees}."
    nl: "{when} wordt het {sky}, bij {degrees}."
  "{when} it will be {degrees}.":
    de: "{when} werden es {degrees}."
    fr: "{when}, il fera {degrees}."
    it: "{when} ci saranno {degrees}."
    nl: "{when} wordt het {degrees}."
  "{when} I expect {kind}.":
    de: "{when} ist mit {kind} zu rechnen."
    fr: "{when}, il y a un risque de {kind}."
    it: "{when} è prevista {kind}."
    nl: "{when} verwacht ik {kind}."
  "{when} I don't expect {kind}.":
    de: "{when} ist nicht mit {kind} zu rechnen."
    fr: "{when}, je ne prévois pas de {kind}."
    it: "{when} non è prevista {kind}."
    nl: "{when} verwacht ik geen {kind}."
  "I expect {kind} {when}.":
    de: "Mit {kind} ist {when} zu rechnen."
    fr: "Il y a un risque de {kind} {when}."
    it: "È prevista {kind} {when}."
    nl: "Ik verwacht {when} {kind}."
  "The chance of {kind} is {percent} percent.":
    de: "Die Wahrscheinlichkeit für {kind} liegt bei {percent} Prozent."
    fr: "La probabilité de {kind} est de {percent} pour cent."
    it: "La probabilità di {kind} è del {percent} per cento."
    nl: "De kans op {kind} is {percent} procent."
  "{when} the wind reaches {speed} {unit}.":
    de: "{when} erreicht der Wind {speed} {unit}."
    fr: "{when}, le vent atteint {speed} {unit}."
    it: "{when} il vento raggiunge {speed} {unit}."
    nl: "{when} haalt de wind {speed} {unit}."
  "{when} the humidity is {percent} percent.":
    de: "{when} liegt die Luftfeuchtigkeit bei {percent} Prozent."
    fr: "{when}, l'humidité est de {percent} pour cent."
    it: "{when} l'umidità è del {percent} per cento."
    nl: "{when} is de luchtvochtigheid {percent} procent."
  "{when} the sun rises at {time}.":
    de: "{when} geht die Sonne um {time} Uhr auf."
    fr: "{when}, le soleil se lève à {time}."
    it: "{when} il sole sorge alle {time}."
    nl: "{when} komt de zon om {time} op."
  "{when} the sun sets at {time}.":
    de: "{when} geht die Sonne um {time} Uhr unter."
    fr: "{when}, le soleil se couche à {time}."
    it: "{when} il sole tramonta alle {time}."
    nl: "{when} gaat de zon om {time} onder."
  "The forecast doesn't say.":
    de: "Dazu sagt die Vorhersage nichts."
    fr: "Les prévisions ne le disent pas."
    it: "Le previsioni non lo dicono."
    nl: "Dat staat niet in de verwachting."
  "I have no forecast for that time.":
    de: "Für diese Zeit habe ich keine Vorhersage."
    fr: "Je n'ai pas de prévisions pour ce moment."
    it: "Non ho previsioni per quel momento."
    nl: "Ik heb geen verwachting voor dat moment."
  "I only know the weather from now on.":
    de: "Ich kenne das Wetter nur ab jetzt."
    fr: "Je ne connais la météo qu'à partir de maintenant."
    it: "Conosco il meteo solo da adesso in poi."
    nl: "Ik ken het weer alleen vanaf nu."
  "I couldn't find a place called {place}.":
    de: "Ich habe keinen Ort namens {place} gefunden."
    fr: "Je n'ai pas trouvé de lieu appelé {place}."
    it: "Non ho trovato un luogo chiamato {place}."
    nl: "Ik heb geen plaats gevonden die {place} heet."
  "I couldn't find the place that my config names.":
    de: "Ich habe den Ort aus der Konfiguration nicht gefunden."
    fr: "Je n'ai pas trouvé le lieu de ma configuration."
    it: "Non ho trovato il luogo indicato nella configurazione."
    nl: "Ik heb de plaats uit mijn configuratie niet gevonden."
  "Sorry, I can't get the weather right now.":
    de: "Das Wetter bekomme ich gerade leider nicht."
    fr: "Désolé, je n'obtiens pas la météo pour le moment."
    it: "Mi dispiace, al momento non riesco ad avere il meteo."
    nl: "Sorry, ik kan het weer nu niet ophalen."
  "Sorry, I can't reach the weather service.":
    de: "Ich erreiche den Wetterdienst leider nicht."
    fr: "Désolé, je n'arrive pas à joindre le service météo."
    it: "Mi dispiace, non riesco a raggiungere il servizio meteo."
    nl: "Sorry, ik kan de weerdienst niet bereiken."
  "The weather service is busy. Try again later.":
    de: "Der Wetterdienst ist ausgelastet. Bitte später noch einmal fragen."
    fr: "Le service météo est surchargé. Réessayez plus tard."
    it: "Il servizio meteo è occupato. Riprova più tardi."
    nl: "De weerdienst is bezet. Probeer het later opnieuw."
  "To get the weather, set your town as skills, weather, place in my config, or connect Home Assistant.":
    de: "Für das Wetter bitte den Wohnort als skills, weather, place in der Konfiguration setzen oder Home Assistant verbinden."
    fr: "Pour la météo, indiquez votre ville sous skills, weather, place dans ma configuration, ou connectez Home Assistant."
    it: "Per il meteo, indica la tua città in skills, weather, place nella configurazione, oppure collega Home Assistant."
    nl: "Zet voor het weer je woonplaats onder skills, weather, place in mijn configuratie, of koppel Home Assistant."
  "For the weather in other places, set your own town as skills, weather, place in my config.":
    de: "Für das Wetter an anderen Orten bitte den Wohnort als skills, weather, place in der Konfiguration setzen."
    fr: "Pour la météo d'autres lieux, indiquez votre ville sous skills, weather, place dans ma configuration."
    it: "Per il meteo di altri luoghi, indica la tua città in skills, weather, place nella configurazione."
    nl: "Zet voor het weer in andere plaatsen je woonplaats onder skills, weather, place in mijn configuratie."
  "Home Assistant has several forecasts. Expose the one for your home to its voice assistant.":
    de: "Home Assistant hat mehrere Vorhersagen. Bitte die für das Zuhause für den Sprachassistenten verfügbar machen."
    fr: "Home Assistant a plusieurs prévisions. Exposez celle de votre domicile à son assistant vocal."
    it: "Home Assistant ha più previsioni. Esponi quella di casa tua al suo assistente vocale."
    nl: "Home Assistant heeft meerdere verwachtingen. Maak die van je huis beschikbaar voor de spraakassistent."
  "right now": {de: "im Moment", fr: "en ce moment", it: "in questo momento", nl: "op dit moment"}
  "today": {de: "heute", fr: "aujourd'hui", it: "oggi", nl: "vandaag"}
  "tomorrow": {de: "morgen", fr: "demain", it: "domani", nl: "morgen"}
  "this morning": {de: "heute Vormittag", fr: "ce matin", it: "stamattina", nl: "vanochtend"}
  "this afternoon": {de: "heute Nachmittag", fr: "cet après-midi", it: "oggi pomeriggio", nl: "vanmiddag"}
  "this evening": {de: "heute Abend", fr: "ce soir", it: "stasera", nl: "vanavond"}
  "tonight": {de: "heute Nacht", fr: "cette nuit", it: "stanotte", nl: "vannacht"}
  "{day} morning": {de: "{day} vormittags", fr: "{day} matin", it: "{day} mattina", nl: "{day} in de ochtend"}
  "{day} lunchtime": {de: "{day} mittags", fr: "{day} midi", it: "{day} a mezzogiorno", nl: "{day} rond het middaguur"}
  "{day} afternoon": {de: "{day} nachmittags", fr: "{day} après-midi", it: "{day} pomeriggio", nl: "{day} in de middag"}
  "{day} evening": {de: "{day} abends", fr: "{day} soir", it: "{day} sera", nl: "{day} in de avond"}
  "{day} night": {de: "{day} nachts", fr: "{day} dans la nuit", it: "{day} notte", nl: "{day} in de nacht"}
  "{day} at {time}": {de: "{day} um {time} Uhr", fr: "{day} à {time}", it: "{day} alle {time}", nl: "{day} om {time}"}
  "on Monday": {de: "am Montag", fr: "lundi", it: "lunedì", nl: "maandag"}
  "on Tuesday": {de: "am Dienstag", fr: "mardi", it: "martedì", nl: "dinsdag"}
  "on Wednesday": {de: "am Mittwoch", fr: "mercredi", it: "mercoledì", nl: "woensdag"}
  "on Thursday": {de: "am Donnerstag", fr: "jeudi", it: "giovedì", nl: "donderdag"}
  "on Friday": {de: "am Freitag", fr: "vendredi", it: "venerdì", nl: "vrijdag"}
  "on Saturday": {de: "am Samstag", fr: "samedi", it: "sabato", nl: "zaterdag"}
  "on Sunday": {de: "am Sonntag", fr: "dimanche", it: "domenica", nl: "zondag"}
  "on {date}": {de: "am {date},", fr: "le {date}", it: "{date}", nl: "op {date}"}
  "over the next {count} days":
    de: "in den nächsten {count} Tagen"
    fr: "ces {count} prochains jours"
    it: "nei prossimi {count} giorni"
    nl: "de komende {count} dagen"
  "from {a} to {b}": {de: "von {a}, bis {b},", fr: "du {a} au {b}", it: "da {a} a {b}", nl: "van {a} tot en met {b}"}
  "{when} in {place}":
    de: "{when} in {place}"
    fr: "{when} à {place}"
    it: "{when} a {place}"
    nl: "{when} in {place}"
  "{high} degrees": {de: "{high} Grad", fr: "{high} degrés", it: "{high} gradi", nl: "{high} graden"}
  "{low} to {high} degrees":
    de: "{low} bis {high} Grad"
    fr: "de {low} à {high} degrés"
    it: "da {low} a {high} gradi"
    nl: "{low} tot {high} graden"
  "rain": {de: "Regen", fr: "pluie", it: "pioggia", nl: "regen"}
  "snow": {de: "Schnee", fr: "neige", it: "neve", nl: "sneeuw"}
  "clear": {de: "klar", fr: "dégagé", it: "sereno", nl: "helder"}
  "sunny": {de: "sonnig", fr: "ensoleillé", it: "soleggiato", nl: "zonnig"}
  "mostly clear": {de: "überwiegend klar", fr: "plutôt dégagé", it: "poco nuvoloso", nl: "overwegend helder"}
  "partly cloudy": {de: "teils bewölkt", fr: "partiellement nuageux", it: "parzialmente nuvoloso", nl: "half bewolkt"}
  "cloudy": {de: "bewölkt", fr: "nuageux", it: "nuvoloso", nl: "bewolkt"}
  "windy": {de: "windig", fr: "venteux", it: "ventoso", nl: "winderig"}
  "foggy": {de: "neblig", fr: "brumeux", it: "nebbioso", nl: "mistig"}
  "drizzly": {de: "nieselig", fr: "à la bruine", it: "piovigginoso", nl: "druilerig"}
  "showery": {de: "wechselhaft mit Schauern", fr: "aux averses", it: "instabile con rovesci", nl: "buiig"}
  "rainy": {de: "regnerisch", fr: "pluvieux", it: "piovoso", nl: "regenachtig"}
  "very rainy": {de: "sehr regnerisch", fr: "très pluvieux", it: "molto piovoso", nl: "erg regenachtig"}
  "icy and wet": {de: "nass und glatt", fr: "à la pluie verglaçante", it: "gelido e piovoso", nl: "nat en glad"}
  "sleety":
    de: "nasskalt mit Schneeregen"
    fr: "à la neige fondue"
    it: "freddo con nevischio"
    nl: "guur met natte sneeuw"
  "snowy": {de: "winterlich mit Schnee", fr: "neigeux", it: "nevoso", nl: "winters met sneeuw"}
  "stormy with hail":
    de: "gewittrig mit Hagel"
    fr: "orageux avec de la grêle"
    it: "temporalesco con grandine"
    nl: "onweerachtig met hagel"
  "thundery": {de: "gewittrig", fr: "orageux", it: "temporalesco", nl: "onweerachtig"}
  "severe": {de: "extrem", fr: "extrême", it: "estremo", nl: "extreem"}
