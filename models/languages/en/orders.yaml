# Words that tell an order from talk. A language that puts an order's verb last also has `verb_may_end: true`.
version: 1
# An order that starts with one of these asks only for words.
talking_verbs: >-
  explain describe tell write name list define suggest recommend summarize summarise compare translate spell teach
  imagine pretend invent compose recite sing guess think talk rhyme
# These act on the world, though the lexicon gives them no sense of their own.
acting_verbs: >-
  turn switch toggle set adjust dim brighten raise lower increase decrease boost flip flick power order buy book pay
  remind schedule wake email post brew prepare clean vacuum charge heat preheat warm cool water feed
before_the_verb: do not never ever you dare should must shall need to no yes yeah stop quit just
# Before another verb, these make an order of it.
quitting_verbs: stop quit
listener: you
# After a verb such as "give", these show that words are wanted.
speaker: me us
definite_articles: the my our
# These part two clauses, as the lexicon's `joints` do.
contrasts: but
