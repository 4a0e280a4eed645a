"""The child process that holds the vision model. It reads a request a line, and writes its steps as lines of JSON."""

import json
import os
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wakeful.daemon.pictures.cameras import Camera
from wakeful.daemon.pictures.capture import take_picture
from wakeful.daemon.system.memory import give_back_memory
from wakeful.errors import DeviceError, WakefulError

if TYPE_CHECKING:
    from wakeful.models.vision.captioner import Captioner

_NICENESS = 5  # listening comes first


def _report(**fields: Any) -> None:
    print(json.dumps(fields), flush=True)


@cache
def _captioner() -> "Captioner":
    from wakeful.models.store.cache import StoredModel
    from wakeful.models.vision.captioner import Captioner

    os.nice(max(_NICENESS - os.nice(0), 0))
    return Captioner(StoredModel(Path(sys.argv[1])), give_back_memory)


def _describe(request: dict[str, Any]) -> str:
    picture = take_picture(Camera(**request["camera"]))  # before the model is even imported: a visitor may leave
    _report(step="taken")
    from wakeful.models.search.beam import BeamOptions

    return _captioner().describe(picture, options=BeamOptions(request["beam"], request["alpha"]))


def main() -> None:
    for request in map(json.loads, sys.stdin):
        try:
            _report(step="described", text=_describe(request))
        except WakefulError as error:
            _report(step="no picture" if isinstance(error, DeviceError) else "failed", text=str(error))
        give_back_memory()


if __name__ == "__main__":
    main()
