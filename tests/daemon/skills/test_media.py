"""The media and volume skills, against a real MPD and a real MPRIS player."""

import socket
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from fakes import FakeClock, FakeRoom, Talk
from helpers import only
from media_players import QUEUE_LENGTH, MediaPlayers
from sound_server import wait_until

from wakeful import Intent, Trouble
from wakeful.config import Config, load_config
from wakeful.daemon.service.hooks import Hooks
from wakeful.daemon.session.dialogue import Dialogue
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.daemon.skills.catalog import enabled_skills
from wakeful.daemon.skills.media import mpd_player
from wakeful.daemon.skills.media.mpris import mpris_players
from wakeful.daemon.system.faults import Faults
from wakeful.errors import ConfigError


@pytest.fixture(scope="module")
def players(tmp_path_factory):
    players = MediaPlayers(tmp_path_factory.mktemp("players"))
    try:
        players.start()
        yield players
    finally:
        players.stop()


@pytest.fixture(scope="module")
def radio(players):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=players.folder))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}"
    (players.folder / "station.m3u").write_text(f"{url}/music/3.flac\n")
    (players.folder / "mirrors.m3u").write_text(f"{url}/gone\n{url}/music/2.flac\n")
    never_answers = socket.create_server(("127.0.0.1", 0))
    yield {
        "Harbour Radio 4": f"{url}/music/4.flac",
        "Dockside FM": f"{url}/station.m3u",
        "Mirror FM": f"{url}/mirrors.m3u",
        "Silent FM": f"{url}/gone",
        "Vanished FM": f"{url}/gone.m3u",
        "Frozen FM": f"http://127.0.0.1:{never_answers.getsockname()[1]}/stream",
    }
    never_answers.close()
    server.shutdown()
    server.server_close()


class Mpv:
    def __init__(self, bus):
        self._bus = bus

    @property
    def status(self):
        with mpris_players(self._bus) as found:
            return found[0].status if found else None

    def control(self, control):
        with mpris_players(self._bus) as (player,):
            player.control(control)

    def reaches(self, **wanted):
        """mpv obeys a moment after it has answered."""
        wait_until(lambda: (status := self.status) and all(getattr(status, key) == one for key, one in wanted.items()))


@pytest.fixture
def mpv(players, monkeypatch):
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", players.bus)
    process, mpv = players.start_mpv(), Mpv(players.bus)
    mpv.reaches(state="playing", title="Harbour Lights")
    yield mpv
    process.kill()
    process.wait()
    wait_until(lambda: not mpv.status)


@pytest.fixture
def with_mpd(assistant, tmp_path, players, radio):
    for command in (["clear"], ["random", 0], ["repeat", 0], ["consume", 0]):
        players.ask_mpd(*command)
    return FakeRoom(assistant, tmp_path, Config(skills={"media": {"mpd": str(players.mpd_socket), "stations": radio}}))


def queue(players):
    return [song["file"] for song in players.ask_mpd("playlistinfo")]


def test_an_mpris_player_is_controlled_and_takes_the_volume_while_it_plays(assistant, tmp_path, mpv, radio):
    room = FakeRoom(assistant, tmp_path, Config(skills={"media": {"stations": radio}}))
    assert room.reply("what's playing") == "This is Harbour Lights by The Night Ferries."
    assert room.reply("turn it down by 30 percent") == "Music volume 70 percent."
    mpv.reaches(volume=0.7)
    room.ask("mute for 5 minutes")
    mpv.reaches(volume=0)
    room.wait(301)
    mpv.reaches(volume=0.7)
    assert room.reply("turn your volume down") == "Volume 85 percent."
    room.ask("next song")
    mpv.reaches(title="Salt and Rope")
    room.ask("previous track")
    mpv.reaches(title="Harbour Lights")
    assert room.reply("pause") == "Paused."
    mpv.reaches(state="paused")
    assert room.reply("quieter") == "Volume 70 percent."
    room.ask("resume")
    mpv.reaches(state="playing", volume=0.7)
    assert room.reply("play radio four") == "Playing Harbour Radio 4."
    mpv.reaches(state="playing", url=radio["Harbour Radio 4"])


