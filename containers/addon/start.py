"""The add-on's first process. It turns the options into a config, announces the port, and becomes `wakeful serve`."""

import json
import os
import socket
import sys
import urllib.request
from pathlib import Path

PORT = 10900
_TIMEOUT_S = 30


def serve_command(data: Path, own_files: Path, supervisor: str) -> list[str]:
    """`own_files` is the folder that the user can edit. A `wakeful.yaml` there is used as the whole config."""
    options = json.loads((data / "options.json").read_bytes())
    if not (config := own_files / "wakeful.yaml").exists():
        config, content = (
            data / "wakeful.yaml",
            {
                "wake": {"phrases": options["wake_phrases"], "sensitivity": options["sensitivity"]},
                "audio": {"voice": options["voice"]},
                "language": {"heard": options["language"]},
                "intents": sorted(map(str, own_files.glob("sentences/*.yaml"))),
                "home_assistant": {"url": f"{supervisor}/core", "token": "{env:SUPERVISOR_TOKEN}"},
            },
        )
        config.write_text(json.dumps(content, ensure_ascii=False, indent=2), encoding="utf-8")  # JSON is YAML too
    flags = [f"--{name.replace('_', '-')}" for name in ("offer_intents", "nearest_room") if options[name]]
    return ["wakeful", "serve", "--uri", f"tcp://0.0.0.0:{PORT}", "--config", str(config), *flags]


def announce(supervisor: str) -> None:
    """Home Assistant then offers to add it. An add-on's host name is its address on the Supervisor's network."""
    host = socket.gethostname()
    message = json.dumps({"service": "wyoming", "config": {"uri": f"tcp://{host}:{PORT}"}}).encode()
    headers = {"Authorization": f"Bearer {os.environ['SUPERVISOR_TOKEN']}", "Content-Type": "application/json"}
    try:
        urllib.request.urlopen(
            urllib.request.Request(f"{supervisor}/discovery", message, headers), timeout=_TIMEOUT_S
        ).close()
    except OSError as error:
        fix = f"Add Wyoming Protocol yourself, with the host {host} and the port {PORT}."
        print(f"wakeful: warning: The Supervisor did not take the announcement ({error}). {fix}", file=sys.stderr)


if __name__ == "__main__":
    command = serve_command(Path("/data"), Path("/config"), "http://supervisor")
    announce("http://supervisor")
    os.execvp(command[0], command)
