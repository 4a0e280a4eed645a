"""What programs and files written for a release rely on."""

import json
import subprocess
import sys

from fakes import registry_for
from helpers import SHARED, needs_shared
from recorded_events import CONFIG, RECORD, events_now

from wakeful import Assistant
from wakeful.config import Config


def test_the_recorded_dialogues_and_scenes_give_the_same_events(assistant):
    config = Config(**CONFIG)
    assert events_now(Assistant(config, registry_for(assistant, config))) == json.loads(RECORD.read_text())


@needs_shared
def test_a_program_written_for_the_release_works_and_its_files_open():
    done = subprocess.run([sys.executable, "-P", SHARED / "released/program.py"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
