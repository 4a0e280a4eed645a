import argparse
import contextlib
import fcntl
import os
import signal
import sys
import threading
from collections.abc import Iterator

from wakeful.cli.options import add_common, add_speech_model, add_words, config_from, words_from
from wakeful.cli.output import show
from wakeful.config import Config, language_code
from wakeful.daemon.service.socket_path import opened_folder, runtime_folder
from wakeful.daemon.system.typing_tools import TOOLS, as_typed, find_tool, type_text
from wakeful.daemon.transports.local import tones
from wakeful.daemon.transports.local.blocks import MicrophoneBlocks
from wakeful.daemon.transports.local.loudspeaker import Loudspeaker
from wakeful.errors import DeviceError
from wakeful.events import Event, Transcript
from wakeful.models.arrays import Floats
from wakeful.terminal import complain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", type=language_code, metavar="L", help="default: language.heard in the config")
    parser.add_argument("--tool", choices=TOOLS, help="the program that types (default: the one that fits the desktop)")
    add_words(parser)
    add_speech_model(parser)
    add_common(parser)


@contextlib.contextmanager
def _turn_to_dictate() -> Iterator[int | None]:
    """Gives a pipe on which a byte arrives when this dictation is to end. If one is running, it ends that instead."""
    runtime_folder().mkdir(0o700, parents=True, exist_ok=True)
    with opened_folder() as (folder, _):
        with contextlib.suppress(FileExistsError):
            os.mkfifo("dictation", 0o600, dir_fd=folder)
        pipe = os.open("dictation", os.O_RDWR, dir_fd=folder)
    try:
        try:
            fcntl.flock(pipe, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.write(pipe, b"\n")
            yield None
        else:
            yield pipe
    finally:
        os.close(pipe)


def _chime(config: Config, samples: Floats) -> None:
    with contextlib.suppress(DeviceError):  # dictation needs no loudspeaker
        if config.audio.chimes:
            Loudspeaker(config.audio.output).play([samples], tones.TONE_RATE_HZ, config.audio.volume)


def _dictate(arguments: argparse.Namespace, config: Config, tool: str, blocks: MicrophoneBlocks) -> None:
    words = words_from(arguments)
    # The microphone is already recording while these load.
    from wakeful.daemon.session.library import Transcriber
    from wakeful.daemon.session.recordings import joint_for
    from wakeful.daemon.session.registry import ModelRegistry

    transcriber = Transcriber(
        arguments.language or config.language.first_heard, words=words, registry=ModelRegistry(config)
    )
    stream, joint = transcriber.stream(partials=False), ""

    def type_out(events: list[Event]) -> None:
        nonlocal joint
        for transcript in (event for event in events if isinstance(event, Transcript) and event.text):
            if arguments.json:
                show(transcript, as_json=True)
            type_text(tool, joint + transcript.text)
            if as_typed(tool, transcript.text) != transcript.text:
                complain(f"{tool} types only ASCII, so it respelled this: {transcript.text}")
            joint = joint_for(transcript.language)

    for block in blocks:
        type_out(stream.feed(block))
    type_out(stream.finish())


def run(arguments: argparse.Namespace) -> None:
    with _turn_to_dictate() as pipe:
        if pipe is None:
            print("Ended the dictation.", file=sys.stderr)
            return
        config, tool = config_from(arguments), find_tool(arguments.tool)
        with MicrophoneBlocks(config.audio, complain) as blocks:

            def end_when_asked() -> None:
                _chime(config, tones.wake_chime())
                os.read(pipe, 1)
                blocks.close()

            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: os.write(pipe, b"\n"))
            threading.Thread(target=end_when_asked, daemon=True).start()
            print("Dictating. Run `wakeful dictate` again, or press Ctrl-C, to end.", file=sys.stderr)
            _dictate(arguments, config, tool, blocks)
        _chime(config, tones.failure_chime())
