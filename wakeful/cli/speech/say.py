import argparse
import itertools
from pathlib import Path

import numpy as np

from wakeful.cli.options import add_common, check_writable, checked_text, config_from, texts_from
from wakeful.cli.output import show
from wakeful.config import MAX_TEXT_CHARACTERS, language_code
from wakeful.daemon.audio.wav import as_wav
from wakeful.daemon.service.client import request
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.transports.local.loudspeaker import Loudspeaker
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


def run(arguments: argparse.Namespace) -> None:
    registry = ModelRegistry(config_from(arguments))
    gap = "\n" if "-" in arguments.texts else " "  # headings and lists need their lines
    text = checked_text(gap.join(itertools.islice(texts_from(arguments.texts), MAX_TEXT_CHARACTERS + 2)).strip())
    if not any(map(str.isalnum, text)):
        raise InputError("There is nothing to say. Give some words.")
    if arguments.out:
        check_writable(arguments.out)
    elif _is_said_by_daemon(text, arguments.language):
        if arguments.json:
            show(Reply(text, arguments.language), as_json=True)
        return
    voice, audio = registry.voice, registry.config.audio
    pieces = voice.speak(text, arguments.language)
    if arguments.out:
        write_whole(arguments.out, as_wav(np.concatenate([np.zeros(0, np.float32), *pieces]), voice.rate_hz))
    else:
        try:
            Loudspeaker(audio.output).play(pieces, voice.rate_hz, audio.volume)
        except DeviceError as error:
            raise DeviceError(f"{error} Or write a file with --out.") from error
    if arguments.json:
        show(Reply(text, arguments.language), as_json=True)
