"""A real MPD and a real mpv on a private D-Bus, with a small library of silent songs. Neither makes any sound."""

import os
import subprocess

import av
import mpd
import numpy as np
import pytest
from sound_server import wait_until
from sound_systems import _BUS_SETTINGS, PREFIX, _library

# Title, artist, album, track, genre
SONGS = [
    ("Harbour Lights", "The Night Ferries", "Low Tide", 2, "Folk"),
    ("Salt and Rope", "The Night Ferries", "Low Tide", 1, "Folk"),
    ("Stand by the Door", "Zoë Brändli", "Twelve Rooms", 1, "Jazz"),
    ("Harbour Lights", "Zoë Brändli", "Twelve Rooms", 2, "Jazz"),
    ('The "Quoted" One (Remastered)', "Gang of 4 & Friends", "Marks", 1, "Rock"),
    ("Icicle", "Ice Choir", "Thaw: Original Motion Picture Soundtrack", 1, "Film"),
    ("Puddle", "Drip", "Thaw", 1, "Pop"),
]
QUEUE_LENGTH = 8
_MPD_SETTINGS = """music_directory "{0}/music"
playlist_directory "{0}/playlists"
db_file "{0}/database"
bind_to_address "{0}/mpd.socket"
zeroconf_enabled "no"
max_playlist_length "{1}"
audio_output {{\n type "null"\n name "none"\n mixer_type "software"\n}}
"""


def _write_song(path, **tags):
    with av.open(str(path), "w") as file:
        file.metadata.update({name: str(value) for name, value in tags.items()})
        stream = file.add_stream("flac", 8000, layout="mono")
        frame = av.AudioFrame.from_ndarray(np.zeros((1, 8000 * 300), np.int16), "s16", "mono")
        frame.rate = 8000
        file.mux([*stream.encode(frame), *stream.encode()])


class MediaPlayers:
    def __init__(self, folder):
        plugins = [PREFIX / "lib/mpv-mpris/mpris.so", PREFIX / "lib64/mpv/mpris.so"]
        self._plugin = next((path for path in plugins if path.exists()), None)
        if not (self._plugin and all((PREFIX / "bin" / name).exists() for name in ("dbus-daemon", "mpd", "mpv"))):
            pytest.skip("mpd, mpv and mpv-mpris are neither unpacked nor installed: run `make test`")
        self.folder, self._processes = folder, []
        self.bus, self.mpd_socket = f"unix:path={folder}/bus", folder / "mpd.socket"
        libraries = _library("libmpdclient.so.2").parent
        paths = [libraries / part for part in ("", "samba", "blas", "lapack", "pulseaudio")]
        paths += PREFIX.parent.glob("lib/*-linux-gnu*")
        self._env = {"HOME": str(folder), "DBUS_SESSION_BUS_ADDRESS": self.bus}
        self._env["LD_LIBRARY_PATH"] = os.pathsep.join(map(str, paths))
        self.files = [folder / f"music/{at}.flac" for at in range(len(SONGS))]

    def _launch(self, program, *arguments):
        with (self.folder / "players.log").open("a") as log:
            command = [PREFIX / "bin" / program, *arguments]
            process = subprocess.Popen(command, env=self._env, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        self._processes.append(process)
        return process

    def start(self):
        for name in ("music", "playlists"):
            (self.folder / name).mkdir()
        for file, (title, artist, album, track, genre) in zip(self.files, SONGS, strict=True):
            _write_song(file, title=title, artist=artist, album=album, tracknumber=track, genre=genre)
        (self.folder / "playlists/Sunday Morning.m3u").write_text("2.flac\n0.flac\n")
        (self.folder / "playlists/Marathon.m3u").write_text("4.flac\n" * (QUEUE_LENGTH + 1))
        (self.folder / "bus.conf").write_text(_BUS_SETTINGS.format(self.folder / "bus"))
        (self.folder / "mpd.conf").write_text(_MPD_SETTINGS.format(self.folder, QUEUE_LENGTH))
        self._launch("dbus-daemon", "--nofork", f"--config-file={self.folder}/bus.conf")
        self._launch("mpd", "--no-daemon", self.folder / "mpd.conf")
        wait_until(lambda: self.mpd_socket.exists() and (self.folder / "bus").exists())
        wait_until(lambda: self.ask_mpd("stats")["songs"] == str(len(SONGS)))

    def start_mpv(self):
        """It plays the first three songs."""
        return self._launch(
            "mpv", "--no-config", "--ao=null", "--no-video", f"--script={self._plugin}", *self.files[:3]
        )

    def ask_mpd(self, command, *arguments):
        client = mpd.MPDClient()
        client.timeout = 10
        client.connect(str(self.mpd_socket))
        try:
            return getattr(client, command)(*arguments)
        finally:
            client.disconnect()

    def stop(self):
        for process in reversed(self._processes):
            process.kill()
            process.wait()
