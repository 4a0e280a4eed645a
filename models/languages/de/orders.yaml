# These words are model-written. en/orders.yaml explains the keys.
version: 1
talking_verbs: >-
  erklär erkläre beschreib beschreibe erzähl erzähle sag sage schreib schreibe nenn nenne definiere empfiehl schlag
  schlage fass fasse vergleiche übersetze buchstabiere erfinde dichte sing singe rate denk denke reime
acting_verbs: >-
  schalt schalte schalten dreh drehe dimm dimme dimmen erhöhe senke ändere ändern bestell bestelle bestellen kauf
  kaufe kaufen buche buchen bezahle bezahlen erinnere weck wecke koch koche kochen brühe zubereiten putz putze putzen
  reinige reinigen saug sauge saugen staubsaugen lade aufladen heiz heize heizen vorheizen kühle gieß gieße gießen
  füttere füttern
before_the_verb: nicht nie niemals du sollst musst darfst nein ja doch bloß
listener: du
speaker: mir uns
definite_articles: der die das den mein meine meinen unser unsere unseren
contrasts: aber sondern also
verb_may_end: true
