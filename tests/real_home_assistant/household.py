"""A room that is asked in writing, for the checks of lists and players."""

import json
import tempfile
from pathlib import Path

from fakes import FakeRoom

from wakeful import Assistant
from wakeful.config import load_config
from wakeful.daemon.skills.home_assistant.names import fetch_names, keep_names


class PatientRoom(FakeRoom):
    def reply(self, text):
        self.wait(2)  # for the last reply to be spoken
        return super().reply(text)


def room_with(config, **more):
    """The room has the config file's settings and `more`, and knows the home's names as they are now."""
    own = config.with_name("household.yaml")
    own.write_text(json.dumps(json.loads(config.read_text()) | more))
    settings = load_config(own)
    keep_names(settings, fetch_names(settings))
    return PatientRoom(Assistant(settings), Path(tempfile.mkdtemp(dir=config.parent)))
