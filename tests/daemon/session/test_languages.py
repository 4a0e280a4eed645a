"""Homes that speak German, French, Spanish, Italian or Dutch. `test_foreign.py` has requests that are translated."""

import json
import subprocess
from datetime import UTC, datetime
from functools import cache

import numpy as np
import pytest
from fake_home_assistant import TOKEN, FakeHomeAssistant
from fakes import FakeClock, Talk
from helpers import COTTAGE, SHARED, hear, needs_shared, one_line_error, only, scene, wakeful, write_wav
from hypothesis import given
from hypothesis import strategies as st

from wakeful import Assistant, CommandRecognizer, Intent, Reply, Transcript, Wake
from wakeful.config import Config, config_from_dict
from wakeful.daemon.audio.files import read_audio
from wakeful.daemon.moves import Run, Say
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.replies.translation import wording_in, wording_of
from wakeful.daemon.skills.catalog import enabled_skills, reply_files
from wakeful.daemon.skills.examples import examples_by_skill
from wakeful.daemon.wording import PLACEHOLDER
from wakeful.errors import ConfigError, ModelError
from wakeful.events import Reading
from wakeful.models.languages.interface import language
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.install import original_files
from wakeful.train.data.manifest import list_clips, load_clips

# For each: how to switch on, switch off, lock and unlock, and the devices and the door.
HOMES = {
    "de": ("schalte [das|den|die] {name} ein", "schalte [das|den|die] {name} aus", "schließe die {door} ab",
           "schließe die {door} auf", ["Radio", "Ventilator", "Stehlampe"], "Haustür"),
    "fr": ("allume (le|la) {name}", "éteins (le|la) {name}", "verrouille la {door}", "déverrouille la {door}",
           ["radio", "ventilateur", "bouilloire"], "porte d'entrée"),
    "es": ("enciende (el|la) {name}", "apaga (el|la) {name}", "bloquea la {door}", "desbloquea la {door}",
           ["radio", "ventilador", "cafetera"], "puerta principal"),
    "it": ("accendi (il|la) {name}", "spegni (il|la) {name}", "blocca la {door}", "sblocca la {door}",
           ["radio", "ventilatore", "lampada"], "porta principale"),
    "nl": ("zet de {name} aan", "zet de {name} uit", "vergrendel de {door}", "ontgrendel de {door}",
           ["radio", "ventilator", "leeslamp"], "voordeur"),
}  # fmt: skip
INTENTS = ("SwitchOn", "SwitchOff", "Lock", "Unlock")
TUESDAY = datetime(2026, 3, 10, 10, tzinfo=UTC)


@pytest.fixture(scope="module")
def file_in(tmp_path_factory):
    @cache
    def file(code):
        *sentences, names, door = HOMES[code]
        intents = {name: {"data": [{"sentences": [one]}]} for name, one in zip(INTENTS, sentences, strict=True)}
        lists = {"name": {"values": names}, "door": {"values": [door]}}
        path = tmp_path_factory.mktemp(code) / "home.yaml"
        path.write_text(json.dumps({"language": code, "intents": intents, "lists": lists}))
        return path

    return file


@pytest.fixture(scope="module")
def home(registry, file_in):
    shared = registry.reloaded(Config())
    _ = shared.multilingual

    @cache
    def assistant(*codes):
        files = [COTTAGE if code == "en" else file_in(code) for code in codes]
        actions = {name: {"run": ["true"], "confirm": False} for name in INTENTS} | {
            "Lock": {"run": ["true"], "confirm": True}
        }
        languages = {"heard": codes[0], "reply": codes[0]} if len(codes) == 1 else {"heard": [*codes]}
        config = config_from_dict({"language": languages, "intents": files, "actions": actions})
        return Assistant(config, shared.reloaded(config))

    return assistant


@pytest.fixture
def talk_in(home):
    def talk(code):
        assistant = home(code)
        talking = Talk(assistant, clock=FakeClock(TUESDAY))

        def say(text, readings=None):
            said = talking(text, None, readings)
            return [assistant.replies.reply(one).text if isinstance(one, str) else one for one in said]

        return say

    return talk


def espeak(text, code, tmp_path):
    subprocess.run(["espeak-ng", "-v", code, "-s", "140", "-w", tmp_path / "said.wav", text], check=True)
    return read_audio(tmp_path / "said.wav")


