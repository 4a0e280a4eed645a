"""Spotting wake phrases.

A cheap search runs all the time and proposes candidates. A costly verifier decides on a few of them.

1. The phoneme model is an int8 GRU that scores every English phoneme each 40 ms. Its input is relative to the recent
   peak, so the level does not matter, and it was trained with its state running on. An energy gate lets it rest once
   that peak has faded and the level has stayed within 1.5 dB for 3 s. It rests half a second behind the audio, so that
   it can catch up without losing the start of the next word.
2. The phrase search sums the probability of every way in which the recent scores could spell each phrase. That sum is
   compared with the level that other speech reaches by chance, which is predicted from the phrase's phonemes. So one
   threshold serves every phrase.
3. The ranker is a small network that says how much a candidate sounds like a call. It weighs the fit of the phonemes,
   their pace, and the speech and loudness just before and after them. Most chance fits lie inside other words.
4. The rate limiter bounds the cost, however many phrases there are. In a quiet room nearly every candidate is verified.
   During long talk it raises the rank that a candidate needs, until the verifier rejects about 30 an hour. It also
   raises the odds that a candidate needs to be ranked at all, if there are over 2,000 an hour. The price is a few more
   misses amid talk.
5. The verifier gives the last second or two to Whisper's encoder. Its score is a weighted sum of how well the phonemes
   fit, how likely a word is to begin and end there, the decoder's odds for the written phrase, and the phrase's rarity.
   A phrase that is given in IPA may also pass without the decoder. Where the phonemes fit very badly, the decoder is
   asked only in a quiet room or for a candidate that ranks very high, and can then pass a name that it hears clearly.
   The verifier refuses half a phrase, and the start of a longer word. To tell the latter, it waits 0.6 s when speech
   runs straight on.
6. A trained phrase adds the score of its own small GRU, which reads the same encoding.

The weights of these terms are fitted by logistic regression, as part of the calibration. The default threshold aims at
0.35 false wakes in an hour of talk, if 140 of its candidates are verified. Unbroken talk gives fewer, because the rate
limiter then admits fewer.

The GRU costs about a third less for each step when it takes several steps of 80 ms together, and its scores are the
same. So every stream takes up to eight at once if it is given that much.
"""
