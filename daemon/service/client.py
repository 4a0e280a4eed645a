"""Talks to the running daemon. It imports little, so that a push-to-talk key answers at once."""

import json
import socket
from collections.abc import Iterator
from typing import Any

from wakeful.daemon.service.socket_path import PROTOCOL_VERSION, opened_folder
from wakeful.errors import NotRunningError, ServiceError

_ANSWER_TIMEOUT_S = 5


def request(command: str, timeout_s: float | None = _ANSWER_TIMEOUT_S, **arguments: object) -> Iterator[dict[str, Any]]:
    """The events of the answer, as they come."""
    with socket.socket(socket.AF_UNIX) as link:
        link.settimeout(timeout_s)
        try:
            with opened_folder() as (_, address):
                link.connect(address)
            link.sendall(json.dumps({"version": PROTOCOL_VERSION, "command": command, **arguments}).encode() + b"\n")
            with link.makefile("rb") as lines:
                for line in lines:
                    if not line.endswith(b"\n"):
                        break
                    if "error" in (answer := json.loads(line)):
                        raise ServiceError(answer["error"])
                    if "done" in answer:
                        return
                    yield answer
        except (FileNotFoundError, ConnectionRefusedError):
            fix = "Start it with `wakeful run`, or `wakeful service install`."
            raise NotRunningError(f"Wakeful is not running. {fix}") from None
        except (TimeoutError, BlockingIOError):
            raise ServiceError("Wakeful does not answer. Restart it: systemctl --user restart wakeful") from None
        except ConnectionError:
            pass
    raise ServiceError("Wakeful has stopped, or this client read too slowly. See `wakeful status`.")
