"""The systemd user unit: its text for this install, and systemctl."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from wakeful.errors import ServiceError

UNIT_NAME = "wakeful.service"
_INHERITED = ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "WAKEFUL_THREADS")
_TIMEOUT_S = 120
HEADING = "# Made by `wakeful service install`. To change it, run `systemctl --user edit wakeful`.\n"
_TEMPLATE = """\
[Unit]
Description=Wakeful voice assistant
After=pipewire-pulse.service pulseaudio.service
StartLimitIntervalSec=0

[Service]
Type=notify
ExecStart={command}
ExecReload=/bin/sh -c 'kill -HUP $MAINPID'
SyslogIdentifier=wakeful
{environment}# Secrets for actions, as NAME=value lines.
EnvironmentFile=-%E/wakeful/environment
# A first start downloads the models.
TimeoutStartSec=30min
WatchdogSec=60
Restart=always
RestartSec=5
# Only the daemon gets SIGTERM: it ends its own children.
KillMode=mixed
TimeoutStopSec=10
# A core dump would hold the last seconds of audio.
LimitCORE=0

NoNewPrivileges=yes
LockPersonality=yes
RestrictRealtime=yes
RestrictNamespaces=yes
RestrictSUIDSGID=yes
RestrictAddressFamilies=AF_UNIX AF_INET AF_INET6 AF_NETLINK
SystemCallArchitectures=native
SystemCallFilter=@system-service
SystemCallErrorNumber=EPERM

[Install]
WantedBy=default.target
"""


def unit_path() -> Path:
    return platformdirs.user_config_path("systemd") / "user" / UNIT_NAME


def _quoted(word: str) -> str:
    """By the rules of systemd.syntax(7) and systemd.unit(5)."""
    return '"' + word.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("%", "%%") + '"'


def unit_text(command: str, environment: Sequence[str] = ()) -> str:
    return _TEMPLATE.format(command=command, environment="".join(f"Environment={one}\n" for one in environment))


def this_program() -> str:
    return f"{_quoted(sys.executable)} -P -m wakeful run"


def text_for_this_install(config: Path | None) -> str:
    chosen = f" --config {_quoted(str(config.absolute())).replace('$', '$$')}" if config else ""
    environment = [_quoted(f"{name}={os.environ[name]}") for name in _INHERITED if os.environ.get(name)]
    return HEADING + unit_text(this_program() + chosen, environment)


def systemctl(*arguments: str) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(["systemctl", "--user", *arguments], capture_output=True, text=True, timeout=_TIMEOUT_S)
    except FileNotFoundError:
        raise ServiceError("This machine has no systemd. Have its init system start `wakeful run`.") from None
    except subprocess.TimeoutExpired:
        raise ServiceError("systemd did not answer in time. See `systemctl --user status wakeful`.") from None


def has_user_manager() -> bool:
    return systemctl("show", "--property=Version").returncode == 0


def is_lingering(user: str) -> bool:
    return Path("/var/lib/systemd/linger", user).exists()
