"""The short utterance from whose full window Whisper's padding states are kept."""

import numpy as np

from wakeful.models import weights
from wakeful.models.frontend.features import mel_power
from wakeful.models.phonemes import espeak_sentences
from wakeful.models.speech.whisper.padding import FRAMES_PER_STATE, PADDING_START_STATE
from wakeful.models.voice.piper import PiperVoice, to_pipeline_rate

if __name__ == "__main__":
    voice = PiperVoice("john")
    speech = to_pipeline_rate(voice.speak_ipa(espeak_sentences("That is all for now.")[0], variation=0), voice.rate_hz)
    hiss = np.random.default_rng(0).normal(0, 0.003 * speech.std(), len(speech)).astype(np.float32)
    np.save(weights.PADDING_UTTERANCE, mel_power(speech + hiss)[: PADDING_START_STATE * FRAMES_PER_STATE])
