import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from wakeful.cli.options import add_common, add_files, add_speech_model, add_words, config_from, for_each, words_from
from wakeful.cli.reading import Reading
from wakeful.cli.speech.subtitles import subtitles
from wakeful.config import language_code
from wakeful.daemon.audio.files import STANDARD_INPUT
from wakeful.daemon.session.library import Transcriber
from wakeful.daemon.session.recordings import joint_for, timed_words
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.errors import InputError
from wakeful.events import Partial, Word
from wakeful.models.speech.engine import Decoding, Recognition
from wakeful.terminal import printable
from wakeful.whole_files import write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser, "*")
    parser.add_argument(
        "--live", action="store_true", help="give captions as it hears; with no FILE, of the microphone"
    )
    parser.add_argument("--playing", action="store_true", help="with --live: caption what this machine is playing")
    add_words(parser)
    parser.add_argument("--language", type=language_code, metavar="L", help="such as en or de (default: detected)")
    parser.add_argument("--format", choices=("text", "json", "srt", "vtt"), default="text", help="default: text")
    parser.add_argument("--out-dir", type=Path, metavar="DIR", help="write one file there for each recording")
    add_speech_model(parser)
    add_common(parser)


def _destinations(files: list[str], folder: Path, kind: str) -> list[Path]:
    paths = [folder / f"{Path(file).stem.strip('-') or 'stdin'}.{kind.replace('text', 'txt')}" for file in files]
    taken: set[Path] = set()
    for path in paths:
        if path in taken or path.exists():
            raise InputError(f"{path} would be overwritten. Move it away, or use another --out-dir or name.")
        taken.add(path)
    folder.mkdir(parents=True, exist_ok=True)
    return paths


def _check_live(arguments: argparse.Namespace, kind: str) -> None:
    if not arguments.live and (arguments.playing or not arguments.files):
        raise InputError("Give a recording, or add --live to caption the microphone or what is playing.")
    if arguments.live and (len(arguments.files) + arguments.playing > 1 or arguments.out_dir or kind in ("srt", "vtt")):
        raise InputError("--live takes one source, and prints text or JSON. Remove the other sources and formats.")
    if arguments.raw and not arguments.files:
        raise InputError("--raw describes a file or a pipe. Give one, such as - for standard input.")


class _EarlyText:
    """Gives what has been heard whenever a pipe keeps the command waiting. The final output is the same."""

    def __init__(self, kind: str, file: str, opening: str) -> None:
        self._kind, self._file, self._opening = kind, file, opening
        self._waiting: list[Recognition] = []
        self.printed, self._language = "", ""
        self.joints: dict[Word, str] = {}  # what stands before each word, in its own language

    def noting(self, windows: Iterable[tuple[float, Decoding]]) -> Iterator[tuple[float, Decoding]]:
        for start_s, window in windows:
            self._waiting.append(heard := window.recognize())
            self.joints |= dict.fromkeys(timed_words(heard, start_s), joint_for(heard.language))
            yield start_s, window

    def give(self) -> None:
        for heard in (one for one in self._waiting if one.text):
            if self._kind == "json":
                print(Partial(heard.text, file=self._file).to_json())
            elif self._kind == "text":
                joint = joint_for(self._language, heard.language) if self.printed else self._opening
                print(joint + heard.text, end="")
                self.printed, self._language = self.printed + joint + heard.text, heard.language
        self._waiting.clear()
        sys.stdout.flush()


def run(arguments: argparse.Namespace) -> int:
    kind, several = "json" if arguments.json else arguments.format, len(arguments.files) > 1
    _check_live(arguments, kind)
    if kind in ("srt", "vtt") and several and not arguments.out_dir:
        raise InputError("Subtitles for several recordings need a file each. Add --out-dir.")
    config, language = config_from(arguments), None if arguments.language == "auto" else arguments.language
    transcriber = Transcriber(language, words=words_from(arguments), registry=ModelRegistry(config))
    if arguments.live:
        from wakeful.cli.speech.captions import caption

        caption(arguments, config, transcriber, kind == "json")
        return 0
    destinations = _destinations(arguments.files, arguments.out_dir, kind) if arguments.out_dir else []

    def transcribe(index: int, file: str) -> None:
        opening = f"{printable(file)}: " * (several and not destinations)
        early = _EarlyText("" if destinations else kind, file, opening)
        reading, recordings = Reading(file, raw_rate_hz=arguments.raw, on_wait=early.give), transcriber.recordings
        is_file = os.path.isfile(0 if file == STANDARD_INPUT else file)  # noqa: PTH113 (a Path's may raise)
        transcript = replace(recordings.read(early.noting(recordings.windows(reading, not is_file))), file=file)
        if kind == "json":
            written = transcript.to_json() + "\n"
        elif kind == "text":
            written = f"{opening}{transcript.text}\n".removeprefix(early.printed)
        else:
            written = subtitles(transcript.words, kind, early.joints.__getitem__)
        if destinations:
            write_whole(destinations[index], written.encode(errors="surrogateescape"))
        if not destinations or arguments.json:
            print(written, end="")
        reading.check()

    return for_each(arguments.files, transcribe)