def intents_of(events):
    return [(event.intent, *event.slots.values()) for event in only(Intent, events)]


@pytest.mark.parametrize(
    ("code", "text", "done"),
    [
        ("de", "Kannst du bitte den Ventilator anmachen?", [("SwitchOn", "Ventilator")]),
        ("de", "Mach das Radio und die Stehlampe aus", [("SwitchOff", "Radio"), ("SwitchOff", "Stehlampe")]),
        ("de", "Mach das Radio an, nein, die Stehlampe", [("SwitchOn", "Stehlampe")]),
        ("de", "Entriegle die Haustür", [("Unlock", "Haustür")]),
        ("fr", "Peux-tu éteindre le ventilateur ?", [("SwitchOff", "ventilateur")]),
        ("fr", "Allumez la bouilloire et la radio", [("SwitchOn", "bouilloire"), ("SwitchOn", "radio")]),
        ("es", "¿Puedes prender la cafetera?", [("SwitchOn", "cafetera")]),
        ("it", "Puoi spegnere il ventilatore?", [("SwitchOff", "ventilatore")]),
        ("nl", "Doe de leeslamp uit", [("SwitchOff", "leeslamp")]),
    ],
)
def test_own_sentences_may_be_reworded(talk_in, code, text, done):
    assert sorted(talk_in(code)(text)) == done


UNSAFE = {
    "de": "Schalte das Radio nicht ein|Mach morgen das Radio an|Ich habe das Radio eingeschaltet|"
    "Habe das Radio angemacht|Radio aus?|"
    "Schalte das Radio ein, wenn ich komme|Schließ die Haustür nie auf|Setz Milch nicht auf die Einkaufsliste|"
    "Setz keine Milch auf die Einkaufsliste|Stell keinen Wecker für 7 Uhr|Spiel keine Musik|Weck mich morgen nicht|"
    "Schalte die Sauna ein|Schalte das Radio ein, vergiss es|Lösche meine Wecker nicht|Erinnere mich nicht an den Müll|"
    "Übe Fenster putzen|Setz dich hin",
    "fr": "N'allume pas la radio|Allume pas la radio|Allume la radio demain|J'ai allumé la radio|"
    "Ne me réveille pas à 7 heures|"
    "Allume la radio si je rentre|Ne déverrouille jamais la porte d'entrée|N'ajoute pas de lait à la liste de courses|"
    "Ajoute pas de lait à la liste de courses|Joue pas de musique|Allume le sauna|Annule pas le minuteur|"
    "Baisse la tête",
    "es": "No enciendas la radio|No encender la radio|Enciende la radio mañana|He encendido la radio|No pongas música|"
    "Enciende la radio si llego|Nunca desbloquees la puerta principal|No añadas leche a la lista de la compra|"
    "No me despiertes a las 7|Enciende la sauna|¿Radio encendida?|No borres mis alarmas|Pon la mesa|Recoge la ropa",
    "it": "Non accendere la radio|Accendi la radio domani|Ho acceso la radio|Accendi la sauna",
    "nl": "Zet de radio niet aan|Zet morgen de radio aan|Ik heb de radio aangezet|Zet de sauna aan",
}


@pytest.mark.parametrize("code", UNSAFE)
def test_negations_conditions_and_statements_do_nothing(home, code):
    done = {text: intents_of(home(code).stream().read(text)) for text in UNSAFE[code].split("|")}
    assert {text: some for text, some in done.items() if any(one[0] for one in some)} == {}


@pytest.mark.parametrize(
    ("code", "command", "unclear", "yes"),
    [
        ("de", "Schließe die Haustür ab", "Moment mal", "Ja, bitte."),
        ("fr", "Verrouille la porte d'entrée", "Attends", "Oui"),
        ("es", "Bloquea la puerta principal", "No sé", "Sí, claro"),
        ("it", "Blocca la porta principale", "Aspetta", "Sì"),
        ("nl", "Vergrendel de voordeur", "Wacht even", "Ja"),
    ],
)
def test_only_the_languages_yes_confirms(talk_in, code, command, unclear, yes):
    say = talk_in(code)
    assert not only(tuple, say(command) + say(unclear) + say(command))
    assert say(yes) == [("Lock", HOMES[code][-1])]


