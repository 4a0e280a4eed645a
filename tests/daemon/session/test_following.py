"""Following the person who said the wake phrase: past other voices, and through their own pauses."""

import json
from itertools import product

import numpy as np
import pytest
from fakes import FakeRoom, Talk
from helpers import COTTAGE, RATE, SHARED, hear, needs_shared, only, scene, speak

from wakeful import Intent, Reply, Transcript
from wakeful.config import SpeechConfig, load_config
from wakeful.daemon.audio.files import read_audio
from wakeful.daemon.session.continuations import added_words, belong_to_request
from wakeful.daemon.session.dialogue import TOO_LATE
from wakeful.daemon.session.endpointer import Endpointer, Listening
from wakeful.daemon.session.foreign import Heard
from wakeful.models.frontend.frames import Frame
from wakeful.models.phonemes import SYMBOLS
from wakeful.models.speech.differences import goes_on_from
from wakeful.models.speech.engine import Decoding, Recognition, SpeechEngine

NEWS = "And in other news the council has again put off its vote on the new bridge across the river."
TIMINGS = ((3.0, 1.2), (2.2, 0.3))  # the seconds before the wake phrase, and after it
FIRST, WHOLE = "set a timer for 2 hours", "set a timer for 2 hours and 20 minutes"


def commands(events):
    return [(event.intent, event.slots) for event in only(Intent, events)]


def with_television(samples, below_db):
    return samples + np.resize(speak(NEWS, "ljspeech"), len(samples)) * np.float32(10 ** (-below_db / 20))


def test_most_requests_are_followed_under_a_television(assistant):
    """One clip's words differ between processors, so this judges a rate. The scripted tests below hold the logic."""
    requests = {
        "Set a timer for five minutes.": ("StartTimer", {"minutes": 5}),
        "Add wash the car to my errands.": ("AddErrand", {"errand": "wash the car"}),
        "Set a timer for five minutes called laundry.": ("StartTimer", {"minutes": 5, "name": "laundry"}),
        "Close the side gate.": ("CloseGate", {"gate": "side gate"}),
    }
    is_right, is_prompt = [], []
    for (said, expected), below_db, (lead_s, pause_s) in product(requests.items(), (12, 16, 20), TIMINGS):
        spoken = scene(lead_s, "Jarvis", pause_s, said)
        found = only(Intent, hear(assistant, with_television(scene(spoken, 3.0), below_db)))
        in_lower_case = [(one.intent, json.loads(json.dumps(one.slots).lower())) for one in found]
        is_right.append(in_lower_case == [expected])
        is_prompt.append(bool(found) and found[0].at_s < len(spoken) / RATE + 1.3)
    # Of these 24, with three draws of the hiss, 17 to 19 were right and 21 to 24 were prompt.
    assert sum(is_right) >= 14 and sum(is_prompt) >= 18


def test_a_television_is_seldom_taken_for_the_request(assistant):
    clips = [with_television(scene(lead_s, "Jarvis", 6.0), db) for lead_s in (2.0, 3.0, 3.7, 4.5) for db in (14, 20)]
    heard = [[one.text for one in only(Transcript, hear(assistant, clip))] for clip in clips]
    assert heard.count([""]) >= 6, heard


def test_in_a_quiet_room_a_request_may_be_far_softer_than_the_wake_phrase(assistant):
    events = hear(assistant, scene(1.0, "Jarvis", 0.5, 0.1 * speak("Close the side gate."), 1.0))
    assert commands(events) == [("CloseGate", {"gate": "Side Gate"})]


def test_words_after_a_long_pause_replace_the_timer(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path)
    room.ask("set a timer for 2 hours")
    events = room.play(scene(0.5, "Jarvis", 0.3, "Set a timer for two hours.", 1.6, "And twenty minutes.", 1.6))
    assert [(one.slots, one.replaces_last) for one in only(Intent, events)] == [
        ({"hours": 2}, None),
        ({"hours": 2, "minutes": 20}, True),
    ]
    assert [round(one["left_s"] / 60) for one in room.state.skills.status()["timers"]] == [120, 140]


def test_its_own_reply_does_not_continue_a_command(assistant):
    reply = speak("Timer set for five minutes.", "ljspeech")
    events = hear(assistant, scene(0.5, "Jarvis", 0.3, "Set a timer for five minutes.", 1.3, reply, 2.5))
    assert commands(events) == [("StartTimer", {"minutes": 5})]
    assert len(only(Reply, events)) == 1


