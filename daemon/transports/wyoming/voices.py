"""The voices on offer. A client can choose among them, but can never start a download."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from wakeful.config import VOICES, Config, language_code
from wakeful.daemon.session.languages import chosen_voices
from wakeful.errors import InputError, ModelError
from wakeful.models.store.cache import location
from wakeful.models.voice.choices import DEFAULT_VOICES, ESPEAK, split_speaker, voice_source
from wakeful.models.voice.piper import PiperVoice
from wakeful.models.voice.speaking import Voice, language_of
from wakeful.models.voice.voice_files import read_settings
from wakeful.yaml_file import suggest

# Each takes some 100 MB. The configured one outlives a reload, and only the last of the others stays loaded.
_own_piper = lru_cache(maxsize=1)(PiperVoice)
_other_piper = lru_cache(maxsize=1)(PiperVoice)


@dataclass(frozen=True)
class Offer:
    language: str
    voice: str  # a name, a file or espeak-ng

    @property
    def name(self) -> str:
        name = Path(split_speaker(self.voice)[0]).name.removesuffix(".onnx")
        return f"espeak-{self.language}" if self.voice == ESPEAK else name

    @property
    def speakers(self) -> list[str]:
        """The names of the voice's speakers. None are known if it is not on disk yet, or is damaged."""
        if self.voice == ESPEAK or (voice_source(self.voice) and not self.is_downloaded):
            return []
        try:
            return [*read_settings(self.voice).speaker_id_map]
        except ModelError:
            return []

    @property
    def is_downloaded(self) -> bool:
        return bool((source := voice_source(self.voice)) and location(source).is_dir())


class Voices:
    def __init__(self, config: Config) -> None:
        """The configured voice comes first, then those of the config's languages, then any others on disk."""
        self._piper = _own_piper(config.audio.voice)
        self._own = Offer(language_of(self._piper), config.audio.voice)
        chosen = chosen_voices(config)
        languages = sorted({*config.language.heard, *config.language.all_replies} - {self._own.language} | {*chosen})
        configured = [Offer(one, chosen.get(one) or DEFAULT_VOICES.get(one, ESPEAK)) for one in languages]
        known = [*(Offer("en", name) for name in VOICES), *(Offer(*one) for one in DEFAULT_VOICES.items())]
        offers = [self._own, *configured, *(offer for offer in known if offer.is_downloaded)]
        self.offers = {offer.name: offer for offer in offers}

    def choose(self, name: str | None, language: str | None) -> Offer:
        if name:
            if name not in self.offers:
                raise InputError(f"There is no voice {name[:80]!r}. {suggest(name[:80], [*self.offers])}")
            return self.offers[name]
        code = language_code(language) if language else self._own.language
        if not (code.isascii() and code.isalpha() and len(code) <= 3):
            raise InputError(f"{code[:80]!r} is no language. Use a code such as en, de or fr.")
        return next((offer for offer in self.offers.values() if offer.language == code), Offer(code, ESPEAK))

    def load(self, offer: Offer, speaker: str | None = None) -> Voice:
        if offer.voice == ESPEAK:
            return Voice(self._piper, {offer.language: ESPEAK})
        return Voice(self._piper if offer == self._own else _other_piper(offer.voice), speaker=speaker)
