"""Requests that run on with no commas, to the built-in skills. All of each is done, or else it is asked about."""

import pytest
from fakes import Talk

from wakeful.config import config_from_dict


def done(assistant, text):
    return [(one.intent, one.slots) for one in assistant.matcher.understand(text) if one.intent]


def last_said(assistant, *turns):
    talk = Talk(assistant)
    return [talk(text) for text in turns][-1][-1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("what's the time here and the time in Lima", [("GetTime", {}), ("GetTime", {"place": "Lima"})]),
        ("what's the time in Lima and here", [("GetTime", {"place": "Lima"}), ("GetTime", {})]),
        ("what's on my party list and my to do list",
         [("ReadList", {"list": "party"}), ("ReadList", {"list": "to do"})]),
        ("cancel my alarm and my timer", [("CancelAlarm", {}), ("CancelTimer", {})]),
        ("clear the party list and the to do list",
         [("ClearList", {"list": "party"}), ("ClearList", {"list": "to do"})]),
        ("put tea on the party list and oil the gate on my to do list",
         [("AddToList", {"item": "tea", "list": "party"}), ("AddToList", {"item": "oil the gate", "list": "to do"})]),
        ("add tea to the party list and the camping list",
         [("AddToList", {"item": "tea", "list": "party"}), ("AddToList", {"item": "tea", "list": "camping"})]),
        ("what's the capital of Peru and Chile",
         [("GetCapital", {"place": "Peru"}), ("GetCapital", {"place": "Chile"})]),
        ("how do you spell cat and dog", []),
        ("take milk off the shopping list and eggs", []),
        ("set a timer and make it ten minutes", [("StartTimer", {"minutes": 10})]),
    ],
)  # fmt: skip
def test_both_sides_of_an_and_count(assistant, text, expected):
    assert done(assistant, text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("remind me at six to feed the cat and also set an alarm for eight tomorrow", ["feed the cat", "SetAlarm"]),
        ("remind me at six to feed the cat and set a timer for ten minutes", ["feed the cat", "StartTimer"]),
        ("remind me at six to feed the cat and play chess", ["feed the cat and play chess"]),
        ("remind me to buy bread and the paper at six", ["buy bread and the paper"]),
        ("give me a nudge in an hour to check the slow cooker", ["check the slow cooker"]),
        ("send me a reminder at six to go to the bank", ["go to the bank"]),
        ("send me a reminder at six to set the table", ["set the table"]),
        ("tomorrow at six remind me that Ann has judo", ["Ann has judo"]),
    ],
)
def test_a_task_keeps_its_own_words_and_no_others(assistant, text, expected):
    assert [slots.get("task", intent) for intent, slots in done(assistant, text)] == expected


def test_an_order_stays_in_words_to_translate(assistant):
    words = "go home and set a timer for five minutes"
    assert done(assistant, f"translate into French {words}") == [("Translate", {"language": "fr", "phrase": words})]


def test_an_order_stays_in_the_wildcard_of_a_sentence_that_is_one_command(assistant, tmp_path):
    (file := tmp_path / "notes.yaml").write_text(
        "language: en\nlists: {words: {wildcard: true}}\n"
        "intents: {Note: {data: [{sentences: ['jot {words}'], metadata: {one_command: true}}]}}\n"
    )
    matcher = assistant.registry.reloaded(config_from_dict({"intents": [str(file)]})).matcher
    words = "boil the eggs and set a timer for five minutes"
    assert [(one.intent, one.slots) for one in matcher.understand(f"jot {words}")] == [("Note", {"words": words})]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("pause the timer someone's at the door", [("PauseTimer", {})]),
        ("turn the volume up I want it at full", []),
        ("delete the reminder to ask if he is coming", [("CancelReminder", {"task": "ask if he is coming"})]),
        ("pause the timer Bob's at the door", []),
        ("set a timer for ten minutes called rice I'm starving", [("StartTimer", {"minutes": 10, "name": "rice"})]),
        ("set a timer for ten minutes for the rice darling", [("StartTimer", {"minutes": 10, "name": "rice"})]),
        ("what time is it in Lima I want to ring my aunt", [("GetTime", {"place": "Lima"})]),
        ("I need to renew my passport stick that on my to do list",
         [("AddToList", {"item": "renew my passport", "list": "to do"})]),
    ],
)  # fmt: skip
def test_a_remark_takes_nothing_from_a_command_and_adds_nothing_to_it(assistant, text, expected):
    assert done(assistant, text) == expected


def test_a_remark_that_may_matter_is_asked_about(assistant):
    talk = Talk(assistant)
    talk("remind me to call the bank at five")
    assert talk("delete the reminder about the bank they rang me already") == [
        "Sorry, I didn't understand “they rang me already”. Did you mean: delete the reminder about the bank?"
    ]
    assert talk("yes")[0].startswith("Cancelled the reminder: call the bank")


