version: 1
intents:
  DefineWord:
    effect: answers
    may: school ask
    flags: thing
    frames:
      - meaning
      - which_meaning|its_meaning
      - {needs: thing, last_resort: true}
      - {needs: its_meaning, after: DefineWord GetSynonyms GetOpposite Spell}
      - {needs: another_word, after: DefineWord}
      - {needs: word, asked: word}
  GetSynonyms:
    effect: answers
    may: school ask
    frames:
      - synonym
      - {needs: its_synonym, after: DefineWord GetSynonyms GetOpposite Spell}
      - {needs: another_word, after: GetSynonyms}
      - {needs: word, asked: word}
  GetOpposite:
    effect: answers
    may: school ask
    frames:
      - opposite
      - {needs: its_opposite, after: DefineWord GetSynonyms GetOpposite Spell}
      - {needs: another_word, after: GetOpposite}
      - {needs: word, asked: word}
  GetCapital:
    effect: answers
    may: school ask called
    several: place
    frames:
      - capital|guess region
      - capital_of_unknown
      - {needs: also region, after: GetCapital}
  GetCountryOfCapital:
    effect: answers
    may: school ask
    frames:
      - which_country capital city
  GetAge:
    effect: answers
    may: school ask someone
    frames:
      - how_old born [then]
      - when_born birth aged