@pytest.mark.parametrize(
    ("text", "reply", "files"),
    [
        ("play the album Low Tide", "Playing Low Tide by The Night Ferries.", ["1.flac", "0.flac"]),
        ("play night ferries", "Playing The Night Ferries.", {"0.flac", "1.flac"}),
        ("play something by Zoe Brandly", "Playing Zoë Brändli.", {"2.flac", "3.flac"}),
        ("play Harbor Lights by Zoe Brandli", "Playing Harbour Lights by Zoë Brändli.", ["3.flac"]),
        ("play stand by the door", "Playing Stand by the Door by Zoë Brändli.", ["2.flac"]),
        ("play gang of four and friends", "Playing Gang of 4 & Friends.", ["4.flac"]),
        ("play the quoted one", 'Playing The "Quoted" One (Remastered) by Gang of 4 & Friends.', ["4.flac"]),
        ("play some jazz music", "Playing Jazz.", {"2.flac", "3.flac"}),
        ("play my Sunday morning playlist", "Playing Sunday Morning.", ["2.flac", "0.flac"]),
        ("play some music", "Playing your music.", {f"{at}.flac" for at in range(7)}),
        ("play the Beatles", "I couldn't find the Beatles in your music.", []),
    ],
)
def test_music_is_found_in_mpds_library(with_mpd, players, text, reply, files):
    assert with_mpd.reply(text) == reply
    assert type(files)(queue(players)) == files
    assert players.ask_mpd("status")["state"] == ("play" if files else "stop")


def test_mpd_takes_over_from_another_player_and_is_the_one_resumed(with_mpd, players, mpv):
    with_mpd.ask("play the album Twelve Rooms")
    mpv.reaches(state="paused")
    assert with_mpd.reply("set the volume to 40") == "Music volume 40 percent."
    with_mpd.ask("next")
    assert with_mpd.reply("next") == "There is no next track."
    with_mpd.ask("stop the music")
    assert players.ask_mpd("status").items() >= {"state": "pause", "song": "1", "volume": "40"}.items()
    with_mpd.ask("play")
    assert (players.ask_mpd("status")["state"], mpv.status.state) == ("play", "paused")


def test_a_step_starts_from_the_volume_before_the_ducking(with_mpd, players):
    with_mpd.ask("play some jazz")
    with_mpd.sink.set_in_exchange = lambda is_ducked: players.ask_mpd("setvol", 25 if is_ducked else 60)
    with_mpd.room.push_to_talk()
    assert with_mpd.reply("turn it up") == "Music volume 75 percent."


def test_a_station_is_played_or_reported(with_mpd, players, radio):
    assert with_mpd.reply("play the radio").endswith("Which station?")
    assert with_mpd.reply("Dockside FM") == "Playing Dockside FM."
    assert queue(players)[0].endswith("/music/3.flac")
    assert with_mpd.reply("tune to radio 3").endswith("Which station?")
    assert with_mpd.reply("play Silent FM") == "Sorry, I can't reach that station."
    assert "skills.media.stations" in only(Trouble, with_mpd.events)[0].message


def fill_queue(players, length, state):
    """Leaves MPD 100 seconds into the second song."""
    for at in range(length):
        players.ask_mpd("add", f"{at % 5}.flac")
    players.ask_mpd("seek", 1, 100)
    if state != "play":
        players.ask_mpd(state)
    return queue(players)


def assert_is_as_it_was(players, songs, state):
    status = players.ask_mpd("status")
    assert (queue(players), status["state"], status["song"]) == (songs, state, "1")
    assert state == "stop" or float(status["elapsed"]) >= 99


@pytest.mark.parametrize(
    ("station", "length", "state", "modes"),
    [
        ("Silent FM", 3, "play", ()),
        ("Silent FM", 3, "pause", ("random", "repeat", "consume")),
        ("Silent FM", 3, "stop", ("repeat",)),
        ("Silent FM", QUEUE_LENGTH, "play", ()),
        ("Vanished FM", 3, "play", ()),
        ("Frozen FM", 3, "play", ()),
    ],
)
def test_a_dead_station_leaves_mpd_as_it_was(with_mpd, players, monkeypatch, station, length, state, modes):
    monkeypatch.setattr(mpd_player, "STREAM_WAIT_S", 1)
    songs = fill_queue(players, length, state)
    for mode in modes:
        players.ask_mpd(mode, 1)
    assert with_mpd.reply(f"play {station}") == "Sorry, I can't reach that station."
    assert_is_as_it_was(players, songs, state)


def test_a_station_is_heard_from_its_second_server(with_mpd, players):
    fill_queue(players, 3, "play")
    assert with_mpd.reply("play Mirror FM") == "Playing Mirror FM."
    assert players.ask_mpd("currentsong")["file"].endswith("/music/2.flac") and len(queue(players)) == 2


