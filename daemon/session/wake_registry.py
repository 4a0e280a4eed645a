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
from wakeful.models.store.mapped import MappedModel
from wakeful.models.wake.detector import PhraseSpotter
from wakeful.models.wake.phrases import Phrase
from wakeful.models.wake.verifier import Verifier, spellings


class WakeRegistry:
    _is_frugal = True  # Whisper only verifies here, which is seldom

    def __init__(self, config: Config) -> None:
        self.config = config

    @lazy_property
    def phoneme_model(self) -> PhonemeModel:
        return PhonemeModel()

    def _base(self) -> MappedModel:
        return MappedModel(fetch(whisper_source(HEAD_MODEL)).folder, self._is_frugal)

    @lazy_property
    def _base_encoder(self) -> SpeechEncoder:
        return SpeechEncoder(self._base())

    @lazy_property
    def _base_decoder(self) -> WhisperDecoder:
        return WhisperDecoder(self._base())

    @lazy_property
    def _shipped_head(self) -> PhonemeHead:
        return PhonemeHead()

    @lazy_property
    def verifier(self) -> Verifier:
        """Always with the shipped head, for which the wake scores are calibrated."""
        return Verifier(self._base_encoder, self._shipped_head, self._base_decoder)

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
        give_back_memory()
        return self.detector
