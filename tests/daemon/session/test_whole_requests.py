"""The whole of a request is read before any part of it is acted on."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wakeful.config import Config
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.sentences.files import load_intents
from wakeful.models.intents.sentences.templates import TemplateMatcher

BOAT = """
skip_words: [please, thank you]
intents:
  Bolt: {data: [{sentences: ["lock [the] {hatch}"]}]}
  Unbolt: {data: [{sentences: ["unlock [the] {hatch}"]}]}
  Level: {data: [{sentences: ["set [the] {lamp} brightness to {0..100:level} percent"]}]}
  Lit: {data: [{sentences: ["{lamp} on"]}]}
  Stores: {data: [{sentences: ["put {item} on the stores list"]}]}
  Want: {data: [{sentences: ["{item} is running low"]}]}
  Tell: {data: [{sentences: ["text {crew} (that|saying) {message}"]}]}
  Sum: {data: [{sentences: ["what is {1..9:a} {sign} {1..9:b}"]}]}
lists:
  hatch: {values: [Fore Hatch, Aft Hatch]}
  lamp: {values: [Mast Light, Galley Light]}
  crew: {values: [Ines]}
  sign: {values: [times, over]}
  item: {wildcard: true}
  message: {wildcard: true}
"""


@pytest.fixture(scope="module")
def understand(registry, tmp_path_factory):
    file = tmp_path_factory.mktemp("boat") / "boat.yaml"
    file.write_text(BOAT)
    return IntentMatcher([load_intents([file]), *registry.libraries], registry.embedder).understand


def acts(commands):
    return [(command.intent, *command.slots.values()) for command in commands if command.intent]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Unlock the fore hatch, uh, the aft hatch", [("Unbolt", "Aft Hatch")]),
        ("unlock no lock the aft hatch", [("Bolt", "Aft Hatch")]),
        ("Open the side gate, I mean close it.", [("CloseGate", "Side Gate")]),
        ("turn the kettle on sorry off", [("SwitchOff", "Kettle")]),
        ("set the attic heating to eighteen no twenty degrees", [("SetHeating", "Attic", 20)]),
        ("set a timer for 2 hours and 5 minutes, no, 3 hours", [("StartTimer", 3, 5)]),
        (
            "turn on the kettle and the radio, no, the porch light",
            [("SwitchOn", "Kettle"), ("SwitchOn", "Porch Light")],
        ),
        ("turn on the kettle and, um, the radio", [("SwitchOn", "Kettle"), ("SwitchOn", "Radio")]),
        ("add rope, no, twine to my errands", [("AddErrand", "twine")]),
        ("add rope to my errands, I mean twine", [("AddErrand", "twine")]),
        ("um, lock the uh fore hatch", [("Bolt", "Fore Hatch")]),
    ],
)
def test_a_correction_replaces_what_it_corrects(understand, text, expected):
    assert acts(understand(text)) == expected


@given(
    st.sampled_from(["unlock the aft hatch", "turn on the kettle and the radio", "text Ines that we sail at dawn"]),
    st.sampled_from(
        [", stop", " never mind", ". Actually, don't.", ", no wait, cancel that", " no no stop", ", forget it"]
    ),
)
def test_a_closing_withdrawal_takes_it_all_back(understand, command, ending):
    assert acts(understand(command))
    (taken_back,) = understand(command + ending)
    assert (taken_back.intent, taken_back.suggestion, taken_back.reason) == (None, None, "it was taken back")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("I am only teasing, unlock the aft hatch", "may change what it means"),
        ("the skipper said, unlock the aft hatch", "may change what it means"),
        ("I'll climb up and unlock the aft hatch", "before 'and'"),
        ("change the aft hatch lock", "names a thing"),
        ("Mast light on?", "question"),
        ("unlock the fore hatch, the aft hatch", "may correct"),
        ("turn on the kettle, no, the oven", "no"),
        ("dim the mast light 10 percent", "amount of change"),
        ("unlock the aft hatch except at night", "exception"),
        ("unlock the aft hatch tomorrow", "a time"),
        ("Don't set a timer for ten minutes", "negation"),
        ("don't put rope on the stores list", "negation"),
        ("turn on the tall light", "is no known"),
        ("close the side gate sorry disregard that", "taken back"),
    ],
)
def test_what_is_no_plain_command_is_not_acted_on_and_gets_its_reason(understand, text, reason):
    (command,) = understand(text)
    assert command.intent is None
    assert reason in command.reason


@pytest.mark.parametrize(
    "text",
    ["text Ines saying",
     "turn on the kettle don't unlock the aft hatch", "turn on the kettle, no radio",
     "I doubt the rope is running low", "did you put rope on the stores list", "volume to 1" + ",000" * 110],
)  # fmt: skip
def test_free_text_and_numbers_swallow_nothing(understand, text):
    assert acts(understand(text)) == []


def test_another_list_is_not_the_users_one(understand):
    assert acts(understand("put rope on my to do list")) == [("AddToList", "rope")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("put please and thank you notes on the stores list", ("Stores", "please and thank you notes")),
        ("please add no fat milk to the stores list", ("Stores", "no fat milk")),
        ("stick sail tape on the stores list", ("Stores", "sail tape")),
        ("text Ines saying don't wait for me", ("Tell", "Ines", "don't wait for me")),
        ("text Ines that the engine won't stop", ("Tell", "Ines", "the engine won't stop")),
        ("text Ines that we are late, please", ("Tell", "Ines", "we are late")),
        ("Create a timer for four and a half hours.", ("StartTimer", 4, 30)),
        ("set a 10 minute pasta timer", ("StartTimer", 10, "pasta")),
        ("set a timer for a hundred and twenty seconds", ("StartTimer", 120)),
        ("add 5 minutes to the timer", ("ExtendTimer", 5)),
        ("dim the mast light to 10 percent", ("Level", "Mast Light", 10)),
        ("what timers do I have", ("TimerStatus",)),
        ("it's pitch dark, turn on the porch light", ("SwitchOn", "Porch Light")),
        ("the radio is too loud so switch it off", ("SwitchOff", "Radio")),
        ("hey siri, pull the side gate shut, mate", ("CloseGate", "Side Gate")),
        ("lock up the aft hatch", ("Bolt", "Aft Hatch")),
    ],
)
def test_slots_keep_their_own_words_and_harmless_words_change_nothing(understand, text, expected):
    assert acts(understand(text)) == [expected]


def test_templates_with_countless_ways_to_match_are_matched(write):
    """hassil alone would not finish either of the texts that fail."""
    sentences = ["[la] " * 60 + "done", " so ".join(f"{{w:{name}}}" for name in "abcdefg") + " end"]
    block = f"{{sentences: {sentences}, slots: {{kind: song}}}}"
    file = write(f"intents: {{Many: {{data: [{block}]}}}}\nlists: {{w: {{wildcard: true}}}}")
    match = TemplateMatcher([load_intents([file])]).match
    assert match("la " * 30 + "done").slots == {"kind": "song"}
    assert match("la " * 30 + "not done") is None
    assert match("1 so 2 so 3 3 so 4 so 5 so 6 so 7 end").slots == {"kind": "song"} | dict(
        zip("abcdefg", ["1", "2", "3 3", "4", "5", "6", "7"], strict=True)
    )
    assert match("so " * 150 + "end now") is None


def test_english_hesitations_are_words_in_other_languages(registry, write):
    file = write(
        "language: de\nintents: {Merke: {data: [{sentences: ['merke {was}']}]}}\nlists: {was: {wildcard: true}}"
    )
    matcher = IntentMatcher([load_intents([file]), *registry.libraries], registry.embedder)
    assert acts(matcher.understand("merke er kommt um acht")) == [("Merke", "er kommt um acht")]


SPA = """
intents:
  Warm: {data: [{sentences: ["preheat the sauna [to {40..100:degrees} degrees]"]}]}
  Glow: {data: [{sentences: ["dim the {place} lights to {0..100:level} percent"]}]}
  Tint: {data: [{sentences: ["set the {place} lights to {hue}"]}]}
  Raise: {data: [{sentences: ["raise the {place} blinds"]}]}
  Pour: {data: [{sentences: ["brew a {tea}"]}]}
  Look: {data: [{sentences: ["show the {place} camera"]}]}
  Dark: {data: [{sentences: ["turn off the {gadget}"]}]}
  Lit: {data: [{sentences: ["turn on the {gadget}"]}]}
  Tune: {data: [{sentences: ["play {station}"]}]}
  Stock: {data: [{sentences: ["add {item} to the towel list"]}]}
  Page: {data: [{sentences: ["text {staff} (that|saying) {message}"]}]}
