"""The models that find a config's wake phrases. Each is loaded when first needed."""

from collections.abc import Sequence

from wakeful.config import Config
from wakeful.daemon.session.wake_phrases import PhraseReader
from wakeful.daemon.system.memory import give_back_memory
from wakeful.models.frontend.frames import PhonemeModel
from wakeful.models.lazy import lazy_property
from wakeful.models.speech.whisper.decoder import WhisperDecoder
from wakeful.models.speech.whisper.encoder import SpeechEncoder, whisper_source
from wakeful.models.speech.whisper.head import HEAD_MODEL, PhonemeHead
from wakeful.models.store.cache import fetch
from wakeful.models.wake.detector import PhraseSpotter
from wakeful.models.wake.phrases import Phrase
from wakeful.models.wake.verifier import Verifier, spellings


class WakeRegistry:
    def __init__(self, config: Config) -> None:
        self.config = config

    @lazy_property
    def phoneme_model(self) -> PhonemeModel:
        return PhonemeModel()

    @lazy_property
    def _base_encoder(self) -> SpeechEncoder:
        return SpeechEncoder(fetch(whisper_source(HEAD_MODEL)))

    @lazy_property
    def _base_decoder(self) -> WhisperDecoder:
        return WhisperDecoder(fetch(whisper_source(HEAD_MODEL)))

    @lazy_property
    def _shipped_head(self) -> PhonemeHead:
        return PhonemeHead()

    @lazy_property
    def verifier(self) -> Verifier:
        """Always with the shipped head, for which the wake scores are calibrated."""
        decoder = self._base_decoder
        give_back_memory()  # what loading the decoder has freed, before the encoder adds to it
        return Verifier(self._base_encoder, self._shipped_head, decoder)

    @lazy_property
    def phrase_reader(self) -> PhraseReader:
        return PhraseReader(self.config, lambda: self._base_decoder)

    @lazy_property
    def phrases(self) -> list[Phrase]:
        return self.phrase_reader.configured()

    def phrase_warnings(self) -> list[str]:
        return self.phrase_reader.warnings(self.phrases)

    @lazy_property
    def detector(self) -> PhraseSpotter:
        return PhraseSpotter(self.phrases, self.phoneme_model, self.verifier)

    def lone_detector(self, other_words: Sequence[str] = ()) -> PhraseSpotter:
        """The detector for a process that writes no text, and so can do without the tokenizer's 12 MB."""
        self._base_decoder.release_tokenizer(
            [one for text in (*(phrase.text for phrase in self.phrases), *other_words) for one in spellings(text)]
        )
        return self.detector
