"""Lowers other programs' volume (ducking), and puts it back even if Wakeful is killed in between.

Each change is written to a journal before it is made. A waiting shell runs this module if Wakeful dies, which restores
what the journal lists. If that shell is killed too, Wakeful does the same when it next starts.

A sound server remembers a program's last volume and gives it to that program's next stream. So the entry of a stream
that ended while it was lowered stays in the journal until the program plays again.
"""

import json
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wakeful.daemon.system.private_files import state_folder, write_private
from wakeful.daemon.transports.local import server
from wakeful.daemon.transports.local.server import Player

Volume = tuple[int, ...]

_JOURNAL_VERSION = 1
_MOST_ENTRIES = 64
_DB_A_DECADE = 60  # a sound server's volume is the cube root of the amplitude
_ROUNDING = 8  # PipeWire stores a volume as a float. One step of a mixer is 655.
_journal_lock = threading.Lock()  # each room has a ducker, and they share the journal


class _Entry(NamedTuple):
    stream: int
    program: str
    original: Volume
    lowered: Volume


def journal_path() -> Path:
    return state_folder() / "lowered-volumes.json"


def _read_journal() -> list[_Entry]:
    """A journal that is missing or damaged has nothing that could be restored."""
    with suppress(OSError, ValueError, TypeError, KeyError):
        journal = json.loads(journal_path().read_bytes())
        if journal["version"] == _JOURNAL_VERSION:
            return [
                _Entry(int(stream), str(program), tuple(map(int, original)), tuple(map(int, lowered)))
                for stream, program, original, lowered in journal["entries"]
                if original and len(original) == len(lowered)
            ]
    return []


def _for_channels(volume: Volume, channels: int) -> Volume:
    """A program's next stream may have other channels than its last."""
    return volume if len(volume) == channels else (max(volume),) * channels


def _is_at(player: Player, volume: Volume) -> bool:
    wanted = _for_channels(volume, len(player.volume))
    return all(abs(one - other) <= _ROUNDING for one, other in zip(player.volume, wanted, strict=True))


class Ducker:
    def __init__(self, set_volume: Callable[[Player, Volume], bool] = server.set_volume) -> None:
        self._set_volume, self._entries = set_volume, _read_journal()
        self._saved = set(self._entries)  # its own part of the journal
        self._handled: set[int] = set()  # since the last restoring. The user may have turned one of them up again.
        self._guard: subprocess.Popen[bytes] | None = None

    @property
    def waiting_programs(self) -> list[str]:
        """The programs whose volume is still to be restored."""
        return sorted({entry.program for entry in self._entries})

    def _save(self, entries: list[_Entry]) -> None:
        with _journal_lock:
            if every := [*(one for one in _read_journal() if one not in self._saved), *entries]:
                journal = {"version": _JOURNAL_VERSION, "entries": every[-_MOST_ENTRIES:]}
                write_private(journal_path(), json.dumps(journal).encode(), has_other_writers=True)
            else:
                journal_path().unlink(missing_ok=True)
        self._saved = set(entries)

    def _entry_of(self, player: Player) -> _Entry | None:
        """The entry that explains a player's present volume, if Wakeful is its cause."""
        fitting = [one for one in self._entries if one.program == player.program and _is_at(player, one.lowered)]
        return min(fitting, key=lambda one: one.stream != player.index, default=None)

    def _start_guard(self) -> None:
        """The shell's `read` fails when its pipe closes, which the kernel does however this process ends."""
        command = ["/bin/sh", "-c", 'read -r _ || exec "$@"', "sh", sys.executable, "-P", "-m", __name__]
        nowhere = subprocess.DEVNULL
        self._guard = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere, process_group=0)

    def lower(self, players: Sequence[Player], by_db: float) -> None:
        """Lowers those that have not been lowered yet. If the journal cannot be written, it raises OSError instead."""
        fresh: dict[Player, _Entry] = {}
        for player in players:
            if player.index not in self._handled and any(player.volume):
                inherited = self._entry_of(player)
                original = _for_channels(inherited.original, len(player.volume)) if inherited else player.volume
                lowered = tuple(round(one * 10 ** (-by_db / _DB_A_DECADE)) for one in original)
                fresh[player] = _Entry(player.index, player.program, original, lowered)
        if not fresh:
            return
        self._save([*self._entries, *fresh.values()])
        self._entries += fresh.values()
        self._handled |= {player.index for player in fresh}
        if not self._guard:
            self._start_guard()
        for player, entry in fresh.items():
            self._set_volume(player, entry.lowered)

    def restore(self, players: Sequence[Player]) -> None:
        """Puts the volumes back.

        `players` are all that there are. One whose volume somebody else has changed since is left as it is.
        """
        settled = set()
        for player in players:
            if player.volume and (entry := self._entry_of(player)):
                if self._set_volume(player, _for_channels(entry.original, len(player.volume))):
                    settled.add(player.program)
            # A stream that has only just opened may not have been given its remembered volume yet.
            elif player.index in self._handled or (player.sink and player.is_playing):
                settled.add(player.program)
        waiting = [entry for entry in self._entries if entry.program not in settled]
        if waiting != self._entries:
            self._entries = waiting
            with suppress(OSError):  # an entry that stays does no harm, since it fits no volume any more
                self._save(waiting)
        self._handled.clear()
        if guard := self._guard:
            self._guard = None
            with guard:
                guard.kill()


if __name__ == "__main__":
    Ducker().restore(server.other_players())
