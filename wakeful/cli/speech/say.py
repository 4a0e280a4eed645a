import argparse
import itertools
from pathlib import Path

from wakeful.cli.options import add_common, check_writable, checked_text, config_from, texts_from
from wakeful.cli.output import show
from wakeful.config import MAX_TEXT_CHARACTERS, Config, language_code
from wakeful.daemon.service.client import request
from wakeful.errors import DeviceError, InputError, NotRunningError
from wakeful.events import Reply
from wakeful.whole_files import write_whole


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("texts", nargs="+", metavar="TEXT", help="what to say, or - for standard input")
    parser.add_argument(
        "--language", type=language_code, default="en", metavar="L", help="the text's language (default en)"
    )
    parser.add_argument("--out", type=Path, metavar="F", help="write a WAV file, and play nothing")
    add_common(parser)


def _is_said_by_daemon(text: str, language: str) -> bool:
    """Said by another process, the wake phrase would wake it."""
    try:
        return bool(list(request("say", timeout_s=None, text=text, language=language, wait=True)))
    except NotRunningError:
        return False


def _speak(text: str, language: str, config: Config, out: Path | None) -> None:
    # These imports take most of the start, and a running daemon needs none of them.
    import numpy as np

    from wakeful.daemon.audio.wav import as_wav
    from wakeful.daemon.session.registry import ModelRegistry
    from wakeful.daemon.transports.local.loudspeaker import Loudspeaker

    voice = ModelRegistry(config).voice
    pieces = voice.speak(text, language)
    if out:
        write_whole(out, as_wav(np.concatenate([np.zeros(0, np.float32), *pieces]), voice.rate_hz))
        return
    try:
        Loudspeaker(config.audio.output).play(pieces, voice.rate_hz, config.audio.volume)
    except DeviceError as error:
        raise DeviceError(f"{error} Or write a file with --out.") from error


def run(arguments: argparse.Namespace) -> None:
    config = config_from(arguments)
    gap = "\n" if "-" in arguments.texts else " "  # headings and lists need their lines
    text = checked_text(gap.join(itertools.islice(texts_from(arguments.texts), MAX_TEXT_CHARACTERS + 2)).strip())
    if not any(map(str.isalnum, text)):
        raise InputError("There is nothing to say. Give some words.")
    if arguments.out:
        check_writable(arguments.out)
    if arguments.out or not _is_said_by_daemon(text, arguments.language):
        _speak(text, arguments.language, config, arguments.out)
    if arguments.json:
        show(Reply(text, arguments.language), as_json=True)
