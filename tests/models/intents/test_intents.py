import json

import pytest
import yaml
from helpers import COTTAGE, ROOT, SHARED, json_events, needs_shared, wakeful
from home_assistant_intents import get_intents
from hypothesis import given
from hypothesis import strategies as st

from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.sentences.files import load_intents
from wakeful.models.languages.en.numbers import spoken_numbers
from wakeful.models.languages.interface import language
from wakeful.train.evaluate.intents import evaluate_intents, read_cases


def acts(matcher, text):
    return [(command.intent, *command.slots.values()) for command in matcher.understand(text) if command.intent]


@pytest.fixture
def matcher_for(registry, write):
    return lambda content: IntentMatcher([load_intents([write(content, "intents.yaml")])], registry.embedder)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("could you kill the porch lights", ("SwitchOff", "Porch Light")),
        ("ZOES HEATER ON", ("SwitchOn", "Zoë's Heater")),
        ("turn on Zoe\u0308’s heater", ("SwitchOn", "Zoë's Heater")),
        ("power up the skargard lamp", ("SwitchOn", "Skärgård Lamp")),
        ("shut off the dehumidifer", ("SwitchOff", "dehumidifier")),
        ("make the workshop twenty-one degrees", ("SetHeating", "Workshop", 21)),
        ("I want the garden gate shut", ("CloseGate", "Garden Gate")),
        ("did I leave the side gate open?", ("GateState", "Side Gate")),
        ("put don't forget the stamps on my errands", ("AddErrand", "don't forget the stamps")),
        ("add salt and pepper to my errands", ("AddErrand", "salt and pepper")),
        ("give me a timer for half an hour", ("StartTimer", 30)),
        ("timer for two and a half hours please", ("StartTimer", 2, 30)),
        ("change the volume to 70%", ("SetVolume", 70)),
        ("got any good jokes for me", ("TellJoke",)),
    ],
)
def test_rewordings(registry, text, expected):
    assert acts(registry.matcher, text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "don't open the garden gate", "never turn on the kettle", "remove stamps from my errands", "is the kettle on",
        "I opened the side gate", "the radio is off", "how do I open the side gate", "turn on the oven",
        "turn on the torch light", "open the back gate", "turn on the radio at six", "turn on the radio if it rains",
        "turn on the radio in the attic", "set the attic heating to 90 degrees", "kill the oven",
        "turn the attic heating up by 3 degrees",
        "wait a while and then open the side gate", "open the side gate, never mind", "don't tell me a joke",
        "what is the population of Peru", "", "?!",
    ],
)  # fmt: skip
def test_traps_do_nothing(registry, text):
    assert acts(registry.matcher, text) == []
    assert registry.matcher.understand(text)[0].reason


COMMANDS = [
    "turn on the kettle",
    "shut the garden gate",
    "make the attic 19 degrees",
    "put stamps on my errands",
    "cancel the timer",
]
SPOILERS = [
    "don't {}",
    "please do not {}",
    "why did you {}",
    "I would never {}",
    "{} tomorrow",
    "{} unless I say so",
    "if I ask, {}",
    "she told me to {}",
    "{} in Berlin",
]


@given(st.sampled_from(COMMANDS), st.sampled_from(SPOILERS))
def test_a_spoiler_stops_any_command(registry, command, spoiler):
    assert acts(registry.matcher, command)
    assert not acts(registry.matcher, spoiler.format(command))


@given(
    st.text(max_size=80)
    | st.lists(
        st.sampled_from(
            [
                "turn",
                "on",
                "the",
                "and",
                ",",
                "half",
                "a",
                "hundred",
                "5",
                "%",
                "kettle",
                "add",
                "to",
                "my",
                "errands",
                "it",
                "?",
                "timer",
            ]
        )
    ).map(" ".join)
)
def test_any_text_gets_an_answer(registry, text):
    assert all(0 <= command.confidence <= 1 for command in registry.matcher.understand(text[:500]))


@given(st.integers(0, 99_999))
def test_every_spoken_number_reads_back(number):
    tokenize = language("en").tokenize
    assert {tuple(token.number for token in tokenize(form)) for form in spoken_numbers(number)[:2]} == {(number,)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("turn off the radio and shut the side gate", [("SwitchOff", "Radio"), ("CloseGate", "Side Gate")]),
        (
            "turn on the kettle, the radio and the porch light",
            [("SwitchOn", "Kettle"), ("SwitchOn", "Radio"), ("SwitchOn", "Porch Light")],
        ),
        ("turn off the radio and turn off the kettle", [("SwitchOff", "Radio"), ("SwitchOff", "Kettle")]),
        ("add jam to my errands and add tea to my errands", [("AddErrand", "jam"), ("AddErrand", "tea")]),
        ("set a timer for 1 hour and 5 minutes and turn on the radio", [("StartTimer", 1, 5), ("SwitchOn", "Radio")]),
    ],
)
def test_several_commands(registry, text, expected):
    assert acts(registry.matcher, text) == expected


