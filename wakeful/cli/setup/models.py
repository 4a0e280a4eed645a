import argparse
import contextlib
import json
import shutil

from wakeful.cli.options import add_common, config_from
from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.daemon.session.languages import chosen_pairs, chosen_voices
from wakeful.daemon.session.registry import speech_sources
from wakeful.daemon.session.replies.translation import Replies
from wakeful.daemon.session.speech_choice import PARAKEET, prefers_parakeet, why_too_slow
from wakeful.daemon.session.speech_download import download_parakeet
from wakeful.errors import InputError, ModelError
from wakeful.models.languages.interface import language
from wakeful.models.store.cache import StoredModel, cache_folder, fetch, location
from wakeful.models.store.catalog import CATALOG, Source
from wakeful.models.translate.pairs import Pairs, named_model
from wakeful.models.translate.translator import Translator
from wakeful.models.voice.choices import DEFAULT_VOICES, ESPEAK, voice_source
from wakeful.models.wake.phrases import shipped_names
from wakeful.terminal import complain
from wakeful.yaml_file import suggest


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--download", nargs="*", metavar="NAME", help="fetch these, or all that the config needs")
    parser.add_argument("--repair", action="store_true", help="fetch or convert damaged models again")
    add_common(parser)


def needed_sources(config: Config) -> list[Source]:
    """The models that the config needs, except the reply language's translator, which `Replies.check` fetches."""
    if config.satellite and config.satellite.hub_only:
        return [CATALOG["whisper-base"]]
    names = ["whisper-base", "minilm", f"piper-{config.audio.voice}"]
    if any(code != "en" and language(code).is_readable for code in config.language.heard):
        names.append("multilingual-minilm")
    return [*(CATALOG[name] for name in names if name in CATALOG), *speech_sources(config)]


def _language_sources(config: Config) -> list[Source]:
    """The translators and voices that the config needs. "How do you say" needs T5 whatever the config."""
    heard, replies, pairs = config.language.heard, config.language.all_replies, chosen_pairs(config)
    voices = {code: DEFAULT_VOICES.get(code, ESPEAK) for code in replies if code != "en"} | chosen_voices(config)
    sources = [CATALOG["t5-small"], *pairs.chosen.values(), *filter(None, map(voice_source, voices.values()))]
    for pair in (*(("en", code) for code in replies), *((code, "en") for code in heard)):
        with contextlib.suppress(InputError):
            sources += [leg.model for leg in pairs.route(*pair)]
    return list(dict.fromkeys(sources))


def _named(name: str) -> Source:
    if source := CATALOG.get(name) or voice_source(name.removeprefix("piper-")):
        return source
    if not (name.startswith("opus-mt-") or "/" in name):
        raise InputError(f"There is no model {name!r}. {suggest(name, [*CATALOG])}")
    return named_model(name)


def _state(source: Source) -> str:
    folder = location(source)
    return "not downloaded" if not folder.is_dir() else "ready" if StoredModel(folder).is_intact() else "damaged"


def _fetch(source: Source) -> None:
    if source == PARAKEET and not location(source).is_dir():
        download_parakeet(complain)
    fetch(source)


def _fetch_for_auto() -> None:
    """Wakeful works without Parakeet, so a failure is only told."""
    try:
        if reason := why_too_slow():
            raise ModelError(reason)
        _fetch(PARAKEET)
    except ModelError as error:
        complain(f"Whisper stays in use. {error}")


def run(arguments: argparse.Namespace) -> int:
    config, named = config_from(arguments), [*map(_named, arguments.download or ())]
    needed, optional = needed_sources(config), _language_sources(config)
    optional += [CATALOG["smolvlm"]] if config.cameras else []
    others = [*filter(None, map(voice_source, DEFAULT_VOICES.values())), *Pairs().default_models()]
    kept = [source for source in others if location(source).is_dir()]
    sources = list(dict.fromkeys([*CATALOG.values(), *needed, *optional, *named, *kept]))
    for source in sources if arguments.repair else ():
        if _state(source) == "damaged":
            shutil.rmtree(location(source))
            _fetch(source)
    if arguments.download is not None:
        for source in named or needed:
            _fetch(source)
        for source in () if named else optional:
            try:
                fetch(source)
            except ModelError as error:
                complain(error)
        if not named:  # of those, only the reply language's model is a must
            Replies(config, Translator(chosen_pairs(config))).check()
        if not named and prefers_parakeet(config) and not location(PARAKEET).is_dir():
            _fetch_for_auto()
    rows = [(source.name, source.purpose, _state(source), source.repository, source.licence) for source in sources]
    rows += [(name, "wake phrase", "ready", "shipped", "Apache-2.0") for name in shipped_names()]
    header = ("name", "purpose", "state", "source", "licence")
    if arguments.json:
        for row in rows:
            print(json.dumps({"event": "model", **dict(zip(header, row, strict=True))}))
    else:
        print_table(header, rows)
        print(f"\nThey are kept in {cache_folder()}.")
    return int(any(row[2] == "damaged" for row in rows))
