"""NVIDIA's Parakeet TDT: its conversion, its networks, and the searches through what they score.

Its encoder gives a state for each 80 ms, and its decoder is a transducer: at each state it writes a piece of a word or
nothing, and says how many states to move on.

Both models are a `Recognizer` (`models/speech/recognizer.py`), which has three operations: it transcribes, searches a
grammar, and scores texts. The candidates and their evidence are made once for both, in `models/speech/readings/`.

Whisper still decides whether there is speech, whether the request is over and which language it is in. It also gives
the partial texts and translations. If its quick pass finds one sentence all but certain, Parakeet never runs, so a
clear command is as fast as without it. Parakeet writes free speech, recordings and captions. If it writes nothing where
the head heard speech, Whisper's words stand in. In every other case, both decide which sentence was said.

Parakeet gets a request dereverberated, from where the talker begins, but other voices are not turned down for it. It
knows letters and no phonemes. So the same grammar is built again with letters, and a beam search allows only the pieces
that continue one of its sentences. It ignores case, spaces and punctuation, and takes a number in digits or in words. A
text is scored in the same way, as a grammar of one sentence. The head proposes sentences too, which finds the names
that Parakeet cannot spell. Wildcards are filled from Parakeet's transcript.

Parakeet, the head and Whisper's decoder each score every candidate, and a small network of its own weighs them. Here
the contests over one deciding word are among that network's inputs, so their weights are fitted and no bound is chosen.

The names that the skills report, such as those of running timers, are favoured in the transcript. A name replaces words
that sound like it, unless Parakeet finds those words over fifty times as likely. That prior is chosen, not fitted.
Numbers and the lexicon's words are never replaced.

It knows Bulgarian, Croatian, Czech, Danish, Dutch, English, Estonian, Finnish, French, German, Greek, Hungarian,
Italian, Latvian, Lithuanian, Maltese, Polish, Portuguese, Romanian, Russian, Slovak, Slovenian, Spanish, Swedish and
Ukrainian. Whisper hears the other languages, and translates. `speech.beam` and `speech.alpha` apply only to Whisper.
"""