def test_doubt_between_opposites_is_asked_in_the_language(talk_in):
    say, on, off = talk_in("de"), "schalte das Radio ein", "schalte das Radio aus"
    for answer in ("Aus.", "Das zweite"):
        assert say(on, [Reading(on, 0.55), Reading(off, 0.45)]) == ["War es ein oder aus?"]
        assert say(answer) == [("SwitchOff", "Radio")]


DIALOGUES = {
    "de": [
        ("Weck mich morgen um halb sieben", "6:30"),
        ("Stell einen Timer auf eine Viertelstunde", "15 Minuten"),
        ("Erinnere mich am Freitag um 18 Uhr daran, den Müll rauszubringen", ": den Müll rauszubringen."),
        ("Erinnere mich in zehn Minuten", "?"),
        ("An die Wäsche", ": die Wäsche."),
        ("Schreib Milch und die Eier auf den Einkaufszettel", "Milch und Eier"),
        ("Und Musik", "Musik"),
        ("Was steht auf der Einkaufsliste?", "Milch, Eier und Musik"),
        ("Was ist zwölf mal 2,5?", "30"),
        ("Wie viele Tage sind es noch bis Weihnachten?", "290 Tage"),
        ("Stell einen Timer", "?"),
        ("Zwanzig Minuten", "20 Minuten"),
    ],
    "fr": [
        ("Réveille-moi demain à sept heures moins le quart", "6 h 45"),
        ("Mets un minuteur d'une demi-heure", "30 minutes"),
        ("Rappelle-moi d'appeler maman vendredi à 18 h", ": appeler maman."),
        ("Ajoute du lait et des œufs à la liste de courses", "lait et œufs"),
        ("Enlève le lait de la liste de courses", "J'ai retiré lait"),
        ("Combien font quatre-vingts divisé par 16 ?", "cela fait 5."),
        ("Mets un réveil", "?"),
        ("À huit heures du soir", "ce soir à 20 h"),
    ],
    "es": [
        ("Despiértame mañana a las siete y media", "La alarma sonará mañana a las 7:30."),
        ("Pon un temporizador de 5 minutos", "Temporizador puesto para 5 minutos."),
        ("Recuérdame sacar la basura el viernes a las seis de la tarde", "13 de marzo a las 18:00: sacar la basura."),
        ("Añade leche y pan a la lista de la compra", "He añadido leche y pan a la nueva lista de la compra."),
        ("¿Cuánto es 6 por 7?", "6 por 7 es igual a 42."),
        ("¿Cuánto son 5 millas en kilómetros?", "8,05 kilómetros"),
        ("¿Qué día es hoy?", "Hoy es martes 10 de marzo."),
        ("¿Y mañana?", "Mañana es miércoles 11 de marzo."),
        ("Cancela la alarma", "He cancelado la alarma"),
    ],
}


@pytest.mark.parametrize("code", DIALOGUES)
def test_the_skills_read_times_numbers_and_names_and_answer_in_the_language(talk_in, code):
    say = talk_in(code)
    replies = [" ".join(map(str, say(text))) for text, _ in DIALOGUES[code]]
    assert [(one, reply) for one, reply in zip(DIALOGUES[code], replies, strict=True) if one[1] not in reply] == []


@pytest.mark.parametrize("code", ["de", "fr", "es"])
def test_every_skill_has_sentences_and_replies_and_needs_no_translator(home, code):
    skills = enabled_skills(Config(chat={"url": "http://localhost/v1", "model": "any"}))
    assert [one.name for one in skills if one.sentence_file("en") and not one.sentence_file(code)] == []
    known = wording_in(reply_files(Config()))
    own = wording_of(code) | {english: some[code] for english, some in known.items() if code in some}
    assert own.keys() == known.keys()
    assert all({*PLACEHOLDER.findall(text)} <= {*PLACEHOLDER.findall(english)} for english, text in own.items())
    registry = home(code).registry
    assert not registry.needs_translation(code)
    for name, examples in examples_by_skill(registry.skills, registry.libraries, code).items():
        served = next(one for one in registry.skills if one.name == name).intents()
        assert [text for text in examples if registry.matcher.understand_in(text, code)[0].intent not in served] == []