@needs_shared
@pytest.mark.parametrize(
    ("name", "slots"), [("pause-mid-request", {"hours": 2, "minutes": 20}), ("talk-behind-request", {"minutes": 5})]
)
def test_recordings_with_a_pause_and_with_talk_behind(assistant, name, slots):
    assert commands(hear(assistant, read_audio(SHARED / f"cases/{name}.flac"))) == [("StartTimer", slots)]


def goes_on(talk, text):
    return talk._in_short(talk.dialogue.hear(Heard(text, is_continuation=True)))


def test_an_action_that_has_run_is_not_run_again(assistant, write):
    talk = Talk(assistant, load_config(write(f"intents: [{COTTAGE}]\nactions: {{StartTimer: {{run: ['true']}}}}")))
    assert talk(FIRST) == [("StartTimer", 2)]
    assert goes_on(talk, WHOLE) == [TOO_LATE]


def test_a_second_command_after_a_pause_runs_alone(assistant):
    talk = Talk(assistant)
    talk(FIRST)
    goes_on(talk, f"{FIRST} and set a timer for 5 minutes")
    assert [one["left_s"] for one in talk.skills.status()["timers"]] == [7200, 300]


@pytest.mark.parametrize(
    ("first", "rest"),
    [
        ("set an alarm for 7", "unless it is raining"),
        ("set an alarm for 7", "but not tomorrow"),
        ("set an alarm for 7", "on the day of the school trip"),
        ("set an alarm for 7", "and again a little after that"),
        ("set a timer for ten minutes", "once the water boils"),
        ("put milk on the shopping list", "and eggs"),
    ],
)
def test_words_for_the_request_are_not_left_out_in_silence(assistant, first, rest):
    talk = Talk(assistant)
    talk(first)
    done = {name: skill.save() for name, skill in talk.skills.by_name.items()}
    assert goes_on(talk, f"{first}. {rest}") == [TOO_LATE]
    assert {name: skill.save() for name, skill in talk.skills.by_name.items()} == done


@pytest.mark.parametrize("rest", ["Peter, come and lay the table", "and then we can eat", "no, the other pan", "stop"])
def test_other_talk_after_a_request_gets_no_reply(assistant, rest):
    talk = Talk(assistant)
    talk(FIRST)
    assert goes_on(talk, f"{FIRST}. {rest}") == []
    assert [one["left_s"] for one in talk.skills.status()["timers"]] == [7200]


def test_a_request_is_taken_back_after_a_pause(assistant):
    talk = Talk(assistant)
    talk("set a timer for 5 minutes"), talk(FIRST)
    assert goes_on(talk, f"{FIRST}. No") == []
    assert goes_on(talk, f"{FIRST}. No, cancel that")
    assert [one["left_s"] for one in talk.skills.status()["timers"]] == [300]


def test_a_late_exception_brings_deleted_alarms_back(assistant):
    talk = Talk(assistant)
    talk("set an alarm for 7 am"), talk("set an alarm for 8 am on Monday"), talk("cancel all my alarms")
    assert not talk.skills.by_name["alarms"].save()
    goes_on(talk, "cancel all my alarms except the one for the school trip")
    assert len(talk.skills.by_name["alarms"].save()) == 2


def test_free_text_grows_by_a_phrase_after_a_pause(assistant, tmp_path):
    room = FakeRoom(assistant, tmp_path)
    room.play(scene(0.5, "Jarvis", 0.3, "Remind me at five to buy some milk.", 1.6, "And some bread.", 1.6))
    (reminder,) = room.state.skills.by_name["reminders"].show()
    assert "milk" in reminder["text"] and "bread" in reminder["text"]


@pytest.mark.parametrize(
    ("earlier", "text", "code", "added", "belong"),
    [
        ("wake me at 7", "Wake me at seven. Except on Sundays.", "en", "Except on Sundays.", True),
        (
            "set a timer for 10 minutes",
            "Set a time of for ten minutes, um, for the rice",
            "en",
            "um, for the rice",
            True,
        ),
        (
            "what time is it",
            "What time is it? In the morning I leave early",
            "en",
            "In the morning I leave early",
            False,
        ),
        ("weck mich um 7", "Weck mich um sieben, aber nicht morgen", "de", "aber nicht morgen", True),
        ("weck mich um 7", "Weck mich um sieben und wir gehen essen", "de", "und wir gehen essen", False),
    ],
)
def test_added_words_are_found_and_told_from_other_talk(earlier, text, code, added, belong):
    assert added_words(earlier, text, code) == added
    assert belong_to_request(added, code) == belong


