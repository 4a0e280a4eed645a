import itertools
import re
from datetime import datetime

import pytest
from fakes import Talk
from helpers import COTTAGE, ROOT, hear, only, scene

from wakeful import Reply
from wakeful.config import Config, load_config
from wakeful.daemon.actions.placeholders import Filler
from wakeful.daemon.actions.replies import action_reply
from wakeful.daemon.moves import Say
from wakeful.daemon.session.replies import machine_wording
from wakeful.daemon.session.replies.translation import Replies, wording_in, wording_of
from wakeful.daemon.skills.catalog import reply_files
from wakeful.daemon.wording import PLACEHOLDER, CalendarDate, ClockTime, Duration, Wording
from wakeful.errors import ConfigError
from wakeful.models.translate.translator import Candidate, Translator
from wakeful.models.voice.written_out import written_out

NAMES = [
    "Fjällbo Lamp",
    "Siobhan's Fan",
    "Light",
    "客厅灯",
    "X11Q",
    "{value0}",
    r"A\1 & B",
    "St. Mary's No. 2",
    "37",
    "off",
]
NUMBERS = [0, 1, -5, 21.5, "1,000", "007", 39, "3:05", 1234567, "½"]


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(machine_wording, "cache_folder", lambda: tmp_path)


class NoModel(Translator):
    def model(self, leg):
        raise AssertionError("a model was loaded")


def replies(language, translator=None, **settings):
    return Replies(Config(language={"reply": language, **settings}), translator or NoModel())


def said(say, **values):
    return action_reply(say, Filler(values, ROOT))


@pytest.mark.parametrize(
    ("value", "german", "french"),
    [
        (Duration(61), "1 Minute und 1 Sekunde", "1 minute et 1 seconde"),
        (Duration(7325), "2 Stunden, 2 Minuten und 5 Sekunden", "2 heures, 2 minutes et 5 secondes"),
        (ClockTime(datetime(2027, 3, 1, 15, 5)), "15:05", "15 h 05"),
        (ClockTime(datetime(2027, 3, 1, 1)), "1", "1 h"),
        (CalendarDate(datetime(2027, 3, 1)), "Montag, der 1. März", "lundi 1er mars"),
        (CalendarDate(datetime(2027, 8, 21)), "Samstag, der 21. August", "samedi 21 août"),
    ],
)
def test_times_dates_and_plurals(value, german, french):
    assert [replies(language).reply(Wording("{it}", it=value)).text for language in ("de", "fr")] == [german, french]


def test_what_espeak_would_misread_is_written_out():
    german = "Es ist 1:05 Uhr, der 21. Mai, noch 1 Minute und 21 Sekunden."
    assert written_out(german, "de") == "Es ist ein Uhr 5, der einundzwanzigste Mai, noch eine Minute und 21 Sekunden."
    assert written_out("Il est 1 h 05, encore 21 minutes.", "fr") == "Il est une heures 5, encore vingt-et-une minutes."


def test_every_pattern_in_the_source_has_german_and_french():
    source = "".join(path.read_text() for path in (ROOT / "daemon").rglob("*.py"))
    patterns = set(re.findall(r'(?:Wording\(|Say\(|Outcome\(|spoken = )\s*"([^" ][^"]*)"', source))
    assert len(patterns) > 30
    assert patterns <= wording_in(reply_files(Config())).keys()
    for own in map(wording_of, ("de", "fr")):
        for english in wording_in(reply_files(Config())):
            assert set(PLACEHOLDER.findall(own[english])) - {"slot"} == set(PLACEHOLDER.findall(english)) - {"slot"}


class Room:
    def __init__(self, assistant, translator=None, **language):
        actions = {"OpenGate": {"confirm": True}, "SwitchOn": {"run": ["true"]}}
        config = Config(language=language, intents=[COTTAGE], actions=actions)
        self.conversation = Talk(assistant, config)
        self.replies = Replies(config, translator or NoModel())

    def __call__(self, text):
        (move,) = only(Say, self.conversation.output(text))
        return self.replies.reply(move.text, move.keep)


def test_built_in_replies_need_no_model(assistant):
    german, french = Room(assistant, reply="de"), Room(assistant, reply="fr")
    assert german("set a Pasta timer for 1 minute") == Reply("Der Timer Pasta ist auf 1 Minute gestellt.", "de")
    assert german("unplug the radio").text == "War das gemeint: ausschalten Radio?"
    assert french("set a timer for 2 hours").text == "Minuteur réglé sur 2 heures."
    assert french("timer status").text == "Il reste 2 heures sur le minuteur de 2 heures."
    assert french("who painted the mona lisa") == Reply("Désolé, je ne sais pas ce genre de choses.", "fr")


