"""The systemd user units of `run` and `serve`: their text for this install, and systemctl."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

from wakeful.errors import ServiceError

UNIT_NAME, SERVE_UNIT_NAME = "wakeful.service", "wakeful-serve.service"
_INHERITED = ("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "WAKEFUL_THREADS", "WAKEFUL_MEMORY_MB")
_TIMEOUT_S = 120
HEADING = "# Made by `wakeful service install`. To change it, run `systemctl --user edit wakeful`.\n"
_SERVE_HEADING = (
    "# Made by `wakeful service install --serve`. To change it, run `systemctl --user edit wakeful-serve`.\n"
)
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
_SERVE_TEMPLATE = """\
[Unit]
Description=Wakeful's voice services for Home Assistant
StartLimitIntervalSec=0

[Service]
Type=notify
# Set WAKEFUL_SERVE in the environment file, such as to --offer-intents --uri tcp://0.0.0.0:10900 --zeroconf.
# Without --offer-intents it cannot ask before it unlocks, so it withholds such commands.
ExecStart={command} $WAKEFUL_SERVE
ExecReload=/bin/sh -c 'kill -HUP $MAINPID'
SyslogIdentifier=wakeful-serve
{environment}Environment=WAKEFUL_SERVE=
EnvironmentFile=-%E/wakeful/environment
# The first start downloads and converts the models.
TimeoutStartSec=30min
TimeoutStopSec=20
WatchdogSec=60
Restart=always
RestartSec=5
# A core dump would hold the last seconds of audio.
LimitCORE=0

NoNewPrivileges=yes
LockPersonality=yes
RestrictNamespaces=yes
RestrictRealtime=yes
RestrictSUIDSGID=yes
# Zeroconf lists the interfaces through netlink.
RestrictAddressFamilies=AF_UNIX AF_INET AF_INET6 AF_NETLINK
SystemCallArchitectures=native
SystemCallFilter=@system-service
SystemCallErrorNumber=EPERM

[Install]
WantedBy=default.target
"""


def heading(name: str) -> str:
    """The first line of a unit that Wakeful wrote."""
    return _SERVE_HEADING if name == SERVE_UNIT_NAME else HEADING


def unit_path(name: str = UNIT_NAME) -> Path:
    return platformdirs.user_config_path("systemd") / "user" / name


def _quoted(word: str) -> str:
    """Quotes a word for a unit file, by the rules of systemd.syntax(7) and systemd.unit(5)."""
    return '"' + word.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("%", "%%") + '"'


def unit_text(command: str, environment: Sequence[str] = (), name: str = UNIT_NAME) -> str:
    template = _SERVE_TEMPLATE if name == SERVE_UNIT_NAME else _TEMPLATE
    return template.format(command=command, environment="".join(f"Environment={one}\n" for one in environment))


def this_program(name: str = UNIT_NAME) -> str:
    return f"{_quoted(sys.executable)} -P -m wakeful {'serve' if name == SERVE_UNIT_NAME else 'run'}"


def text_for_this_install(config: Path | None, name: str = UNIT_NAME) -> str:
    chosen = f" --config {_quoted(str(config.absolute())).replace('$', '$$')}" if config else ""
    environment = [_quoted(f"{key}={os.environ[key]}") for key in _INHERITED if os.environ.get(key)]
    return heading(name) + unit_text(this_program(name) + chosen, environment, name)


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