def test_a_remark_does_not_lend_its_time_to_a_reminder(assistant):
    assert last_said(assistant, "remind me to call Ann at five she gets home at six").endswith("?")


def test_a_yes_never_turns_an_exception_into_the_target(assistant):
    talk = Talk(assistant)
    talk("set an oven timer for ten minutes"), talk("set a rice timer for five minutes")
    talk("cancel all the timers apart from the oven one"), talk("yes")
    assert "oven" in (left := talk("what timers do I have")[0]) and "rice" not in left


def test_it_is_what_the_clause_before_has_named(assistant):
    assert last_said(assistant, "add jam to the shopping list and read it back to me") == "Your shopping list has jam."
    turns = "what time is it", "wake me at six and read it back to me"
    assert last_said(assistant, *turns) == "I heard: “wake me at six”."


@pytest.mark.parametrize(
    ("items", "reply"),
    [
        ("eggs bread and um bananas", "I added eggs, bread and bananas to"),
        ("milk butter rice and like pears", "I added milk, butter, rice and pears to"),
        ("eggs benedict and rice milk", "I added eggs benedict and rice milk to"),
        ("chicken pasta salad and pears", "I added chicken pasta salad and pears to"),
        ("rice milk and pears", "Is rice milk one item or two?"),
    ],
)
def test_items_with_no_commas_are_parted_or_asked_about(assistant, items, reply):
    assert last_said(assistant, f"put {items} on the list").startswith(reply)


@pytest.mark.parametrize(
    ("asked", "answer", "meant"),
    [
        ("at five on Friday", "on Saturday", "at five on Saturday"),
        ("at five on Friday", "no, I said Saturday", "at five on Saturday"),
        ("at five on Friday", "no at six", "at six on Friday"),
        ("at five", "on Saturday", "at five on Saturday"),
    ],
)
def test_a_value_in_place_of_a_yes_corrects_the_question(assistant, asked, answer, meant):
    talk = Talk(assistant)
    assert "Did you mean" in talk(f"blimey remind me {asked} to call Ann")[0]
    assert talk(answer) == Talk(assistant)(f"remind me {meant} to call Ann")


@pytest.mark.parametrize("answer", ["bananas", "not on Saturday", "in Lima"])
def test_other_words_in_place_of_a_yes_set_no_reminder(assistant, answer):
    turns = "blimey remind me at five on Friday to call Ann", answer, "what are my reminders"
    assert last_said(assistant, *turns) == "You have no reminders."


@pytest.mark.parametrize(
    "text",
    [
        "set an alarm for 7 on the day of the school trip",
        "wake me at 7 on the morning of the wedding",
        "set an alarm for 7 on my birthday",
        "set an alarm for 7 on bin day",
        "remind me to buy ice on the day of the party at 7",
        "remind me at 7 to ring her on her birthday please",
    ],
)
def test_a_day_that_only_an_occasion_gives_is_asked_for(assistant, text):
    talk = Talk(assistant)
    assert talk(text)[0].endswith("?")
    assert "set for 7:00 AM on Friday" in talk("on Friday")[0]


@pytest.mark.parametrize(
    "text",
    [
        "wake me at 7 on the morning of March 3rd",
        "wake me at 7 on the last day of the month",
        "remind me at 7 to work on the birthday cake",
        "remind me at 7 to buy a present for mum's birthday",
        "remind me tomorrow at 7 to book a table on mum's birthday",
        "remind me in ten minutes to plan the day of the party",
    ],
)
def test_a_known_day_or_a_task_about_an_occasion_needs_no_question(assistant, text):
    assert " set for " in last_said(assistant, text)


@pytest.mark.parametrize(
    ("turns", "meant"),
    [
        (["remind me at five to call Ann no make that six"], "remind me at six to call Ann"),
        (["remind me Friday at noon to call Ann, sorry, Thursday"], "remind me Thursday at noon to call Ann"),
        (["remind me at five to call Ann actually six o'clock", "six"], "remind me at six to call Ann"),
        (["remind me Friday at noon to call Ann sorry no Thursday she is away", "Thursday"],
         "remind me Thursday at noon to call Ann"),
        (["remind me at five to buy two eggs, no, three"], "remind me at five to buy three eggs"),
        (["remind me at five to say sorry tomorrow"], "remind me tomorrow at five to say sorry"),
        (["set an alarm for 7 am tomorrow", "make my alarm half seven"], "set an alarm for 7:30 am tomorrow"),
    ],
)  # fmt: skip
def test_a_corrected_time_takes_the_place_of_the_first(assistant, turns, meant):
    assert last_said(assistant, *turns) == last_said(assistant, meant)


@pytest.mark.parametrize(
    ("text", "is_kept"), [("could you set an alarm for 7, cancel that", True), ("the alarm for 7, cancel that", False)]
)
def test_an_order_that_is_taken_back_deletes_nothing(assistant, text, is_kept):
    reply = last_said(assistant, "set an alarm for 7", text, "what alarms do I have")
    assert reply.startswith("You have an alarm") == is_kept
