import argparse
from dataclasses import replace
from pathlib import Path

from wakeful.cli.options import add_common, add_files, add_speech_model, config_from, for_each
from wakeful.cli.reading import Reading
from wakeful.cli.subtitles import subtitles
from wakeful.config import language_code
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.errors import InputError
from wakeful.models.translate.sentences import UNSPACED_LANGUAGES
from wakeful.terminal import printable
from wakeful.whole_files import write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument("--language", type=language_code, metavar="L", help="such as en or de (default: detected)")
    parser.add_argument("--format", choices=("text", "json", "srt", "vtt"), default="text")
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


def run(arguments: argparse.Namespace) -> int:
    kind, several = "json" if arguments.json else arguments.format, len(arguments.files) > 1
    if kind in ("srt", "vtt") and several and not arguments.out_dir:
        raise InputError("Subtitles for several recordings need a file each. Add --out-dir.")
    transcriber = ModelRegistry(config_from(arguments)).transcriber(
        None if arguments.language == "auto" else arguments.language
    )
    destinations = _destinations(arguments.files, arguments.out_dir, kind) if arguments.out_dir else []

    def transcribe(index: int, file: str) -> None:
        reading = Reading(file)
        transcript = replace(transcriber.transcribe(reading), file=file)
        if kind == "json":
            written = transcript.to_json() + "\n"
        elif kind == "text":
            written = f"{printable(file)}: " * (several and not destinations) + transcript.text + "\n"
        else:
            written = subtitles(transcript.words, kind, "" if transcript.language in UNSPACED_LANGUAGES else " ")
        if destinations:
            write_whole(destinations[index], written.encode(errors="surrogateescape"))
        if not destinations or arguments.json:
            print(written, end="")
        reading.check()

    return for_each(arguments.files, transcribe)
