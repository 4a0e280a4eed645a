"""What the config's `wake` section asks to be listened for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wakeful.config import Config, PhraseConfig
from wakeful.errors import InputError
from wakeful.models.speech.languages import check_language
from wakeful.models.speech.whisper.decoder import WhisperDecoder
from wakeful.models.wake import phrases
from wakeful.models.wake.phrases import Phrase
from wakeful.models.wake.weakness import unheard_in, weakness


@dataclass(frozen=True)
class PhraseReader:
    config: Config
    decoder: Callable[[], WhisperDecoder]  # an English phrase is read without it

    def typed(self, text: str, sounds: Sequence[str], sensitivity: float, code: str | None) -> Phrase:
        if not code:
            return phrases.phrase_in_either(text, sounds, sensitivity, self.config.language.first_heard)
        if code != "en":
            check_language(code, self.decoder().languages)
        return phrases.typed_phrase(text, sounds, sensitivity, code)

    def _entry(self, entry: PhraseConfig) -> Phrase:
        sensitivity = self.config.wake.sensitivity if entry.sensitivity is None else entry.sensitivity
        if not entry.sounds and entry.language in (None, "en") and (model := phrases.shipped_model(entry.text)):
            return phrases.trained_phrase(model, sensitivity)
        return self.typed(entry.text, entry.sounds, sensitivity, entry.language)

    def configured(self) -> list[Phrase]:
        wake, found = self.config.wake, []
        if wake.phrases is None and not wake.models:
            return [phrases.trained_phrase(phrases.DEFAULT_PHRASE, wake.sensitivity)]
        for index, entry in enumerate(wake.phrases or []):
            try:
                found.append(replace(self._entry(entry), sets_language=bool(entry.language)))
            except InputError as error:
                raise self.config.error(("wake", "phrases", index), str(error)) from error
        found += [phrases.trained_phrase(phrases.find_model(model), wake.sensitivity) for model in wake.models]
        if not found:
            raise self.config.error(("wake", "phrases"), "nothing would wake it. Add a phrase or a model.")
        return found

    def warnings(self, chosen: Sequence[Phrase]) -> list[str]:
        weak = (weakness(phrase, self.decoder()) for phrase in chosen)
        unheard = (unheard_in(entry.text, entry.sounds) for entry in self.config.wake.phrases or [])
        return list(filter(None, (*weak, *unheard)))
