"""Starts PulseAudio or PipeWire in a folder of its own, out of reach of the machine's cards and desktop.

`make test` unpacks both into the virtual environment. Where it cannot, the installed ones are used.
"""

import os
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from unittest import SkipTest

UNPACKED = Path(sys.prefix, "sound-servers")
PREFIX = UNPACKED / "usr" if UNPACKED.is_dir() else Path("/usr")
_BUS_SETTINGS = """<busconfig><type>session</type><listen>unix:path={}</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""
_HARDWARE_PLUGINS = ("alsa", "bluez5", "libcamera", "v4l2")


def _library(pattern):
    """Distributions differ in where libraries lie."""
    found = [path for folder in ("lib/*-linux-gnu*", "lib64", "lib") for path in PREFIX.glob(f"{folder}/{pattern}")]
    return found[0] if found else Path(os.devnull)


class SoundSystem:
    """Clients come through a link to the server's socket, which is made once the devices are there."""

    programs = ()

    def __init__(self, folder):
        if lacking := [name for name in self.programs if not (PREFIX / "bin" / name).exists()]:
            raise SkipTest(f"{lacking[0]} is neither unpacked nor installed: run `make test`")
        self.folder, self.runtime = folder, folder / "server"
        self.socket, self._links = self.runtime / "pulse/native", {}
        self.runtime.mkdir(0o700)
        self._links[folder / "socket"] = self.socket
        self.client_env = {"PULSE_SERVER": f"unix:{folder}/socket", "ALSA_CONFIG_PATH": str(folder / "alsa.conf")}
        homes = dict.fromkeys(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME"], str(self.runtime))
        buses = dict.fromkeys(["DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS"], f"unix:path={self.runtime}/bus")
        folders = [_library("libpipewire-0.3.so.0").parent, _library("pulseaudio"), _library("pulse*/modules")]
        folders += UNPACKED.glob("lib/*-linux-gnu*")  # Debian 12 packs libdbus outside /usr
        self.server_env = homes | buses | {"LD_LIBRARY_PATH": os.pathsep.join(map(str, folders))}

    def _launch(self, program, *arguments):
        with (self.folder / "server.log").open("a") as log:
            command = [PREFIX / "bin" / program, *arguments]
            return subprocess.Popen(command, env=self.server_env, stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    def open_to_clients(self):
        for link, target in self._links.items():
            link.symlink_to(target)

    def close_to_clients(self):
        for path in (*self._links, *self._links.values()):
            path.unlink(missing_ok=True)


class PulseAudio(SoundSystem):
    programs = ("pulseaudio",)

    def __init__(self, folder):
        super().__init__(folder)
        (folder / "alsa.conf").write_text("pcm.!default.type pulse\nctl.!default.type pulse\n")

    def start(self, processes, wait_until):
        self.socket.parent.mkdir(0o700, exist_ok=True)
        options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
        options += [f"--dl-search-path={_library('pulse*/modules')}"]
        options += [f"--load=module-native-protocol-unix auth-anonymous=1 socket={self.socket}"]
        processes.append(self._launch("pulseaudio", *options))


class PipeWire(SoundSystem):
    programs = ("dbus-daemon", "pipewire", "wireplumber", "pipewire-pulse")

    def __init__(self, folder, plugins):
        """`plugins` are ALSA's ways to the server. Without pipewire-alsa, `default` is an unused card."""
        super().__init__(folder)
        self._links[folder / "pipewire-0"] = self.runtime / "pipewire-0"
        (spa := folder / "spa").mkdir()
        for plugin in _library("spa-0.2").iterdir():
            if plugin.name not in _HARDWARE_PLUGINS:
                (spa / plugin.name).symlink_to(plugin)
        # Before version 0.5, WirePlumber's Bluetooth part ends it on a machine with no logind.
        settings = shutil.copytree(PREFIX / "share/wireplumber", folder / "wireplumber")
        (settings / "bluetooth.lua.d/90-enable-all.lua").unlink(missing_ok=True)
        places = {
            "SPA_PLUGIN_DIR": spa,
            "PIPEWIRE_MODULE_DIR": _library("pipewire-0.3"),
            "PIPEWIRE_CONFIG_DIR": PREFIX / "share/pipewire",
        }
        manager = {"MODULE_DIR": _library("wireplumber-0.*"), "CONFIG_DIR": settings, "DATA_DIR": settings}
        self.server_env |= places | {f"WIREPLUMBER_{name}": place for name, place in manager.items()}
        lines = [f"pcm.{plugin}.type {plugin}" for plugin in plugins]
        lines += [f"pcm.default.type {'pipewire' if 'pipewire' in plugins else 'null'}"]
        if "pipewire" in plugins:
            lines += [f'pcm_type.pipewire.lib "{_library("alsa-lib/libasound_module_pcm_pipewire.so")}"']
            places |= {"PIPEWIRE_RUNTIME_DIR": folder, "LD_LIBRARY_PATH": _library("libpipewire-0.3.so.0").parent}
            self.client_env |= {name: str(place) for name, place in places.items()}
        (folder / "alsa.conf").write_text("\n".join(lines))

    def start(self, processes, wait_until):
        (bus := self.runtime / "bus").unlink(missing_ok=True)  # WirePlumber does not start without one
        (self.folder / "bus.conf").write_text(_BUS_SETTINGS.format(bus))
        processes.append(self._launch("dbus-daemon", "--nofork", f"--config-file={self.folder}/bus.conf"))
        wait_until(bus.exists)
        processes.append(self._launch("pipewire"))
        wait_until((self.runtime / "pipewire-0").exists)
        processes += [self._launch("wireplumber"), self._launch("pipewire-pulse")]


SYSTEMS = {
    "pulseaudio": PulseAudio,
    "pipewire": partial(PipeWire, plugins=["pulse", "pipewire"]),  # a desktop
    "pipewire-alsa only": partial(PipeWire, plugins=["pipewire"]),
    "pipewire-pulse only": partial(PipeWire, plugins=["pulse"]),
    "pipewire with no plugin": partial(PipeWire, plugins=[]),
}
BOTH_SERVERS = ("pulseaudio", "pipewire")
