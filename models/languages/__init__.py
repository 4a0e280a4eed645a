"""The languages, each as a folder of data. `docs/development.md` lists the files.

Each language has a lexicon, in its own words. It sorts small words into classes, such as fillers, negations and
conditions, and gives verbs and nouns a sense. Senses have the same names in every language: "einschalten", "allume" and
"turn on" all mean `on`. A rewording fits a sentence if their senses agree and no word is left over, so a negation, a
condition or an unknown word stops a command in any language. For the same reason, a German request can fit an English
sample for Home Assistant.

List each form of a verb that gives an order. Any other form with the same stem is taken for a report, so "ferme" closes
a door and "fermé" does not. A request may leave accents out.

In `formats.yaml`, the keys `time`, `whole_hour`, `date` and `first_of_month` hold CLDR patterns. `before_one_oclock`
maps the words before a time to their singular.
"""