def test_the_reply_follows_the_request_where_two_languages_are_heard(home):
    stream = home("de", "en").stream()
    asked = ["Stell einen Timer auf 5 Minuten", "how long is left on the timer", "Spiel don't stop me now"]
    assert [only(Reply, stream.read(text))[0].language for text in asked] == ["de", "en", "de"]
    assert Config(language={"heard": ["de", "en"], "reply": "de"}).language.reply_to("en") == "de"
    assert Config(language={"heard": "de"}).language.reply_to("de") == "en"


@pytest.mark.parametrize("heard", [[], ["de", "en", "fr", "es", "it"], [["de"]]])
def test_a_bad_list_of_languages_is_refused(heard):
    with pytest.raises(ConfigError, match=r"language.heard: give 1 to 4 languages"):
        config_from_dict({"language": {"heard": heard}})


@pytest.mark.parametrize(
    ("code", "text", "done"),
    [
        ("de", "Schalte den Ventilator ein.", ("SwitchOn", "Ventilator")),
        ("fr", "Éteins le ventilateur.", ("SwitchOff", "ventilateur")),
        ("es", "Enciende la cafetera.", ("SwitchOn", "cafetera")),
        ("it", "Spegni il ventilatore.", ("SwitchOff", "ventilatore")),
        ("nl", "Zet de ventilator aan.", ("SwitchOn", "ventilator")),
    ],
)
def test_speech_follows_the_sentences(file_in, tmp_path, code, text, done):
    stream = CommandRecognizer(file_in(code)).stream()
    assert intents_of(stream.feed_all([scene(0.5, espeak(text, code, tmp_path), 1.0)])) == [done]


def test_another_size_of_whisper_follows_them_too(home, file_in, tmp_path):
    config = Config(language={"heard": "es"}, speech={"model": "tiny"}, intents=[file_in("es")])
    assistant = Assistant(config, home("es").registry.reloaded(config))
    events = hear(assistant, scene(0.5, "Jarvis", 0.6, espeak("Enciende la cafetera.", "es", tmp_path), 1.0))
    assert intents_of(events) == [("SwitchOn", "cafetera")]


def test_the_speech_decides_its_language(home, tmp_path):
    german = espeak("Schalte den Ventilator ein.", "de", tmp_path)
    events = hear(home("de", "en"), scene(0.5, "Jarvis", 0.6, german, 2.5, "Jarvis", 0.6, "what time is it", 1.5))
    assert [event.language for event in only(Transcript, events)] == ["de", "en"]
    assert [one[0] for one in intents_of(events)] == ["SwitchOn", "GetTime"]


def test_a_wake_phrase_in_a_language_wakes_it_and_decides_the_requests(home, tmp_path):
    phrases = [{"text": "hola guitarra", "language": "es"}, {"text": "jarvis", "language": "en"}]
    config = config_from_dict({"language": {"heard": ["en", "es"]}, "wake": {"phrases": phrases}})
    assistant = Assistant(config, home("es").registry.reloaded(config))
    events = hear(assistant, scene(0.5, espeak("Hola guitarra.", "es", tmp_path), 0.6, "what time is it", 2.5))
    assert [event.phrase for event in only(Wake, events)] == ["hola guitarra"]
    assert {event.language for event in only(Transcript, events)} == {"es"}


def test_a_phrase_with_no_language_may_still_be_said_in_english(registry):
    config = config_from_dict({"language": {"heard": "de"}, "wake": {"phrases": ["okay Barnaby"]}})
    assert len([*registry.reloaded(config).detector.scan([scene(1.0, "okay Barnaby", 1.0)])]) == 1


def test_sounds_that_cannot_be_heard_and_unknown_languages_are_named(write, tmp_path):
    silence = write_wav(tmp_path / "quiet.wav", np.zeros(8000))
    config = write("wake: {phrases: [{text: grüne Tür, sounds: ɡʁyːnə tyːɐ}]}")
    assert "it hears ʁ as ɹ, y as u" in wakeful("detect", silence, "--config", config).stderr
    assert "does not know the language 'xx'" in one_line_error(
        "detect", silence, "--phrase", "hola", "--language", "xx"
    )


