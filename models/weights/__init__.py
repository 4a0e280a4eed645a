"""The weights that ship in the wheel. `scripts/train-shipped-weights.sh` has the command that made each.

- `phoneme-gru.onnx`: The always-on int8 GRU: three layers of 256, with a score for each English sound and one for
  speech every 40 ms.
- `ranker.onnx`: Two layers of 48 that rank the candidates for a wake phrase.
- `ctc-head.onnx`: The int8 CTC head on layers 4 and 6 of whisper-base's encoder.
- `multilingual-head.onnx`: The same head, trained further for requests and wake phrases in other languages.
- `*.safetensors`: The GRU's and the English head's float16 originals, for further training and for checking the export.
- `talker.onnx`: An LSTM of 128 that runs during a request. Every 40 ms it scores whether the person who said the wake
  phrase is speaking, and whether they sound finished.
- `chance-levels.npy`: How well other speech fits any string of sounds by chance.
- `padding-utterance.npy`: The synthesized utterance from which Whisper's padding states are kept.
- `*.wake`: Models for "jarvis", "alexa", "computer" and "hey wakeful".
- `intent-tagger.onnx`: The int8 intent and slot model of the built-in skills: two convolution blocks of 128 over
  MiniLM's word vectors. Its metadata holds the format's version (1), the intents and their slots.
- `multilingual-tagger.onnx`: The same for German, French and Spanish, over the multilingual encoder's word vectors.
- `tone.onnx`: The int8 GRU of 64 behind tone, over MiniLM's word vectors. Its metadata holds the format's version (1).

A `.wake` file is a zip of `gru.onnx` and `phrase.json`, which holds the format's version (1), the phrase, its sounds,
the window, the threshold and the training figures.
"""

from pathlib import Path

FOLDER = Path(__file__).parent
PHONEME_GRU = FOLDER / "phoneme-gru.onnx"
CTC_HEAD = FOLDER / "ctc-head.onnx"
MULTILINGUAL_HEAD = FOLDER / "multilingual-head.onnx"
PADDING_UTTERANCE = FOLDER / "padding-utterance.npy"
CHANCE_LEVELS = FOLDER / "chance-levels.npy"
RANKER = FOLDER / "ranker.onnx"
TONE = FOLDER / "tone.onnx"
INTENT_TAGGER = FOLDER / "intent-tagger.onnx"
MULTILINGUAL_TAGGER = FOLDER / "multilingual-tagger.onnx"
WORDING = FOLDER / "wording.json"
TALKER = FOLDER / "talker.onnx"
CALIBRATION = FOLDER / "calibration.json"
