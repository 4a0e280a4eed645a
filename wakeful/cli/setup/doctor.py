import argparse
import json
from collections.abc import Iterator
from dataclasses import asdict

from wakeful.cli.options import add_common, config_from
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

    def _show(self, check: str, finding: Finding) -> None:
        self.faults += finding.verdict == "fault"
        if self._arguments.json:
            print(json.dumps({"event": "check", "check": check, "ok": finding.verdict != "fault", **asdict(finding)}))
        else:
            print(f"{finding.verdict.replace('fault', 'FAULT'):<8} {check:<15} {finding.message}")

    def passes(self, check: str, findings: Findings) -> bool:
        before = self.faults
        try:
            for finding in findings:
                self._show(check, finding)
        except WakefulError as error:
            self._show(check, Finding("fault", str(error)))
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
        elif self.registry.config.language.all_heard == ["en"]:
            check_config(self.registry)
        yield Finding("ok", "They load, and fit the actions.")


def run(arguments: argparse.Namespace) -> int:
    exam = _Examination(arguments)
    has_config = exam.passes("config", exam.read_config())
    config = exam.registry.config
    if exam.passes("portaudio", checkup.check_portaudio()):
        exam.passes("microphone", checkup.check_microphone(config))
        exam.passes("loudspeaker", checkup.check_loudspeaker(config))
        exam.passes("music", checkup.check_other_programs(config))
    has_models = exam.passes("models", checkup.check_models(needed_sources(config)))
    if has_models:
        exam.passes("speech", checkup.check_speech_model(exam.registry))
    loads = has_config and exam.passes("intents", exam.load(has_models))
    if has_config:
        exam.passes("actions", checkup.check_programs(config))
    for skill in exam.skills:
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