def test_another_language_is_translated_with_its_own_plurals(assistant):
    reply = Room(assistant, assistant.registry.translator, reply="ro")("set a Pasta timer for 21 minutes")
    assert reply.language == "ro"
    assert "Pasta" in reply.text
    assert "21 de minute" in reply.text


def test_the_users_own_wording_wins():
    both = said({"en": "{name} is on.", "de": "{name} läuft."}, name="Radio")
    assert [replies(language).reply(both) for language in ("de", "en")] == [
        Reply("Radio läuft.", "de"),
        Reply("Radio is on.", "en"),
    ]
    assert replies("fr").reply(said({"de": "Läuft."})) == Reply("Läuft.", "de")
    assert replies("de", wording={"Done.": "Jawohl."}).reply(said(None)) == Reply("Jawohl.", "de")


@pytest.mark.parametrize("language", ["de", "fr"])
def test_no_value_of_200_replies_is_lost_or_changed(registry, language):
    speaker, say = replies(language, registry.translator), "The {name} is set to {level} percent."
    for name, level in itertools.product(NAMES, NUMBERS):
        reply = speaker.reply(said(say, name=name, level=level))
        assert reply.language == language
        assert re.fullmatch(
            rf"[^\d]*{re.escape(name)} (ist|sind|est|sont) [^\d]* {level} ?(%|Prozent|pour cent)\D*", reply.text
        )


def test_a_reply_stays_english_if_the_model_drops_or_changes_a_value():
    class Careless(Translator):
        def candidates(self, text, *_):
            return [Candidate(re.sub(r"X\d+Q|\d+", "etwas", text))]

    speaker = replies("de", Careless())
    assert speaker.reply(said("{name} is on.", name="Radio")) == Reply("Radio is on.", "en")
    assert speaker.reply(said("{output}", output="It is 19 degrees.")) == Reply("It is 19 degrees.", "en")


def test_a_name_in_a_programs_answer_is_not_taken_for_two_sentences(registry):
    answer = said("{output}", output="The St. Mary's No. 2 has used 1,000 watts today.")
    reply = replies("fr", registry.translator).reply(answer, ["St. Mary's No. 2"])
    assert reply.language == "fr"
    assert "St. Mary's No. 2 a " in reply.text
    assert "1,000" in reply.text


def test_only_patterns_are_stored_and_they_need_no_model_again(registry, tmp_path):
    speaker, say = replies("de", registry.translator), "I added {item} to the list. {output}"
    first = speaker.reply(said(say, item="Zwieback", output="There are 3.5 kilos of apples."), ["Zwieback"])
    assert first.language == "de"
    assert all(part in first.text for part in ("Zwieback", "3.5", "Es gibt"))
    (stored,) = tmp_path.glob("replies/*")
    assert "Liste" in stored.read_text()
    assert not re.search(r"Zwieback|3\.5|apples|pfel", stored.read_text())
    again = replies("de").reply(said(say, item="Brot", output="OK"))
    assert again.text.startswith(first.text.partition(". ")[0].replace("Zwieback", "Brot"))
    stored.write_text('{"version": 1, "patterns": [')
    assert replies("de", registry.translator).reply(said(say, item="Brot", output="OK")) == again


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("language: {reply: sw}", "language.reply: No model translates"),
        ("language: {wording: {Don.: Fertig}}", "Did you mean 'Done.'"),
        ("language: {wording: {Done.: '{name}'}}", "nothing fills {name}"),
        ("fallback: {say: {german: Hallo}}", "no language's code"),
        ("fallback: {say: {output}}", "quotes"),
    ],
)
def test_faults_in_the_config_stop_the_start(write, text, told):
    with pytest.raises(ConfigError, match=re.escape(told)):
        Replies(load_config(write(text)), NoModel()).check()


def test_the_interpreter_answers_aloud_in_the_language_asked_for(assistant):
    # In the other voice, Whisper wavers between "good morning" and "good and morning".
    said = scene(0.5, "Jarvis, how do you say good morning in French?", 1.0, voice="ljspeech")
    (reply,) = only(Reply, hear(assistant, said))
    assert (reply.text.strip(".! "), reply.language) == ("Bonjour", "fr")


def test_the_interpreter_takes_the_phrase_whole_and_stores_nothing(assistant, tmp_path):
    room = Room(assistant, assistant.registry.translator, reply="fr")
    assert room('How do you say "please" in German?') == Reply("Bitte", "de")
    assert room("how do I say turn on the radio and open the side gate in German").language == "de"
    assert room("say cat in Greek") == Reply("Désolé, je ne sais pas traduire dans cette langue.", "fr")
    assert room("change your language to German").text == "Désolé, je n'ai pas compris."
    assert not [*tmp_path.iterdir()]
