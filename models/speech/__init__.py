"""Speech recognition.

Parakeet, the second model, is described in its own folder. This is how Whisper is used.

Whisper's encoder turns audio into vectors, and its decoder writes text from them, a piece at a time. Our CTC head is a
small network that reads the same vectors and scores every phoneme at every moment, which is much faster than decoding.

A request from across a room is first dereverberated, by weighted prediction error. In each frequency band, a linear
filter predicts the present sound from the quarter of a second before it. What it can predict is the room's echo, and is
subtracted. The filter is fitted to the request itself, so nothing is trained. If it predicts little, the talker is near
the microphone, and the audio is left as it is. Plain transcripts and wake phrases are not dereverberated.

Whisper expects 30 s of audio, most of it silent padding. Wakeful encodes only the speech. In the padding's place, the
encoder sees 80 fixed vectors, which were made by clustering the padding's states when the model was converted.

The grammar is the set of sentences that the user's and the skills' templates allow. A prefix beam search finds those
that best fit the CTC head's scores. The grammar is a network of tries that is built only where the search walks. It
also allows "um", "and" and the like before a command.

The search only proposes. What was said is decided among readings, which are whole texts with a probability each:

- The grammar's best sentences: One search over the head's scores, and one with the decoder's phonemes mixed in. A
  wildcard takes those of the decoder's words that the sentence's own words do not account for.
- Free speech: The decoder's best two transcripts.
- Splices: The best sentence, with the decoder's own words at one place where the two differ.
- Near neighbours: The best sentence and the transcript, with one word turned into its opposite, or "fifteen" into
  "fifty".

The head and the decoder both score every candidate. A very small network turns those scores, and the ways in which a
candidate departs from the transcript, into probabilities. What they lack of 1 is the chance that none was said. A quick
pass comes first, over the sentences and their neighbours alone. If it makes one sentence 98% certain, the free
transcript is never made.

That network favours the grammar's sentences, which rescues names that the decoder cannot spell. In two cases one word
decides what is done, and the favour is withdrawn. If the transcript differs from a sentence only in the action, a
number or a word such as "don't", fitted weights settle the contest between the two. Between "unlock" and "um, lock" the
head alone decides, because Whisper was taught to leave hesitations out. The doubt that always stays there is chosen and
not fitted, as are the confidences that acting needs.

A request in another language goes the same way, with a multilingual head and a calibration of its own. Where several
languages are heard, the decoder chooses one. If it is in doubt, a whole sentence in one of their grammars settles it.

Where a recording's language is to be detected, the first stretch of speech decides it. `language.heard` starts about
seven to one ahead, since an accent or a short clip leaves Whisper in doubt. A later stretch changes the language if
Whisper gives another one more than half of the probability, and twenty times that of the last one.

There is no text unless the head hears phonemes. The decoder may not repeat itself for long, and in English it may
neither stop far short of the number of phonemes that the head heard nor go far beyond it.

Given several speakers in one window, Whisper may drop a sentence or repeat one. So a recording is cut at its pauses
into windows of a sentence or two. The text of each is then checked against the voice activity and against the phonemes
that the CTC head heard. If it leaves out 0.7 s of speech, or holds much more than was heard, the window is cut in two
and decoded again.
"""