lists:
  place: {values: [Pool, Foyer]}
  hue: {values: [amber, teal]}
  tea: {values: [rooibos, green tea]}
  gadget: {values: [Treadmill, Steamer]}
  station: {values: [Calm One, Calm Two]}
  staff: {values: [Oona]}
  item: {wildcard: true}
  message: {wildcard: true}
"""


@pytest.fixture(scope="module")
def spa(registry, tmp_path_factory):
    file = tmp_path_factory.mktemp("spa") / "spa.yaml"
    file.write_text(SPA)
    return registry.reloaded(Config(intents=[file])).matcher.understand


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("warm up the sauna", ("Warm",)),
        ("nudge the sauna up to eighty degrees", ("Warm", 80)),
        ("put the pool lights at half", ("Glow", "Pool", 50)),
        ("open the blinds in the foyer", ("Raise", "Foyer")),
        ("bring the foyer blinds up", ("Raise", "Foyer")),
        ("I'd love a rooibos", ("Pour", "rooibos")),
        ("show me the pool cam", ("Look", "Pool")),
        ("we're done with the steamer switch it off", ("Dark", "Steamer")),
        ("send a message to Oona saying the towels are here", ("Page", "Oona", "the towels are here")),
        ("turn the steamer and the treadmill off", ("Dark", "Steamer")),
    ],
)
def test_informal_wordings(spa, text, expected):
    assert acts(spa(text))[0] == expected


@pytest.mark.parametrize(
    "text",
    ["get off the treadmill", "put it on the treadmill", "the steamer's on", "foyer lights teal?", "open the foyer",
     "turn the sauna up 50 degrees", "put the sauna on for 45", "dim the pool lights to full", "cool the sauna",
     "did you show the pool camera", "we're gonna preheat the sauna", "I'm about to preheat the sauna",
     "I can easily preheat the sauna", "she has just shut off the steamer"],
)  # fmt: skip
def test_words_that_only_look_like_an_order_do_nothing(spa, text):
    assert acts(spa(text)) == []


@pytest.mark.parametrize(("text", "rival"), [("play Calm Three", "Tune"), ("take robes off the towel list", "Stock")])
def test_a_skill_asks_before_it_takes_what_comes_near_the_users_sentence(spa, text, rival):
    (command,) = spa(text)
    assert (command.intent, command.reason) == (None, f"it may have been meant for {rival}")
    assert acts(spa("play Abbey Road")) == [("PlayMedia", "Abbey Road")]


@pytest.mark.parametrize(
    "text", ["grandpa keeps muttering open the side gate", "it's Ada's turn to open the side gate"]
)
def test_words_that_govern_a_command_are_no_aside(registry, text):
    assert [one.intent for one in registry.matcher.understand(text)] == [None]