def test_a_timer_that_ended_meanwhile_is_not_brought_back(assistant):
    talk = Talk(assistant)
    talk("set a timer for 1 second")
    talk(FIRST)
    talk.wait(2)
    assert goes_on(talk, WHOLE) == [TOO_LATE]
    assert [one["left_s"] for one in talk.skills.status()["timers"]] == [7198]


@pytest.mark.parametrize(
    ("earlier", "text", "expected"),
    [
        (FIRST, WHOLE, True),
        ("set timer for 2 hours", WHOLE, True),
        (FIRST, FIRST, False),
        ("set timer for 2 hours", FIRST, False),
        (FIRST, "set a timer for 11 hours and 20 minutes", False),
    ],
)
def test_a_continuation_starts_with_the_earlier_words(earlier, text, expected):
    assert goes_on_from(earlier, text) == expected


class Scripted(SpeechEngine, Decoding):
    """An engine that always hears the same, and a talker whose intonation is given."""

    progress, is_alone = None, False

    def __init__(self, progress, chance_of_going_on):
        self.progress, self._chance = progress, chance_of_going_on

    def decode(self, *_, **__):
        return self

    def recognize(self):
        return Recognition("words", "en")

    def hear(self, mel):
        return self, np.ones(len(mel) // 4), np.full(len(mel) // 4, self._chance)


def trailing_silence_s(progress, chance_of_going_on):
    speech, silence = (Frame(np.zeros(1280), np.ones((8, 80)), np.full((2, len(SYMBOLS) + 1), one)) for one in (1, 0))
    scripted = Scripted(progress, chance_of_going_on)
    endpointer = Endpointer(Listening(scripted, None, "en", SpeechConfig()), 0, Frame.join([speech] * 4), scripted)
    return next(0.08 * step for step in range(1, 50) if only(Transcript, endpointer.step(silence)))


def test_intonation_lengthens_the_wait_only_where_the_words_could_go_on():
    assert trailing_silence_s("closed sentence", 0) == trailing_silence_s("closed sentence", 1) < 0.2
    assert trailing_silence_s("open sentence", 0) < 0.7 < 0.9 < trailing_silence_s("open sentence", 1)
    assert trailing_silence_s("open quantity", 0) > 0.8


class ScriptedRoom(SpeechEngine):
    """A television and a talker, with a recognizer and a talker model that make no mistakes.

    Each mel frame holds its own number. The television says "news" every second, and never pauses.
    """

    is_alone = False

    def __init__(self, request):
        self._words = {150 + 5 * at: word for at, word in enumerate(request.split())}  # by frame, between two "news"
        self.speech = range(140, 180) if request else range(0)
        self._words |= dict.fromkeys(range(0, 3000, 100), "news")

    def hear(self, mel):
        return self, np.isin(mel[::4, 0], self.speech).astype(float), np.zeros(len(mel) // 4)

    def decode(self, audio, *_, focus=None):
        numbers = audio.mel[focus.is_talker if focus else slice(None), 0]
        return Written(" ".join(self._words[number] for number in numbers if number in self._words))

    def transcript(self, follows_talker=True):
        """The text, and the frame at which the request ended."""

        def frame(start):
            mel = np.tile(np.arange(start, start + 8)[:, None], 80)
            return Frame(np.zeros(1280), mel, np.ones((2, len(SYMBOLS) + 1)))

        listening = Listening(self, None, "en", SpeechConfig())
        endpointer = Endpointer(listening, 0, frame(0), self if follows_talker else None)
        return next((one.text, at) for at in range(8, 3000, 8) for one in only(Transcript, endpointer.step(frame(at))))


class Written(Decoding):
    def __init__(self, text):
        self._text = text

    def recognize(self):
        return Recognition(self._text, "en")


def test_a_television_neither_holds_a_request_open_nor_joins_it():
    room = ScriptedRoom("add wash the car")
    text, ended_at = room.transcript()
    assert text == "add wash the car" and 0 < ended_at - room.speech.stop < 100
    text, ended_at = room.transcript(follows_talker=False)  # so it is the following that keeps the television out
    assert "news add wash the car news" in text and ended_at >= 100 * SpeechConfig().max_request_s - 8


def test_a_television_is_no_request():
    text, ended_at = ScriptedRoom("").transcript()
    assert text == "" and ended_at == pytest.approx(100 * SpeechConfig().wait_s, abs=8)
