"""The weights that ship in the wheel. docs/training.md has the command that made each."""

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