def test_a_full_queue_makes_way_for_a_whole_album_or_stays(with_mpd, players):
    songs = fill_queue(players, QUEUE_LENGTH - 1, "play")
    assert with_mpd.reply("play my Marathon playlist") == "Sorry, that is more than MPD's queue can hold."
    assert_is_as_it_was(players, songs, "play")
    assert with_mpd.reply("play the album Low Tide") == "Playing Low Tide by The Night Ferries."
    assert (queue(players), players.ask_mpd("currentsong")["file"]) == (["1.flac", "0.flac"], "1.flac")


def test_only_an_album_turns_random_mode_off(with_mpd, players):
    players.ask_mpd("random", 1)
    with_mpd.ask("play some jazz")
    assert players.ask_mpd("status")["random"] == "1"
    with_mpd.ask("play the album Low Tide")
    assert players.ask_mpd("status").items() >= {"random": "0", "song": "0", "nextsong": "1"}.items()


@pytest.mark.parametrize("done", [["playerctl", "play"], ["resume-and-dim.sh"]])
def test_paused_music_stays_paused_through_the_hooks(assistant, tmp_path, mpv, done):
    config = Config(hooks={"wake": {"run": ["playerctl", "pause"]}, "done": {"run": done}})
    room, resumed = FakeRoom(assistant, tmp_path, config), []

    def run(control, state):
        resumed.append(control == "play")
        mpv.control(control)
        mpv.reaches(state=state)

    def exchange(text, state):
        room.state.skills.around_hook("wake", partial(run, "pause", "paused"))
        room.ask(text)
        room.state.skills.around_hook("done", partial(run, "play", "playing"))
        mpv.reaches(state=state)

    exchange("pause the music", "paused")
    room = FakeRoom(assistant, tmp_path, config)  # a restart
    exchange("what time is it", "paused")
    assert any(resumed) == (done[0] != "playerctl")
    run("play", "playing")  # by hand
    exchange("what time is it", "playing")


def test_each_hook_passes_through_the_skills():
    seen = []
    hooks = Hooks(Config(hooks={"done": {"run": ["true"]}}), Faults(seen.append), lambda name, *_: seen.append(name))
    hooks.run("done")
    wait_until(lambda: seen)
    hooks.close()
    assert seen == ["done"]


def test_what_is_not_set_up_gives_its_intent_and_says_how(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path)
    for text, advice in [("pause", "start one"), ("play the Beatles", "install MPD"), ("play the radio", "stations")]:
        assert advice in room.reply(text)
    room.ask("play the news")
    assert [event.intent for event in only(Intent, room.events)] == ["Pause", "PlayMedia", "PlayMedia", None]
    room = FakeRoom(assistant, tmp_path, Config(skills={"media": {"mpd": str(tmp_path / "none")}}))
    assert room.reply("play the Beatles") == "Sorry, I can't reach the music player."
    assert room.reply("quieter") == "Volume 85 percent."


@pytest.mark.parametrize("setting", ["mpd: 'localhost:port'", "stations: {Jazz: jazz.mp3}"])
def test_a_wrong_address_is_refused_at_the_start(write, setting):
    with pytest.raises(ConfigError, match=r"line 1: skills\.media\..*write"):
        enabled_skills(load_config(write(f"skills: {{media: {{{setting}}}}}")))


def test_the_voice_goes_by_steps_and_is_muted(assistant):
    talk = Talk(assistant)
    steps = {"half volume": 50, "turn it up a bit": 57, "more": 72, "volume down by 20": 52, "make it 30": 30}
    for text, level in steps.items():
        assert talk(text) == [f"Volume {level} percent."]
    assert (talk("mute"), talk.skills.context.volume) == (["Muted."], 0)
    assert talk("unmute") == ["Volume 30 percent."]


def test_a_mute_outlasts_a_restart_and_silences_no_timer(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path)
    for text in ("set the volume to 60", "set a timer for 1 minute", "mute for 10 minutes"):
        room.ask(text)
    room = FakeRoom(assistant, tmp_path, clock=room.clock)
    room.wait(30)
    assert room.state.skills.context.volume == 0
    room.wait(31)
    assert (room.sink.is_ringing, room.sink.volume) == (True, 0.6)
    room.ask("stop")
    assert room.sink.volume == 0
    room.wait(600)
    assert room.state.skills.context.volume == 0.6