@needs_shared
def test_a_french_voice_is_understood(tmp_path):
    clips = [one for one in list_clips(SHARED / "data/eval/commands") if one.fields["language"] == "fr"][::20]
    intents = {clip.text: {"data": [{"sentences": [clip.text]}]} for clip in clips}
    (path := tmp_path / "fr.yaml").write_text(json.dumps({"language": "fr", "intents": intents}))
    recognizer = CommandRecognizer(path)
    right = [
        intents_of(recognizer.stream().feed_all([samples])) == [(clip.text,)] for clip, samples in load_clips(clips)
    ]
    assert np.mean(right) >= 0.75


def test_home_assistants_sentences_in_the_language_are_used_with_the_homes_names(home, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    fake = FakeHomeAssistant()
    config = Config(home_assistant={"url": fake.url, "token": TOKEN}, language={"heard": "de"})
    try:
        assistant = Assistant(config, home("de").registry.reloaded(config))
        for text in ("Schalte Bed Light ein", "Entriegle Front Door", "Kannst du Bed Light deaktivieren"):
            output = (talk := Talk(assistant)).output(text)
            if text.startswith("Entriegle"):
                (question,) = only(Run | Say, output)
                assert question.text == "Unlock Front Door: are you sure?"
                output = talk.output("ja")
            (run,) = only(Run | Say, output)
            run.perform_now()
            assert (fake.commands[-1]["language"], run.intent[:4]) == ("de", "Hass")
    finally:
        fake.stop()
    assert fake.commands[0]["text"] == "Schalte Bed Light ein"
    assert assistant.matcher.understand("Entriegle Front Door")[0].intent == "HassUnlock"


def test_typed_lists_read_the_language(write):
    sentences = "language: fr_CA\nintents: {Arrose: {data: [{sentences: ['arrose pendant {length}']}]}}\n"
    file = write(sentences + "lists: {length: {type: duration}}", "fr.yaml")
    (command,) = ModelRegistry(Config(intents=[file]), False).matcher.understand("arrose pendant un quart d'heure")
    assert command.slots == {"length": 900}


def test_without_the_multilingual_model_exact_sentences_still_work(registry, monkeypatch, caplog):
    def offline(_):
        raise ModelError("Cannot download it.")

    monkeypatch.setattr(ModelRegistry, "multilingual", property(offline))
    matcher = registry.reloaded(Config(language={"heard": "de"})).matcher
    assert matcher.understand("Wie spät ist es?", None, "de")[0].intent == "GetTime"
    assert "only exact sentences count" in caplog.text


def test_english_alone_loads_nothing_for_other_languages(registry):
    assert "multilingual" not in vars(registry) and not registry.matcher.others


def test_the_multilingual_encoder_agrees_with_its_original(home):
    import torch
    from transformers import AutoModel, AutoTokenizer

    source, text = CATALOG["multilingual-minilm"], "Weck mich morgen früh um 7 Uhr 🙂"
    original_files(source)
    tokenizer, model = (
        kind.from_pretrained(source.repository, revision=source.revision) for kind in (AutoTokenizer, AutoModel)
    )
    with torch.no_grad():
        mean = model(**tokenizer(text, return_tensors="pt")).last_hidden_state[0].mean(0).numpy()
    assert home("de").registry.multilingual.embed(text) @ mean / np.linalg.norm(mean) > 0.97


@given(st.sampled_from([*HOMES]), st.text("aeinsßé'’ -.,:70%½²?İ", max_size=30) | st.text(max_size=20))
def test_any_text_has_tokens(code, text):
    own = language(code)
    assert all(0 <= token.start < token.stop <= len(text) for token in own.tokenize(text))


def test_a_bare_word_of_the_homes_language_stops_or_snoozes_a_ring(home, tmp_path):
    """A rate, since espeak is heard less surely than a person."""
    words = {"de": "schlummern", "fr": "arrête reporter", "es": "detente posponer", "it": "fermati posticipa"}
    heard = []
    for code, word in ((code, word) for code, some in (words | {"nl": "sluimeren"}).items() for word in some.split()):
        assert home(code).matcher.understand_in(word, code)[0].intent in ("Stop", "Snooze")
        stream = home(code).stream()
        stream.read("set a timer for 1 second")
        events = stream.feed(scene(1.5, espeak(word, code, tmp_path), 1.0))
        heard += [event.text for event in only(Transcript, events) if event.text == word]
    assert len(heard) >= 6, heard
