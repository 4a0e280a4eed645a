# These phrases are model-written.
version: 1
phrases:
  the: "le | la | les | l' | un | une | des | mon | ma | mes"
  abilities: >-
    (que|qu'est-ce que) <can> faire [d'autre] | <can> faire quoi [d'autre] | ce que <can> faire | (que|qu'est-ce
    que|ce que) <may> [te|vous] (demander|dire) [d'autre] | <may> [te|vous] (demander|dire) quoi | (que|qu'est-ce que)
    (comprends-tu|tu comprends) | à quoi (sers-tu|tu sers) | tu sers à quoi | de quoi (es-tu|tu es) capable |
    (comment|en quoi) [est-ce que] (peux-tu|tu peux|pouvez-vous) (m'|nous) aider | quelles sont (tes|vos) <kinds> |
    quelles <kinds> (connais-tu|comprends-tu|tu connais|tu comprends) | comment (tu marches|tu fonctionnes|t'utiliser)
    | donne-moi (un exemple|des exemples)
  can: "(sais|peux)-tu | tu (sais|peux) | (savez|pouvez)-vous | vous (savez|pouvez)"
  may: "puis-je | je peux | peut-on"
  kinds: "commandes | fonctions | fonctionnalités | compétences | capacités"
  help: "[j'ai besoin d'|de l'] aide | aide[z]-(moi|nous) | m'aider"
  about: "sur | avec | pour | à propos (de|du|des) | concernant"
  help_with: "aide sur [<the>] {text:topic}"
  how: >-
    comment [[est-ce que] je (peux|fais pour)|faire pour|puis-je]
    (utiliser|mettre|régler|créer|lancer|programmer|annuler|changer|écouter) | comment on
    (utilise|met|règle|crée|lance)
  works: "marche[nt] | fonctionne[nt]"
  also: "et [pour|sur|avec]"
  topic:
    - {"[<the>] (alarme[s]|réveil[s])": {topic: alarms}}
    - {"[<the>] (bases)": {topic: basics}}
    - {"[<the>] (calcul[s]|calculatrice|conversions)": {topic: calculator}}
    - {"[<the>] (heure|horloge|date)": {topic: clock}}
    - {"[<the>] (traduction[s]|interprète|traducteur)": {topic: interpreter}}
    - {"[<the>] (calendrier|agenda)": {topic: calendar}}
    - {"[<the>] (jeux|dés)": {topic: games}}
    - {"[<the>] (devoirs)": {topic: homework}}
    - {"[<the>] (cuisine)": {topic: kitchen}}
    - {"[<the>] (chronomètre)": {topic: stopwatch}}
    - {"[<the>] (liste[s] [de courses])": {topic: lists}}
    - {"[<the>] (musique|radio)": {topic: media}}
    - {"[<the>] (bruit blanc)": {topic: noise}}
    - {"[<the>] (débit)": {topic: pace}}
    - {"[<the>] (calme|ne pas déranger)": {topic: quiet}}
    - {"[<the>] (rappel[s])": {topic: reminders}}
    - {"[<the>] (routine[s])": {topic: routines}}
    - {"[<the>] (minuteur[s]|minuterie[s])": {topic: timers}}
    - {"[<the>] (annulation|corrections)": {topic: undo}}
    - {"[<the>] (volume)": {topic: volume}}
    - {"[<the>] (météo)": {topic: weather}}
    - {"[<the>] (image[s]|caméra[s])": {topic: pictures}}
    - {"[<the>] (conversation|discussion)": {topic: chat}}
    - {"[<the>] (commandes (programmées|différées))": {topic: delayed}}
    - "[<the>] {skill_names:topic}"
  how_does: "comment [ça]"
