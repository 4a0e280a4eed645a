"""What the config's `language` section asks of the models."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from hassil import Intents

from wakeful.config import Config
from wakeful.errors import InputError, ModelError, WakefulError
from wakeful.models.intents.sentences.files import code_of, load_intents
from wakeful.models.intents.sentences.room_context import supply_room
from wakeful.models.intents.sentences.schema import IntentsFile
from wakeful.models.intents.sentences.spoken_names import add_spoken_names, text_lists
from wakeful.models.speech.engine import Decoding
from wakeful.models.translate.pairs import Pairs, named_model
from wakeful.models.translate.translator import Translator
from wakeful.models.voice.choices import checked_voice
from wakeful.yaml_file import YamlFile


def chosen_pairs(config: Config) -> Pairs:
    chosen = {}
    for pair, name in config.language.models.items():
        at = ("language", "models", pair)
        if not (languages := re.fullmatch(r"([a-z]{2,3})-([a-z]{2,3})", pair.lower())):
            raise config.error(at, "this is no pair of languages. Write it like zh-en.")
        try:
            chosen[languages[1], languages[2]] = named_model(name, config.folder)
        except WakefulError as error:
            raise config.error(at, str(error)) from error
    return Pairs(chosen)


def chosen_voices(config: Config) -> dict[str, str]:
    voices = {}
    for language, name in config.language.voices.items():
        try:
            voices[language] = checked_voice(name, config.folder)
        except WakefulError as error:
            raise config.error(("language", "voices", language), str(error)) from error
    return voices


def own_libraries(config: Config) -> list[Intents]:
    """The user's files. Where another language is heard, its files may stand beside English ones, and outrank them."""
    by_language: dict[str, list[Path]] = {}
    for path in config.intents:
        is_mixed = config.language.heard != ["en"] and len(config.intents) > 1
        language = code_of(YamlFile(path).validate(IntentsFile)) if is_mixed else "en"
        by_language.setdefault(language, []).append(path)
    # Beside Home Assistant's sentences, a file may only add to its lists.
    may_be_empty = bool(config.home_assistant)
    libraries = [load_intents(by_language[one], may_be_empty) for one in sorted(by_language, key="en".__eq__)]
    for intents in libraries:
        for slot_list in text_lists(intents) if intents.language.startswith("en") else ():
            add_spoken_names(slot_list)
        if config.room:
            supply_room(intents, config.room)
    return libraries


def to_english(translator: Translator, language: str, text: str, speech: Sequence[Decoding] = ()) -> Callable[[], str]:
    """A request's translation, made only if it is needed: by a text model, or for want of one by Whisper."""

    def translate() -> str:
        try:
            return translator.translate(text, language, "en")
        except (InputError, ModelError):
            if not speech:
                raise
        return " ".join(window.translated().recognize().text for window in speech)

    return translate
