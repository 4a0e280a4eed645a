import argparse
from collections.abc import Sequence

from wakeful.cli.options import add_common, add_search, bounded, checked_text, config_from, for_each, texts_from
from wakeful.cli.output import show
from wakeful.cli.reading import Reading
from wakeful.config import language_code
from wakeful.daemon.session.recordings import translate_speech
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.errors import InputError
from wakeful.events import Scored, Translation
from wakeful.models.search.beam import BeamOptions
from wakeful.models.translate.pairs import named_model
from wakeful.models.translate.translator import Candidate
from wakeful.terminal import complain

_ANY_LANGUAGE = "mul"  # ISO 639's code for it


def add_pair_arguments(parser: argparse.ArgumentParser, model_flag: str = "--model", needs_target: bool = True) -> None:
    parser.add_argument(
        "--to", type=language_code, required=needs_target, metavar="L", help="the translation's language, such as de"
    )
    parser.add_argument("--from", dest="source", type=language_code, metavar="L", help="default: en for text")
    parser.add_argument(
        model_flag, dest="translator", metavar="M", help="t5-small, a name such as opus-mt-zh-en, or a folder"
    )


def prepared_pair(registry: ModelRegistry, source: str | None, target: str, model: str | None) -> tuple[str, str]:
    """The languages of a text, with their models chosen and downloaded."""
    if not source and target == "en" and not model:
        raise InputError("The text's language is not detected. Give it with --from, such as --from de.")
    source = source or (_ANY_LANGUAGE if target == "en" else "en")
    if model:
        registry.translator.pairs.chosen[source, target] = named_model(model)
    registry.translator.prepare(source, target)
    return source, target


def search_options(registry: ModelRegistry) -> BeamOptions:
    return BeamOptions(registry.config.speech.beam, registry.config.speech.alpha)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", metavar="TEXT", help="a text, or - for one a line on standard input")
    parser.add_argument("--audio", action="store_true", help="the arguments are recordings, in any language")
    add_pair_arguments(parser)
    parser.add_argument("--speech-model", metavar="M", help="for --audio: tiny, base, small or a Whisper folder")
    add_search(parser)
    parser.add_argument("--best", type=bounded(int, 1, 16), metavar="N", help="show the N best, with their scores")
    add_common(parser)


def _report(arguments: argparse.Namespace, found: Sequence[Candidate], file: str | None) -> None:
    if arguments.json:
        best = tuple(Scored(one.text, round(one.score, 4)) for one in found) if arguments.best else None
        show(Translation(found[0].text, arguments.to, best), as_json=True, file=file)
    elif arguments.best:
        print(*(f"{one.score:7.3f}  {one.text}" for one in found), "", sep="\n")
    else:
        print(found[0].text)
    for sentence in found[0].left_as_is:
        complain(f"{sentence[:80]!r} is left as it is, since the model would drop a word of it.")


def run(arguments: argparse.Namespace) -> int:
    if arguments.beam and (arguments.best or 1) > arguments.beam:
        raise InputError(f"A beam of {arguments.beam} cannot give the {arguments.best} best. Raise --beam.")
    registry = ModelRegistry(config_from(arguments))
    source, target = prepared_pair(
        registry, "en" if arguments.audio else arguments.source, arguments.to, arguments.translator
    )
    options = search_options(registry).for_best(arguments.best or 1)
    to_english = registry.transcriber(arguments.source, task="translate") if arguments.audio else None

    def candidates(given: str, reading: Reading) -> list[Candidate]:
        if not to_english:
            return registry.translator.candidates(checked_text(given), source, target, options)
        if target == "en":
            return translate_speech(to_english.windows(reading), options)
        return registry.translator.candidates(to_english.transcribe(reading).text, source, target, options)

    def translate(_: int, given: str) -> None:
        file, reading = given if to_english else None, Reading(given)
        try:
            _report(arguments, candidates(given, reading), file)
        except InputError:
            _report(arguments, [Candidate("")], file)  # results stay in step with the inputs
            raise
        reading.check()

    return for_each(arguments.inputs if to_english else texts_from(arguments.inputs), translate)
