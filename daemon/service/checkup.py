"""The checks of `wakeful doctor`. Each gives findings, and the finding of a fault names its fix."""

import getpass
import os
import shlex
import shutil
import statistics
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from wakeful.config import ActionConfig, Config, default_path
from wakeful.daemon.actions.placeholders import Filler, is_secret, names_in
from wakeful.daemon.service import unit
from wakeful.daemon.service.client import request
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.speech_choice import PARAKEET, why_too_slow, why_unsuited
from wakeful.daemon.session.speech_download import why_missing
from wakeful.daemon.system.private_files import state_folder
from wakeful.daemon.transports.local import server
from wakeful.daemon.transports.local.devices import DeviceProcess, list_devices
from wakeful.daemon.transports.local.microphone import Microphone, level_db
from wakeful.errors import ActionError, DeviceError, NotRunningError, ServiceError
from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ, STEP_S, STEP_SAMPLES
from wakeful.models.frontend.frames import FrontEnd
from wakeful.models.store.cache import StoredModel, discard_unfinished, location
from wakeful.models.store.catalog import Source
from wakeful.models.voice.piper import to_pipeline_rate

_LISTEN_BLOCKS = 25
_TOO_QUIET_DB, _CLIPPED_SHARE = -80, 0.001
_SLOW_WAITING, _SLOW_REQUEST, _HOPELESS_REQUEST = 0.25, 1.0, 2.5  # of the audio's own length
_LOW_DISK_BYTES = 50_000_000
_ROUTE_LOOKS, _ROUTE_LOOK_EVERY_S = 10, 0.1  # PipeWire lists a stream a moment after it has opened
_REACH_SERVER = "Run `sudo apt install libasound2-plugins`."


@dataclass(frozen=True)
class Finding:
    verdict: Literal["ok", "warning", "fault"]
    message: str


Findings = Iterator[Finding]


def check_portaudio() -> Findings:
    found = list_devices()
    yield Finding("ok", f"It is installed. Devices: {len(found)}.")
    if not shutil.which("pactl"):
        cause = "Without pactl, a sound server's devices cannot be named, nor a monitor told from a microphone."
        yield Finding("warning", f"{cause} Run `sudo apt install pulseaudio-utils`.")
    elif server.devices("output") and not any(one.name in ("pulse", "pipewire", "default") for one in found):
        yield Finding("fault", f"PortAudio cannot reach the sound server. {_REACH_SERVER}")


def _check_route(device: DeviceProcess) -> Findings:
    """Whether an open device of the sound server's is really reached through that server."""
    if not device.served:
        return
    for _ in range(_ROUTE_LOOKS):
        if device.device_on_server() is not None:
            return
        time.sleep(_ROUTE_LOOK_EVERY_S)
    yield Finding("fault", f"It bypasses the sound server, and locks other programs out of the card. {_REACH_SERVER}")


def _running_status(room: str | None = None) -> dict[str, object] | None:
    try:
        return next(request("status", room=room))
    except NotRunningError:
        return None


def _judge_level(samples: Floats, gain_db: float) -> Finding:
    full_scale = 0.99 * min(10 ** (gain_db / 20), 1)
    level, clipped = level_db(samples - samples.mean()), np.mean(np.abs(samples) >= full_scale)
    if not samples.any():
        return Finding("fault", "It sends only zeros. Unmute it: pactl set-source-mute @DEFAULT_SOURCE@ 0")
    if clipped > _CLIPPED_SHARE:
        fix = "Lower audio.gain_db" if gain_db > 0 else "Lower its volume in alsamixer or pavucontrol"
        return Finding("fault", f"It clips on {clipped:.1%} of the samples. {fix}.")
    if level < _TOO_QUIET_DB:
        fix = "If that stays so while you speak, raise its volume, or audio.gain_db."
        return Finding("warning", f"Its level is only {level:.0f} dBFS. {fix}")
    return Finding("ok", f"Its level is {level:.0f} dBFS, with no clipping.")


def check_microphone(config: Config) -> Findings:
    try:
        microphone = Microphone(config.audio)
    except DeviceError:
        if not ((status := _running_status(config.room if config.rooms else None)) and status["device"]):
            raise
        yield Finding("ok", f"The running Wakeful has {status['device']!r}, at {status['level_db']} dBFS.")
        return
    with closing(microphone):
        yield Finding("ok", f"{microphone.name!r} opens, at {microphone.rate_hz} Hz.")
        samples = np.concatenate([microphone.read().samples for _ in range(_LISTEN_BLOCKS)])
        yield from _check_route(microphone.device)
    yield _judge_level(samples, config.audio.gain_db)


