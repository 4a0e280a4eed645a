"""Speech synthesis.

A Piper voice is driven by the settings in the `.onnx.json` file beside it:

- `inference`: It sets the pace, and how much tone and timing vary.
- `phoneme_type`: With `espeak` the voice gets phonemes, and with `text` letters, with numbers spelled out. Piper's own
  code serves `hebrew`, `pinyin`, `japanese` and `thai`. The last three need an extra of `piper-tts`, which the error
  message names.
- `speaker_id_map`, `default_speaker_id`: They name the speakers, and the one who speaks if none is chosen.
- `vowel_clusters`: These vowels are given as one symbol.

The reading of numbers has these limits:

- An English date such as `4/5/2031` is left as digits, since it may be in April or in May.
- A number agrees with its unit's gender only in German, and for hours, minutes and seconds in French.
- The day of a date is made an ordinal only in English, German, French and Russian.
- A voice of the type `text` makes a pause at a decimal mark, and does not name it.
"""
