import subprocess
import sys
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest
from sound_server import on, wait_until
from sound_systems import BOTH_SERVERS

from wakeful.config import AudioConfig
from wakeful.daemon.system.faults import Faults
from wakeful.daemon.transports.local import server as sound_server
from wakeful.daemon.transports.local.devices import DeviceProcess
from wakeful.daemon.transports.local.ducking import Ducker, journal_path
from wakeful.daemon.transports.local.other_programs import OtherPrograms
from wakeful.daemon.transports.local.server import Player

FULL, LOWERED = 65536, 30419  # 20 dB apart


class Mixer:
    """Like a real sound server, it gives a program's new stream the volume that the program had last."""

    def __init__(self):
        self.streams, self._remembered, self._count = {}, {}, 0

    @property
    def players(self):
        return list(self.streams.values())

    def start(self, program, *volume, channels=2):
        self._count += 1
        volume = volume or (max(self._remembered.get(program, [FULL])),) * channels
        self.streams[self._count] = Player(self._count, program, "loudspeaker", volume, is_playing=True)
        return self._count

    def set_volume(self, player, volume):
        if is_there := player.index in self.streams:
            self.streams[player.index] = replace(player, volume=volume)
            self._remembered[player.program] = volume
        return is_there

    def volume(self, index):
        return self.streams[index].volume


@pytest.fixture
def mixer(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    monkeypatch.setattr(Ducker, "_start_guard", lambda self: None)  # it would ask the machine's own server
    return Mixer()


def test_volumes_fall_once_and_come_back_with_their_balance(mixer):
    radio, ducker = mixer.start("radio", FULL, FULL // 2), Ducker(mixer.set_volume)
    for _ in range(2):
        ducker.lower(mixer.players, 20)
    assert mixer.volume(radio) == (LOWERED, 15210)
    ducker.restore(mixer.players)
    assert mixer.volume(radio) == (FULL, FULL // 2)
    assert not journal_path().exists()


@pytest.mark.parametrize("chosen", [10_000, 50_000, FULL])
@pytest.mark.parametrize("crashes", [False, True])
def test_a_volume_that_the_user_sets_meanwhile_stays(mixer, chosen, crashes):
    radio, film, ducker = mixer.start("radio"), mixer.start("film"), Ducker(mixer.set_volume)
    ducker.lower(mixer.players, 20)
    mixer.set_volume(mixer.streams[radio], (chosen, chosen))
    ducker.lower(mixer.players, 20)
    (Ducker(mixer.set_volume) if crashes else ducker).restore(mixer.players)
    assert (mixer.volume(radio), mixer.volume(film)) == ((chosen, chosen), (FULL, FULL))
    assert not journal_path().exists()


def test_the_next_track_is_not_lowered_twice(mixer):
    first, ducker = mixer.start("radio"), Ducker(mixer.set_volume)
    ducker.lower(mixer.players, 20)
    del mixer.streams[first]
    second = mixer.start("radio")
    ducker.lower(mixer.players, 20)
    assert mixer.volume(second) == (LOWERED, LOWERED)
    ducker.restore(mixer.players)
    assert mixer.volume(second) == (FULL, FULL)


def test_a_program_that_stopped_while_lowered_is_restored_when_it_plays_again(mixer):
    first, ducker = mixer.start("radio"), Ducker(mixer.set_volume)
    ducker.lower(mixer.players, 20)
    listed_a_moment_ago = mixer.players
    del mixer.streams[first]
    ducker.restore(listed_a_moment_ago)
    stranger = mixer.start("film", LOWERED, LOWERED)
    restarted = Ducker(mixer.set_volume)
    restarted.restore([*mixer.players, Player(9, "radio", "", (FULL,), is_playing=False)])  # not linked yet
    assert restarted.waiting_programs == ["radio"]
    second = mixer.start("radio", channels=1)
    restarted.restore(mixer.players)
    assert (mixer.volume(second), mixer.volume(stranger)) == ((FULL,), (LOWERED, LOWERED))
    assert not journal_path().exists()


def test_nothing_is_lowered_unless_it_is_on_record(mixer):
    radio = mixer.start("radio")
    journal_path().parent.touch()
    with pytest.raises(OSError):
        Ducker(mixer.set_volume).lower(mixer.players, 20)
    assert mixer.volume(radio) == (FULL, FULL)


@pytest.mark.parametrize("content", ["", "[]", '{"version": 1, "entries": [[1, "radio", [], []]]}', '{"version": 2}'])
def test_a_damaged_journal_is_passed_over(mixer, content):
    journal_path().parent.mkdir()
    journal_path().write_text(content)
    assert Ducker(mixer.set_volume).waiting_programs == []


_LOWER_AND_WAIT = """
from wakeful.daemon.transports.local import ducking, server
ducker = ducking.Ducker()
ducker.lower([player for player in server.other_players() if player.sink == "loudspeaker"], 20)
input()
"""


@pytest.mark.live
@on(*BOTH_SERVERS)
def test_a_real_server_s_players_are_followed_lowered_and_restored(server, monkeypatch):
    def play():
        command = ["pacat", "--client-name=radio", "--latency-msec=200", "/dev/urandom"]
        player = cleanup.enter_context(subprocess.Popen(command))
        cleanup.callback(player.kill)
        return player

    def volumes(sink="loudspeaker"):
        return [max(player.volume) for player in sound_server.other_players() if player.sink == sink]

    def is_at(volume):
        return volumes() == [pytest.approx(volume, abs=2)]

    for name, value in server.env.items():
        monkeypatch.setenv(name, value)
    server.remember_volumes()
    told = []
    with ExitStack() as cleanup:
        others = cleanup.enter_context(closing(OtherPrograms(AudioConfig(), Faults(told.append))))
        others.set_listening(True)
        radio = play()
        wait_until(lambda: others.history and others.history.sound_until)
        with closing(DeviceProcess("play")) as reply:
            reply.header()
            reply.into.write(bytes(1 << 16))
            wait_until(reply.device_on_server)
            others.set_ducking(True)
            wait_until(lambda: is_at(LOWERED))  # which also shows that Wakeful's own stream is not among them
        assert volumes("room") == [FULL]

        radio.kill()
        wait_until(lambda: not volumes())
        others.set_ducking(False)
        wait_until(lambda: not others.history and "Wakeful" not in server.control("list", "source-outputs").stdout)
        assert journal_path().exists()
        play()
        wait_until(lambda: is_at(FULL) and not journal_path().exists())
        others.close()

        with subprocess.Popen([sys.executable, "-P", "-c", _LOWER_AND_WAIT], stdin=subprocess.PIPE) as doomed:
            cleanup.callback(doomed.kill)
            wait_until(lambda: is_at(LOWERED))
            doomed.kill()
        wait_until(lambda: is_at(FULL) and not journal_path().exists())
    assert told == []
