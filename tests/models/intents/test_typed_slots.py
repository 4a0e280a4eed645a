"""Typed slots in a user's own sentences."""

import pytest

from wakeful.errors import ConfigError
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.sentences.files import load_intents
from wakeful.models.intents.sentences.templates import TemplateMatcher

TYPED = """
intents:
  Heat: {data: [{sentences: ["heat the sauna for {length}", "heat the sauna to {heat} degrees at {time}"]}]}
  Book: {data: [{sentences: ["book the court {day} {time}"]}]}
  Pour: {data: [{sentences: ["pour {amount}"], lists: {amount: {type: quantity}}}]}
  Water: {data: [{sentences: ["water the garden {moment}"], lists: {moment: {type: datetime}}}]}
lists:
  length: {type: duration}
  heat: {type: number}
  time: {type: time}
  day: {type: date}
"""


def test_a_users_sentences_can_have_typed_slots(write, registry):
    understand = IntentMatcher([load_intents([write(TYPED, "intents.yaml")])], registry.embedder).understand

    def slots(text):
        (command,) = understand(text)
        return command.intent and command.slots

    assert slots("Heat the sauna for an hour and a quarter.") == {"length": 4500}
    assert slots("heat the sauna to -2.5 degrees at 6:30 p.m.") == {"heat": -2.5, "time": "18:30"}
    assert slots("book the court on the 3rd of March 2031 at ten past nine pm") == {
        "day": "2031-03-03",
        "time": "21:10",
    }
    assert slots("water the garden on 2031-05-01 at 7 am")["moment"].startswith("2031-05-01T07:00:00")
    assert slots("I want you to heat the sauna for ninety minutes") == {"length": 5400}
    assert slots("pour a cup and a half") == {"amount": 1.5, "amount_unit": "cup"}
    assert slots("heat the sauna for my sister") is None
    assert slots("water the garden on February 30th at noon") is None


def test_a_list_that_already_had_a_type_key_keeps_its_meaning(write):
    content = "intents: {Note: {data: [{sentences: ['note {time}']}]}}\nlists: {time: {wildcard: true, type: time}}"
    assert TemplateMatcher([load_intents([write(content, "i.yaml")])]).match("note this").slots == {"time": "this"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("number", "colour"), "no type 'colour'"),
        (("intents:", "language: pl\nintents:"), "cannot be read in this language"),
    ],
)
def test_a_type_that_cannot_be_read_is_refused(write, change, message):
    with pytest.raises(ConfigError, match=message):
        load_intents([write(TYPED.replace(*change), "intents.yaml")])
