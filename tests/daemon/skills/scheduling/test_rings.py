"""Words that silence or snooze, whatever it is that rings."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from fakes import FakeClock, Talk
from helpers import only

from wakeful import Assistant, Intent
from wakeful.config import Config
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.skills.interface import Command
from wakeful.daemon.skills.shared_timers.skill import SharedTimersSkill

NOW = datetime(2027, 3, 10, 6, 59, tzinfo=ZoneInfo("Europe/London"))  # a Wednesday
RINGS = {
    "timer": "set an egg timer for one minute",
    "alarm": "set an alarm for 7 am every day called work",
    "reminder": "remind me in one minute to stretch",
}
OWN_SENTENCES = """
intents:
  Darken: {data: [{sentences: ["turn off [the] {name}", "turn [the] {name} off"]}]}
lists:
  name: {values: [%s]}
"""


def kept(talk):
    """All that is still to ring."""
    rows = (row for name in ("alarms", "reminders", "timers") for row in talk.skills.by_name[name].show())
    return {row.get("name") or row.get("task") for row in rows}


def household(assistant, *ringing, config=None):
    talk = Talk(assistant, config, FakeClock(NOW))
    talk("set an alarm for 6:30 am on weekdays called school")
    talk("set an alarm for 9 pm called pills")
    talk("remind me at 5 pm to shop")
    talk("set a rice timer for 40 minutes")
    for kind in ringing:
        talk(RINGS[kind])
    before = kept(talk) - {"egg", "stretch"}
    talk.wait(60)
    assert talk.skills.is_ringing == bool(ringing)
    return talk, before


@pytest.fixture(scope="module")
def with_own_sentences(assistant, tmp_path_factory):
    def make(names):
        (file := tmp_path_factory.mktemp("own") / "own.yaml").write_text(OWN_SENTENCES % names)
        config = Config(intents=[file], actions={"Darken": {"say": "Dark."}})
        return Assistant(config, assistant.registry.reloaded(config))

    return make


@pytest.mark.parametrize("ringing", [*([kind] for kind in RINGS), list(RINGS)])
@pytest.mark.parametrize(
    "words",
    ["Turn off the alarm.", "stop the timer", "cancel my alarm", "cancel the reminder", "switch off all the alarms"],
)
def test_such_words_silence_all_that_rings_and_delete_nothing(assistant, ringing, words):
    talk, before = household(assistant, *ringing)
    assert "topped" in talk(words)[0]
    assert (talk.skills.is_ringing, kept(talk)) == (False, before)
    for again in (words, "turn off the alarm", "cancel the timer", "delete my alarms"):  # just after the ring
        talk(again)
        talk("")
        assert kept(talk) == before


@pytest.mark.parametrize("words", ["turn off the seven o'clock alarm", "cancel the work alarm", "stop the egg timer"])
def test_naming_what_rings_only_silences_it(assistant, words):
    talk, before = household(assistant, "alarm", "timer")
    talk(words)
    assert (talk.skills.is_ringing, kept(talk)) == (False, before)


@pytest.mark.parametrize(("words", "gone"), [("cancel the rice timer", "rice"), ("cancel my 9 pm alarm", "pills")])
def test_naming_another_silences_the_ring_and_cancels_that_one(assistant, words, gone):
    talk, before = household(assistant, "alarm", "timer")
    talk(words)
    assert (talk.skills.is_ringing, kept(talk)) == (False, before - {gone})


def test_a_name_that_fits_the_ring_and_another_timer_means_the_ring(assistant):
    talk, _ = household(assistant, "timer")
    talk("set an egg timer for ten minutes")
    assert talk("stop the egg timer") == ["Timer stopped."]
    assert "egg" in kept(talk)


def test_what_rang_long_ago_can_be_named_during_another_ring(assistant):
    talk, _ = household(assistant, "alarm")
    talk("stop")
    talk("set a timer for ten minutes")
    talk.wait(600)
    assert talk("cancel the work alarm") == ["Shall I cancel 7:00 AM every day called work?"]


def test_just_after_a_ring_cancelling_asks_and_later_it_does_not(assistant):
    talk, before = household(assistant, "timer")
    talk.wait(70)
    assert talk("cancel the timer") == ["Shall I cancel the rice timer?"]
    talk("yes")
    talk.wait(120)
    talk("cancel the reminder")
    assert kept(talk) == before - {"rice", "shop"}


def test_the_users_own_sentences_do_not_take_the_words(with_own_sentences):
    assistant = with_own_sentences("Lamp, Radio")
    assert assistant.matcher.understand("Turn off the alarm.")[0].intent == "CancelAlarm"
    for words in ("Turn off the alarm.", "turn the buzzer off", "silence the alarm"):
        talk, before = household(assistant, "alarm")
        assert (talk(words), talk.skills.is_ringing, kept(talk)) == (["Stopped."], False, before)


def test_a_device_called_alarm_is_switched_only_while_nothing_rings(with_own_sentences):
    talk, _ = household(with_own_sentences("Lamp, Alarm"), "alarm")
    assert talk("turn off the lamp") == [("Darken", "Lamp")]
    assert talk("turn off the alarm") == ["Stopped."]
    assert talk("turn off the alarm") == [("Darken", "Alarm")]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("de", "Mach bitte den Alarm aus."),
        ("fr", "Coupe la sonnerie."),
        ("fr", "Éteins l'alarme."),
        ("es", "Apaga el despertador."),
        ("it", "Spegni la sveglia."),
        ("nl", "Zet de wekker uit."),
    ],
)
def test_each_language_has_such_words(assistant, code, words):
    talk, before = household(assistant, "timer", config=Config(language={"heard": ["en", code], "reply": "en"}))
    assert [one.intent for one in only(Intent, talk.dialogue.hear(Heard(words, code)))] == ["StopRinging"]
    assert (talk.skills.is_ringing, kept(talk)) == (False, before)


def test_a_language_without_sentences_silences_through_its_translation(assistant):
    talk, before = household(assistant, "alarm")
    talk.dialogue.hear(Heard("desliga a campainha", "pt", lambda: "Turn off the buzzer."))
    assert (talk.skills.is_ringing, kept(talk)) == (False, before)


@pytest.mark.parametrize("words", ["don't turn off the alarm", "blorp the wug"])
def test_other_words_silence_it_only_after_a_yes(assistant, words):
    talk, before = household(assistant, "alarm")
    assert talk(words) == ["I didn't understand that. Shall I stop the ringing?"]
    assert talk.skills.is_ringing
    assert (talk("yes"), talk.skills.is_ringing, kept(talk)) == (["Stopped."], False, before)


@pytest.mark.parametrize("first", ["", "stop"])
def test_snooze_covers_all_that_ring(assistant, first):
    talk, _ = household(assistant, *RINGS)
    talk(first)
    assert talk("snooze") == [
        "Alarm snoozed for 9 minutes. Reminder snoozed for 10 minutes. Timer snoozed for 5 minutes."
    ]
    assert not talk.skills.is_ringing
    assert len(talk.wait(600)) == 3
    assert talk("five more minutes") == ["Snoozed for 5 minutes."]
    assert (talk.skills.is_ringing, len(talk.wait(300))) == (False, 3)


def test_snooze_leaves_out_what_was_stopped_before_this_ring(assistant):
    talk, _ = household(assistant, "alarm")
    talk("stop")
    talk("set a timer for 30 seconds")
    talk.wait(30)
    assert talk("snooze") == ["Snoozed for 5 minutes."]
    assert talk.wait(600) == ["Your timer for 5 minutes is done."]


def test_a_shared_timer_is_snoozed_and_silenced_like_any_other(assistant):
    talk, before = household(assistant, config=Config(satellite={}))
    assert isinstance(talk.skills.by_name["shared_timers"], SharedTimersSkill)
    slots = {"id": "a", "name": "tea", "length_s": 60, "left_s": 0, "state": "finished"}
    talk.skills.handle(Command("", "SharedTimerChanged", slots))
    assert talk.wait(0) == ["Your tea timer is done."]
    assert talk("snooze") == ["Snoozed for 5 minutes."]
    assert talk.wait(300) == ["Your tea timer is done."]
    assert (talk("turn off the alarm"), talk.skills.is_ringing, kept(talk)) == (["Stopped."], False, before)


@pytest.mark.parametrize("words", ["cancel the school alarm", "cancel all my alarms", "cancel my alarm on weekdays"])
def test_deleting_a_repeating_alarm_asks_first(assistant, words):
    talk, before = household(assistant)
    if "weekdays" in words:
        talk("cancel the pills alarm")
        before -= {"pills"}
    assert talk(words)[0].startswith("Shall I cancel")
    assert (talk("no"), kept(talk)) == (["Okay, I won't."], before)
    talk(words)
    talk("yes")
    assert "school" not in kept(talk)