def check_loudspeaker(config: Config) -> Findings:
    with closing(DeviceProcess("play", config.audio.output)) as device:
        name = device.header()["name"]
        yield Finding("ok", f"{device.served.name if device.served else name!r} opens. Try `wakeful say hello`.")
        yield from _check_route(device)
    if not config.audio.volume:
        yield Finding("warning", "audio.volume is 0, so replies are silent. Raise it.")


def check_other_programs(config: Config) -> Findings:
    audio, sink = config.audio, server.find("output", config.audio.output, server.devices("output"))
    cancelling = "Their echo is cancelled" if audio.echo_cancel else "Their echo is not cancelled"
    ducking = f"they are turned down by {audio.duck_db:g} dB" if audio.duck_db else "they are not turned down"
    if not (audio.echo_cancel or audio.duck_db):
        yield Finding("ok", "Other programs' sound is left alone.")
    elif not sink:
        cause = (
            "The loudspeaker is not a sound server's, so other programs' music is neither cancelled nor turned down."
        )
        yield Finding("warning", f"{cause} For that, run PipeWire or PulseAudio and set audio.output to its device.")
    elif audio.echo_cancel and server.is_muted(monitor := f"{sink.name}.monitor"):
        cause = "The loudspeaker's monitor is muted, so the echo of music cannot be cancelled."
        yield Finding("fault", f"{cause} Unmute it: pactl set-source-mute {shlex.quote(monitor)} 0")
    else:
        yield Finding("ok", f"Other programs on {sink.name!r} are followed. {cancelling}, and {ducking} at a wake.")


def check_models(sources: Sequence[Source]) -> Findings:
    for source in dict.fromkeys(sources):
        if not (folder := location(source)).is_dir():
            yield Finding("fault", f"{source.name} is not downloaded. Run `wakeful models --download`.")
        elif not StoredModel(folder).is_intact():
            yield Finding("fault", f"{source.name} is damaged. Run `wakeful models --repair`.")
        else:
            yield Finding("ok", f"{source.name} is whole.")


def check_speech_model(registry: ModelRegistry) -> Findings:
    config, whisper = registry.config, "Whisper's base model is in use."
    if config.speech.model != "auto":
        yield Finding("ok", f"{config.speech.model} is in use, since speech.model names it.")
    elif reason := why_unsuited(config):
        yield Finding("ok", f"{whisper} {reason}")
    elif not location(PARAKEET).is_dir():
        discard_unfinished(PARAKEET)  # or what a crash has left would pass for a download
        reason = why_too_slow()
        yield Finding("ok" if reason else "warning", f"{whisper} {reason or why_missing()}")
    elif registry.speech_model == PARAKEET.name:
        yield Finding("ok", "Parakeet is in use. It knows the language, and the machine has the memory and the speed.")
    else:
        yield Finding("fault", f"{whisper} Parakeet is damaged. Run `wakeful models --repair`.")


def _action_faults(action: ActionConfig, folder: Path) -> Iterator[str]:
    filler = Filler({}, folder)
    try:
        for name in filter(is_secret, names_in(action.model_dump())):
            filler.value(name)
        if action.run:
            program = filler.text(action.run[0])
            if not shutil.which(folder / Path(program).expanduser() if "/" in program else program):
                yield f"cannot run {action.run[0]!r}. Install it, make it executable, or give its full path."
    except ActionError as error:
        yield str(error)


def _is_served_without_intents(config: Config) -> bool:
    installed, environment = unit.unit_path(unit.SERVE_UNIT_NAME), default_path().with_name("environment")
    files = [installed, environment, *installed.with_suffix(".service.d").glob("*.conf")]
    lines = (line for file in files if file.is_file() for line in file.read_text(errors="replace").splitlines())
    text = "\n".join(line for line in lines if not line.lstrip().startswith("#"))
    has_this_config = str(config.folder) in text if "--config" in text else config.folder == default_path().parent
    return installed.exists() and has_this_config and "--offer-intents" not in text