@pytest.mark.parametrize(
    ("code", "steps"),
    [
        ("en", {"turn it down to half": 50, "volume up a bit": 57, "a bit more": 64, "no, make it 30": 30}),
        ("de", {"stell die Lautstärke auf die Hälfte": 50, "etwas lauter": 57, "noch mehr": 72, "um 20 leiser": 52}),
        ("fr", {"baisse le son à la moitié": 50, "un peu plus fort": 57, "encore": 72, "baisse le son de 20": 52}),
        ("es", {"pon el volumen a la mitad": 50, "sube un poco el volumen": 57, "más": 72, "mucho más bajo": 42}),
        ("it", {"metti il volume a metà": 50, "alza un po' il volume": 57, "ancora": 72, "più piano": 57}),
        ("nl", {"zet het volume op de helft": 50, "iets harder": 57, "nog meer": 72, "veel zachter": 42}),
    ],
)
def test_the_volume_is_changed_in_each_language(registry, code, steps):
    models = registry.reloaded(Config(language={"heard": code, "reply": "en"}))
    dialogue = Dialogue(RoomSkills(models, FakeClock()), models.matcher, models.answer_matcher)
    said = {text: dialogue.hear(Heard(text, code))[-1].text for text in steps}
    assert said == {text: f"Volume {level} percent." for text, level in steps.items()}


@pytest.mark.parametrize(
    ("code", "text", "intent", "slots"),
    [
        ("en", "play Don't Stop Believing", "PlayMedia", {"query": "Don't Stop Believing"}),
        ("en", "play Turn It Up please", "PlayMedia", {"query": "Turn It Up"}),
        ("en", "play Rock and Roll All Nite", "PlayMedia", {"query": "Rock and Roll All Nite"}),
        ("en", "play Video Games by Lana Del Rey", "PlayMedia", {"query": "Video Games by Lana Del Rey"}),
        ("en", "play the next song", "Next", {}),
        ("de", "spiel mal was von Nena", "PlayMedia", {"artist": "Nena"}),
        ("de", "mach die Musik aus", "Pause", {}),
        ("fr", "mets la chanson Ne me quitte pas", "PlayMedia", {"song": "Ne me quitte pas"}),
        ("fr", "passe au morceau suivant", "Next", {}),
        ("es", "ponme el disco Motomami", "PlayMedia", {"album": "Motomami"}),
        ("it", "metti qualcosa di Mina", "PlayMedia", {"artist": "Mina"}),
        ("it", "torna al brano precedente", "Previous", {}),
        ("nl", "speel muziek van Doe Maar af", "PlayMedia", {"artist": "Doe Maar"}),
        ("nl", "zet de muziek op pauze", "Pause", {}),
    ],
)
def test_music_is_asked_for_in_each_language(registry, code, text, intent, slots):
    (command,) = registry.reloaded(Config(language={"heard": code})).matcher.understand(text, None, code)
    assert (command.intent, command.slots) == (intent, slots)


def test_a_bare_stop_and_the_sleep_timer_pause_the_music_in_silence(assistant, tmp_path, mpv):
    room = FakeRoom(assistant, tmp_path)
    room.ask("set a timer for a minute"), room.wait(60), room.ask("stop"), room.wait(5)
    assert mpv.status.state == "playing"
    assert room.reply("stop") == ""
    mpv.reaches(state="paused")
    room.ask("resume")
    mpv.reaches(state="playing")
    assert room.reply("stop the music in twenty minutes") == "The music stops in 20 minutes."
    room = FakeRoom(assistant, tmp_path, clock=room.clock)
    room.wait(1190)
    assert mpv.status.state == "playing"
    room.wait(11)
    mpv.reaches(state="paused")
    assert not room.sink.played


def test_a_players_volume_counts_in_tenths_and_can_be_undone(assistant, tmp_path, mpv):
    room = FakeRoom(assistant, tmp_path)
    for text, volume in [("volume five", 0.5), ("turn it down to ten", 0.1), ("undo", 0.5), ("volume 5 percent", 0.05)]:
        room.ask(text)
        mpv.reaches(volume=volume)


@pytest.mark.parametrize("text", ["play the Thaw soundtrack", "play the soundtrack from Thaw", "the Thaw soundtrack"])
def test_a_soundtrack_is_found_beside_an_album_of_the_same_name(with_mpd, text):
    assert with_mpd.reply(text) == "Playing Thaw: Original Motion Picture Soundtrack by Ice Choir."
