import argparse
import json
from collections.abc import Iterator
from dataclasses import asdict

from wakeful.cli.options import add_common, config_from
from wakeful.cli.output import in_room
from wakeful.cli.setup.models import needed_sources
from wakeful.config import Config
from wakeful.daemon.service import checkup
from wakeful.daemon.service.checkup import Finding, Findings
from wakeful.daemon.session.assistant import Assistant, check_config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.skills.interface import Skill
from wakeful.errors import WakefulError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_common(parser)


class _Examination:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self._arguments, self.faults = arguments, 0
        self.registry = ModelRegistry(Config())  # the devices can be checked even if the config cannot be read
        self.skills: list[type[Skill]] = []

    def _show(self, check: str, finding: Finding, room: str | None) -> None:
        self.faults += finding.verdict == "fault"
        if self._arguments.json:
            fields = {"check": check, **({"room": room} if room else {}), "ok": finding.verdict != "fault"}
            print(json.dumps({"event": "check", **fields, **asdict(finding)}))
        else:
            print(f"{finding.verdict.replace('fault', 'FAULT'):<8} {check:<15} {in_room(room, finding.message)}")

    def passes(self, check: str, findings: Findings, room: str | None = None) -> bool:
        before = self.faults
        try:
            for finding in findings:
                self._show(check, finding, room)
        except WakefulError as error:
            self._show(check, Finding("fault", str(error)), room)
        return self.faults == before

    def read_config(self) -> Findings:
        self.registry = ModelRegistry(config_from(self._arguments))
        self.skills = self.registry.skills
        yield Finding("ok", "Its keys and values are right.")

    def diagnosis(self, skill: type[Skill]) -> Iterator[str]:
        yield from skill.diagnose(self.registry.config)

    def load(self, has_models: bool) -> Findings:
        if has_models:
            Assistant(self.registry.config, self.registry)
            yield from (Finding("warning", warning) for warning in self.registry.phrase_warnings())
        elif self.registry.config.language.heard == ["en"]:
            check_config(self.registry)
        yield Finding("ok", "They load, and fit the actions.")


def run(arguments: argparse.Namespace) -> int:
    exam = _Examination(arguments)
    has_config = exam.passes("config", exam.read_config())
    config = exam.registry.config
    rooms = {name: config.for_room(name) for name in config.rooms}
    local = {name: own for name, own in rooms.items() if not config.rooms[name].esphome}
    if (local or not rooms) and exam.passes("portaudio", checkup.check_portaudio()):
        for name, own in local.items() or [(None, config)]:
            exam.passes("microphone", checkup.check_microphone(own), name)
            exam.passes("loudspeaker", checkup.check_loudspeaker(own), name)
            exam.passes("music", checkup.check_other_programs(own), name)
    for name in (name for name in rooms if name not in local):
        from wakeful.daemon.service.room_checkup import check_device

        exam.passes("device", check_device(rooms[name]), name)
    has_models = exam.passes("models", checkup.check_models(needed_sources(config)))
    is_whole = not (config.satellite and config.satellite.hub_only)  # else it loads no skill, recognizer or voice
    if has_models and is_whole:
        exam.passes("speech", checkup.check_speech_model(exam.registry))
    loads = is_whole and has_config and exam.passes("intents", exam.load(has_models))
    if has_config:
        exam.passes("actions", checkup.check_programs(config))
    for skill in exam.skills if is_whole else ():
        exam.passes(skill.name.replace("_", " "), (Finding("ok", message) for message in exam.diagnosis(skill)))
    if config.satellite:
        exam.passes("satellite", checkup.check_satellite_key(config))
    exam.passes("disk", checkup.check_disk())
    exam.passes("daemon", checkup.check_daemon())
    exam.passes("unit", checkup.check_unit())
    if has_models and (loads or not has_config):
        exam.passes("speed", checkup.check_speed(exam.registry))
    if not arguments.json:
        print(f"\nFaults to fix: {exam.faults}." if exam.faults else "\nNo faults.")
    return int(exam.faults > 0)
