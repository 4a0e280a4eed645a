version: 1
intents:
  Calculate:
    effect: answers
    may: calculate equals remainder
    flags: remainder
    frames:
      - sum
      - sharing
      - {needs: "[also] remainder", after: Calculate}
      - help_with_maths
      # With `sum` here too, the "one" of "one plus two" is never taken for a filler.
      - {needs: "[also] sum|further_sum", after: Calculate ConvertUnits}
  ConvertUnits:
    effect: answers
    may: convert equals
    frames:
      - conversion
      - source target
      - unit target
      - convert source
      - {needs: "[also] target", after: ConvertUnits}
      - {needs: also source|amount|bare_target, after: ConvertUnits}
      - {needs: target|bare_target, asked: target}
      - {needs: source, asked: expression}
  Spell:
    effect: answers
    unless: rhyme
    frames:
      - spell_what
      - spell [example]
      - {needs: another_word, after: Spell}
      - {needs: word, asked: word}
