import argparse
import getpass
import time
from pathlib import Path

from wakeful.cli.setup.models import needed_sources
from wakeful.config import load_config
from wakeful.daemon.service import unit
from wakeful.daemon.service.client import request
from wakeful.daemon.session.assistant import check_config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.system.private_files import write_private
from wakeful.daemon.transports.esphome.key import read_key
from wakeful.errors import NotRunningError, ServiceError
from wakeful.models.store.cache import fetch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("verb", choices=("install", "uninstall"))
    parser.add_argument("--config", type=Path, metavar="F", help="default: ~/.config/wakeful/config.yaml, if it exists")
    parser.add_argument("--serve", action="store_true", help="the unit of `wakeful serve`, and not that of `run`")
    parser.add_argument("--no-start", action="store_true", help="enable it, but leave it for the next login or boot")


def _must(name: str, *arguments: str) -> None:
    if (done := unit.systemctl(*arguments)).returncode:
        cause = done.stderr.strip().partition("\n")[0]
        log = f"journalctl --user -u {Path(name).stem}"
        raise ServiceError(f"`systemctl --user {arguments[0]}` failed: {cause} See `{log}`.")


def _set_aside_if_foreign(path: Path) -> None:
    if path.exists() and not path.read_bytes().startswith(unit.heading(path.name).encode()):
        aside = path.replace(path.with_name(f"{path.name}.{time.strftime('%Y%m%d-%H%M%S')}.old"))
        print(f"Your own unit is now {aside}.")


def _runs_by_hand() -> bool:
    try:
        return bool(list(request("status"))) and unit.systemctl("is-active", unit.UNIT_NAME).returncode != 0
    except NotRunningError:
        return False


def _install(name: str, config_file: Path | None, starts: bool) -> None:
    has_manager, config, path = unit.has_user_manager(), load_config(config_file), unit.unit_path(name)
    check_config(ModelRegistry(config))
    if config.satellite and not (config.satellite.key or "").startswith("{env:"):  # the unit has its own environment
        read_key(config)
    for source in needed_sources(config):
        fetch(source)
    path.parent.mkdir(parents=True, exist_ok=True)
    _set_aside_if_foreign(path)
    write_private(path, unit.text_for_this_install(config_file, name).encode(errors="surrogateescape"))
    path.chmod(0o644)  # systemd warns of a unit that others cannot read
    print(f"Wrote {path}.")
    if not unit.is_lingering(user := getpass.getuser()):
        print("A user's services stop at logout, and do not start at boot. To keep Wakeful running, turn on lingering:")
        print(f"  sudo loginctl enable-linger {user}")
    if not has_manager:
        raise ServiceError(
            f"No systemd runs for {user}, so it is not enabled. Log in as {user}, not by su, and repeat."
        )
    _must(name, "daemon-reload")
    _must(name, "enable", name)
    serves = name == unit.SERVE_UNIT_NAME
    if serves:
        print("It serves this machine alone, unless ~/.config/wakeful/environment gives it flags, such as:")
        print("  WAKEFUL_SERVE=--uri tcp://0.0.0.0:10900 --zeroconf")
    if not starts:
        print(f"It is enabled. Start it with `systemctl --user start {path.stem}`.")
    elif not serves and _runs_by_hand():
        print("It is enabled. End the Wakeful that runs now, then: systemctl --user start wakeful")
    else:
        _must(name, "restart", name)
        status = "" if serves else "`wakeful status`, and "
        print(f"It is enabled and running. See {status}`journalctl --user -u {path.stem}`.")


def _uninstall(name: str) -> None:
    if not (path := unit.unit_path(name)).exists():
        print("The service is not installed.")
        return
    if has_manager := unit.has_user_manager():
        _must(name, "disable", "--now", name)
    _set_aside_if_foreign(path)
    for leftover in (path, path.parent / "default.target.wants" / path.name):
        leftover.unlink(missing_ok=True)
    if has_manager:
        _must(name, "daemon-reload")
    print("The service is stopped and removed. Your config, models and lingering are as they were.")


def run(arguments: argparse.Namespace) -> None:
    name = unit.SERVE_UNIT_NAME if arguments.serve else unit.UNIT_NAME
    _install(name, arguments.config, not arguments.no_start) if arguments.verb == "install" else _uninstall(name)
