"""Runs `wakeful doctor` for the page. In a process of its own, its models cost the daemon neither memory nor time."""

import asyncio
import json
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE

from wakeful.daemon.page.messages import without_secrets
from wakeful.errors import ServiceError

_TIMEOUT_S = 300


async def run_doctor(config_path: Path) -> list[dict[str, str]]:
    command = [sys.executable, "-P", "-m", "wakeful", "doctor", "--json", f"--config={config_path}"]
    doctor = await asyncio.create_subprocess_exec(*command, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL)
    try:
        async with asyncio.timeout(_TIMEOUT_S):
            output, _ = await doctor.communicate()
    except TimeoutError:
        output = b""
    finally:
        with suppress(ProcessLookupError):
            doctor.kill()
    if not output:
        raise ServiceError("The checks did not finish. Run `wakeful doctor` on the machine.")
    checks = map(json.loads, output.splitlines())
    return [{name: without_secrets(one[name]) for name in ("check", "verdict", "message")} for one in checks]