def check_programs(config: Config) -> Findings:
    named = {**config.actions, "fallback": config.fallback, **{f"The {name} hook": one for name, one in config.hooks}}
    actions = {name: action for name, action in named.items() if action}
    faults = [f"{name}: {fault}" for name, action in actions.items() for fault in _action_faults(action, config.folder)]
    if any(action.confirm for action in config.actions.values()) and _is_served_without_intents(config):
        faults.append(
            "The unit of `wakeful serve` cannot ask what `confirm` wants. Add --offer-intents to WAKEFUL_SERVE."
        )
    yield from (Finding("fault", fault) for fault in faults)
    if not faults:
        yield Finding("ok", f"Every program and secret is there. Actions and hooks: {len(actions)}.")


def check_disk() -> Findings:
    folder = next(folder for folder in (state_folder(), *state_folder().parents) if folder.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        yield Finding("fault", f"{folder} cannot be written, so timers are not saved. Make it a folder of your own.")
    elif (free := shutil.disk_usage(folder).free) < _LOW_DISK_BYTES:
        yield Finding("warning", f"Only {free // 1_000_000} MB are free in {folder}. Free some space.")
    else:
        yield Finding("ok", f"{folder} can be written.")


def check_daemon() -> Findings:
    if status := _running_status():
        assert isinstance(status["faults"], list)
        yield Finding("ok", f"It runs, and is {status['state']}.")
        yield from (Finding("fault", fault) for fault in status["faults"])
        rooms = status.get("rooms")
        for room in (one for one in (rooms if isinstance(rooms, list) else []) if one["muted"]):
            yield Finding(
                "warning", f"{room['name']} is muted. Run `wakeful unmute --room {shlex.quote(room['name'])}`."
            )
        if status["muted"] and not rooms:
            yield Finding("warning", "It is muted. Run `wakeful unmute`.")
    else:
        yield Finding("ok", "None is running.")


def check_unit() -> Findings:
    if not unit.unit_path().exists():
        yield Finding("warning", "It is not installed. To run all the time: wakeful service install")
        return
    text = unit.unit_path().read_text(errors="replace")
    if text.startswith(unit.HEADING) and unit.this_program() not in text:
        yield Finding("warning", "It starts another install of Wakeful. Run `wakeful service install` again.")
    if not unit.has_user_manager():
        raise ServiceError("No systemd runs for this user. Log in directly, not by su, or turn on lingering.")
    if unit.systemctl("is-enabled", unit.UNIT_NAME).returncode:
        yield Finding("fault", "It is not enabled. Run `wakeful service install` again.")
    elif unit.systemctl("is-active", unit.UNIT_NAME).returncode:
        yield Finding("fault", "It is not running. See why with `journalctl --user -u wakeful`.")
    else:
        yield Finding("ok", "It is enabled and running.")
    if not unit.is_lingering(user := getpass.getuser()):
        yield Finding("warning", f"It will stop when you log out. Run `sudo loginctl enable-linger {user}`.")


def check_speed(registry: ModelRegistry) -> Findings:
    spoken = np.concatenate([*registry.voice.speak("Set a timer for twenty five minutes.", "en")])
    samples, front_end, steps_s = to_pipeline_rate(spoken, registry.voice.rate_hz), FrontEnd(registry.phoneme_model), []
    for at in range(0, len(samples) - STEP_SAMPLES, STEP_SAMPLES):
        started_s = time.perf_counter()
        list(front_end.feed(samples[at : at + STEP_SAMPLES]))
        steps_s.append(time.perf_counter() - started_s)
    took_s = registry.transcriber("en", registry.grammar_in("en")).transcribe([samples]).compute_s
    waiting, request_share = statistics.median(steps_s) / STEP_S, took_s * SAMPLE_RATE_HZ / len(samples)
    measured = f"The wake GRU takes {waiting:.1%} of a core, and a short request {took_s:.1f} s."
    if waiting < _SLOW_WAITING and request_share < _SLOW_REQUEST:
        yield Finding("ok", measured)
    else:
        lighter = "speech.model to base" if registry.speech_model == PARAKEET.name else "speech.beam to 1"
        fix = f"Close other programs, check the cooling and the power supply, or set {lighter}."
        yield Finding("fault" if request_share > _HOPELESS_REQUEST else "warning", f"{measured} That is slow. {fix}")


def check_satellite_key(config: Config) -> Findings:
    from wakeful.daemon.transports.esphome.key import read_key

    read_key(config)  # it makes a missing key, and raises for a bad one
    yield Finding("ok", "It has an encryption key.")