def test_plain_examples_of_device_commands_are_held_to_their_words(matcher_for):
    matcher = matcher_for("""
intents:
  Water: {data: [{sentences: [start the sprinklers, start watering the lawn, start the garden sprinklers]}]}
  Brew: {data: [{sentences: [make me a coffee, brew some coffee, I need a coffee, get me an espresso]}]}
""")
    assert acts(matcher, "could you start up the sprinklers") == [("Water",)]
    assert acts(matcher, "fix me a cup of coffee") == [("Brew",)]
    for trap in (
        "stop the sprinklers",
        "start the car",
        "don't make coffee",
        "make coffee tomorrow",
        "I made a coffee",
        "is there any coffee",
    ):
        assert acts(matcher, trap) == [], trap


def test_another_language_matches_exactly(matcher_for):
    matcher = matcher_for(
        "language: de\nintents: {An: {data: [{sentences: ['schalte [die] {name} ein', '{1..9:n} mal']}]}}\n"
        "lists: {name: {values: [Küchenlampe]}}"
    )
    assert acts(matcher, "Schalte die Küchenlampe ein!") == [("An", "Küchenlampe")]
    assert acts(matcher, "fünf mal") == [("An", 5)]
    assert acts(matcher, "mach die Küchenlampe an") == []


def test_home_assistants_english_files_load_as_they_are(registry, write):
    names = [{"in": "desk lamp", "context": {"domain": "light"}}, {"in": "front door", "context": {"domain": "lock"}}]
    own = {"language": "en", "lists": {"name": {"values": names}, "area": {"values": ["study"]}}}
    files = [
        write(yaml.safe_dump(content), name) for name, content in (("ha.yaml", get_intents("en")), ("own.yaml", own))
    ]
    matcher = IntentMatcher([load_intents(files)], registry.embedder)

    def first(text):
        command = matcher.understand(text)[0]
        return command.intent, command.slots

    assert first("please turn on the desk lamp") == ("HassTurnOn", {"name": "desk lamp"})
    assert first("turn off the lights in the study") == ("HassTurnOff", {"area": "study", "domain": "light"})
    assert first("set the desk lamp brightness to max") == ("HassLightSet", {"name": "desk lamp", "brightness": 100})
    assert first("add apples to my shopping list") == ("HassShoppingListAddItem", {"item": "apples"})
    assert first("kill the desk lamp") == ("HassTurnOff", {"name": "desk lamp"})
    assert first("lock the front door")[0] == "HassTurnOn"
    for trap in ("lock the desk lamp", "don't unlock the front door", "kill the front door"):
        assert first(trap)[0] is None, trap


@needs_shared
def test_the_model_labelled_cases_meet_their_target(registry):
    matcher = IntentMatcher([load_intents([SHARED / "examples/home.yaml"])], registry.embedder)
    results = evaluate_intents(matcher, read_cases(ROOT / "benchmarks/data/home-rewordings.jsonl"))
    assert results.wrong == []
    assert results.right >= 0.8 * results.in_scope


def test_understand_keeps_results_in_step_with_standard_input():
    lines = [
        "\ufeffopen the side gate",
        "",
        "x" * 600,
        "set the attic heating to five degrees and turn on the radio",
        "what time is it",
    ]
    done = wakeful("understand", "-", "--intents", COTTAGE, "--json", stdin="\r\n".join(lines).encode())
    events = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(event["input"], event["intent"]) for event in events] == [
        (0, "OpenGate"),
        (1, None),
        (2, None),
        (3, "SetHeating"),
        (3, "SwitchOn"),
        (4, None),
    ]
    assert '"degrees": 5}' in done.stdout
    assert (done.returncode, "500 characters" in done.stderr) == (1, True)


def test_understand_tells_why_and_what_is_missing():
    told = wakeful("understand", "don't open the side gate", "--intents", COTTAGE).stdout
    assert "negation" in told
    assert "OpenGate 0." in told
    (event,) = json_events("understand", "open the gate", "--intents", COTTAGE)
    assert (event["intent"], event["suggestion"], event["missing"]) == (None, "OpenGate", ["gate"])
