import argparse
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from wakeful.cli.options import add_common, checked_text, config_from, for_each, texts_from
from wakeful.cli.output import describe, show
from wakeful.cli.reading import Reading
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.languages import to_english
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.daemon.session.stream import clock_from
from wakeful.daemon.system.memory import without_collection
from wakeful.errors import InputError
from wakeful.models.intents.context import Context
from wakeful.models.intents.matcher import MAX_REQUEST_CHARACTERS
from wakeful.models.intents.sentences.files import code_of
from wakeful.models.intents.understanding import Understanding
from wakeful.models.speech.engine import Decoding


def _moment(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is no date and time. Write it as 2027-03-10T07:30.") from None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", metavar="TEXT", help="a request, or - for one a line on standard input")
    parser.add_argument("--audio", action="store_true", help="the arguments are recordings")
    parser.add_argument(
        "--intents", type=Path, action="append", metavar="F", help="use this file alone; may be repeated"
    )
    parser.add_argument("--now", type=_moment, metavar="TIME", help="as if it were then, such as 2027-03-10T07:30")
    add_common(parser)


def _explain(command: Understanding, file: str | None) -> None:
    print(f"{f'{file}: ' if file else ''}{command.text or '(nothing)'}\n  {describe(command.event())}")
    for role in command.roles:
        values = "".join(f", {name} = {value}" for name, value in role.values)
        print(f"    {role.words!r}: {role.name}{values}")
    if command.reason:
        print(f"  because {command.reason}")
    if command.runners_up:
        print(f"  nearest by cosine: {', '.join(f'{name} {cosine:.2f}' for name, cosine in command.runners_up)}")


def _noting(windows: Iterable[tuple[float, Decoding]], noted: list[Decoding]) -> Iterator[tuple[float, Decoding]]:
    for start_s, window in windows:
        noted.append(window)
        yield start_s, window


def run(arguments: argparse.Namespace) -> int:
    registry = ModelRegistry(config_from(arguments), built_in_intents=not arguments.intents)
    with without_collection():
        matcher, codes = registry.matcher, registry.config.language.heard
    if arguments.intents and codes == ["en"]:  # the files alone say what is spoken
        codes = [code_of(registry.libraries[0])]
    transcriber = registry.transcriber(codes[0], registry.grammar_in(codes[0])) if arguments.audio else None
    if transcriber and codes[1:]:
        transcriber = replace(transcriber, grammars={code: registry.grammar_in(code) for code in codes})

    skills = RoomSkills(registry, clock := clock_from(arguments.now, lambda: 0))
    context = Context(clock.now().date(), clock.zone_name(), situation=skills.situation())

    def in_language(text: str, code: str | None) -> list[Understanding]:
        return matcher.understand(text, context, code)

    def report(commands: list[Understanding], index: int, file: str | None) -> None:
        for command in commands:
            if arguments.json:
                show(command.event(index), as_json=True, file=file)
            else:
                _explain(command, file)

    def understand(index: int, given: str) -> None:
        file, text = given if transcriber else None, given
        speech: list[Decoding] = []
        readings, language = None, codes[0] if transcriber else matcher.language_of(text, codes)
        if transcriber:
            reading = Reading(given)
            transcript = transcriber.read(_noting(transcriber.windows(reading), speech), MAX_REQUEST_CHARACTERS)
            text, readings, language = transcript.text, transcript.readings, transcript.language
            reading.check()
        fits = len(text) <= MAX_REQUEST_CHARACTERS  # typed text past the limit is an error, and speech a refusal
        try:
            translate = to_english(registry.translator, language, text, speech)
            heard = Heard(
                checked_text(text), language, translate if registry.needs_translation(language) else None, readings
            )
            commands = heard.commands(in_language) if transcriber or fits else in_language(text, None)
            report(
                [
                    decided if arguments.intents else skills.resolve(decided)
                    for decided in map(registry.policy.decide, commands)
                ],
                index,
                file,
            )
        except InputError:
            if arguments.json:  # results stay in step with the inputs
                report([Understanding("")], index, file)
            raise

    return for_each(arguments.inputs if transcriber else texts_from(arguments.inputs), understand)
