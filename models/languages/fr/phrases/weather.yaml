# These phrases are model-written.
version: 1
phrases:
  weather:
    - "[bulletin] météo [{place}] | quel temps | le temps qu'il fait | quel est le temps"
    - "prévision[s] [météo[rologique[s]]] | le temps qu'il fera": {ahead: 1}
    - "(type|genre) de temps | météos | conditions météo[rologiques]"
  sky:
    - "pluie[s] | pleut | pleuvoir | pluvieux | averse[s] | bruine | précipitations": {topic: rain}
    - "pleuvra": {topic: rain, ahead: 1}
    - "neige[r]": {topic: snow}
    - "neigera": {topic: snow, ahead: 1}
    - "[vitesse du] vent | venteux": {topic: wind}
    - "lever du (soleil|jour) | soleil se lève | se lève le soleil": {topic: sunrise}
    - "coucher (du|de) soleil | soleil se couche | se couche le soleil | fait-il nuit": {topic: sunset}
    - "du soleil | ensoleillé | nuageux | nuages | brouillard | orage[s|ux] | tempête | grêle |
      (fait|fera|faire|fait-il|fera-t-il) beau"
    - "(pleuvoir|pluie) ou (neiger|neige)"
  feel:
    - "température[s] | [combien de] degrés | chaud | froid | frais | gel[er] | gèle | verglas": {topic: temperature}
    - "[température[s]] (maximale[s]|minimale[s]|la plus (haute|basse))": {topic: temperature, ahead: 1}
    - "[taux d'] humidité | humide": {topic: humidity}
    - "(plus|moins|au-dessus|en dessous) de {number:threshold} degrés": {topic: temperature}
  clothes:
    - "<need> (parapluie|imperméable|imper|k-way|bottes)": {topic: rain, ahead: 1}
    - "<need> (manteau|veste|pull|écharpe|bonnet|gants|chapeau|crème solaire|lunettes de soleil)": {ahead: 1}
    - "comment (dois-je m'habiller|je m'habille|m'habiller)": {ahead: 1}
    - "[le|un] parapluie (est|est-il|sera) (nécessaire|utile)": {topic: rain, ahead: 1}
    - "(dois-je|faut-il) (m'|s')habiller [chaudement] | me couvrir": {ahead: 1}
  need:
    - "((ai|aurai)-je besoin|est-ce que (j'ai|j'aurai) besoin) (de|d') [un|une|mon|ma|mes] | (dois-je|devrais-je|faut-il|est-ce que je dois|est-ce qu'il faut) [prendre|porter|mettre|emporter|apporter] [un|une|des|mon|ma|mes|de la]"
  days:
    - "[pour|dans|sur] [les|des] {1..366:day_count} prochains jours | (à|sur) {1..366:day_count} jours"
    - "[pour|dans] [les|ces|des] (prochains jours|jours à venir)": {day_count: 3}
    - "hebdomadaire": {day_count: 7}
    - "{1..366:day_count} jours"
    - "[pour] le reste de la semaine": {day_count: 7}
  ahead:
    - "va | fera | faire | sera | aura | avoir | être | plus tard | prévu[e][s] | prévoit | annonce | risque[s] | chance[s] | probabilité": {ahead: 1}
  now: "maintenant | en ce moment | actuellement"
  outside: "dehors | [à l'] extérieur[e]"
  here: "ici | [près de] chez (moi|nous) | dans (ma|notre|la) (région|ville) | local[e]"
  wording:
    - "quand | à quelle heure | en train de | très | beaucoup"
    - "statut | état | puis-je [m'] attendre | consulte[z|r] | jour[née] | penses-tu | n'est-ce pas | pour ma
      (sortie|promenade)"
  also: "et | et pour"
  of_a_thing: "température (du|de la|de l'|des|de mon|de ma) {name}"
  when: "{when:period}"
  place: "(à|en|au|aux|pour|sur|de) {place}"
  any_place: "{place}"
  town: "(à|en|au|aux|pour|sur|de) {name:place} [, {name:region}]"
