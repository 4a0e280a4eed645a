"""From text to intent.

Take "Could you remind me to leave half an hour before 4 pm?". It passes these stages, in any of the six languages.
`wakeful understand` prints the role that each word ends up with.

1. `models/languages/words.py` cuts it into words and marks, each with its place in the text.
2. `models/entities` finds every span that can have a value. "Half an hour" is a duration, "4 pm" is a time, and a rule
   joins the two into 15:30. Rival meanings all stay.
3. `frames/phrases.py` finds the skills' phrases: "remind me", the task "to leave", the time, and many that will lose.
4. `frames/matcher.py` finds the frames, which are intents whose phrases are all there. Some count only in a context,
   such as while a timer runs.
5. `frames/coverage.py` gives each word one role: a phrase of the frame, politeness such as "could you", or a filler.
   The cover with the least free text wins. If a word has no role, the dialogue asks about it and keeps the rest.

Free text never cuts an entity in two, and never ends in a piece of the time beside it. So the task cannot be "leave
half an hour before". The entities' rules are data in each language's folder, and one chart parser runs them. Whole
numbers come from text2num. The date libraries ovos-date-parser and dateparser are not used, because each read under 40%
of the benchmark's times rightly.

What no frame covers goes to the trained model in `learned/`, a small int8 network on MiniLM's word vectors. It proposes
an intent, and marks slots such as an artist. Its proposal passes the same coverage check, in which a word may also be
one with which the training requests say that intent. A time, a number or a negation is never such a word.

The user's own sentences and Home Assistant's outrank the frames. hassil matches them word for word (`sentences/`). A
template that could match one text in very many ways is walked by `ambiguous.py` instead, which merges those ways.
Failing that, MiniLM finds the nearest samples of the templates, and the aligner in `rewording/` compares the request
with each, word by word. It fits only if every word is a slot's value, a filler, or means what a word of the template
means. So "not", "tomorrow" or an unknown device is left over, and nothing is done. Synonyms, opposites and fillers come
from the language's lexicon, and from the verbs and forms of address that were learned from MASSIVE's requests. An
unknown verb gets at most a question, because embeddings place a verb's opposite as near as its synonym. Intents given
as open examples go to kernel ridge regression on the same embeddings and on shared words. Languages other than English
use a multilingual encoder. The matcher sees only the `Embedder` protocol, so averaged word vectors can take MiniLM's
place. The daemon imports `models/words` only if the config asks for those or for `{tone}`.

A request may hold more than one command, so `utterance/` looks at all of it before anything is done. A closing "stop"
or "never mind" withdraws it. After "no", "sorry" or "uh", a name replaces a name, a number replaces a number, and a
whole command replaces the one before. Any other clause must be a command too, or a harmless aside, such as "it's dark".
After "and" it may borrow the verb before it, as in "cancel my alarm and my timer". An aside must be a whole statement
with no hedge, time or quotation, and a classifier on its embedding must find it harmless. If the classifier doubts a
statement that runs on from a skill's command, the dialogue asks whether to leave it out.

Every reading is understood, and readings with the same intent and slots add up. An intent's confidence is that sum,
times the matcher's confidence in the wording, which is 1 for an exact match. Typed text has one reading, and it is
certain. `interpretation.py` then decides whether to act, ask or refuse. It also asks whenever the opposite command has
a probability of over 0.04.
"""
