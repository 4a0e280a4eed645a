"""Help, the interpreter, pictures and chat, through the dialogue in six languages. The requests are model-written."""

from functools import cache

import pytest
from fakes import FakeClock

from wakeful import Intent
from wakeful.config import config_from_dict
from wakeful.daemon.moves import Run, Say
from wakeful.daemon.session.dialogue import Dialogue
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.replies.translation import Replies
from wakeful.daemon.session.room_skills import RoomSkills
from wakeful.daemon.skills.examples import examples_by_skill

CAMERAS = {
    "en": ("Front door", "Back door", "Garden camera"),
    "de": ("Haustür", "Hintertür", "Gartenkamera"),
    "fr": ("Porte d'entrée", "Porte de derrière", "Jardin"),
    "es": ("Puerta principal", "Puerta trasera", "Jardín"),
    "it": ("Porta d'ingresso", "Porta sul retro", "Giardino"),
    "nl": ("Voordeur", "Achterdeur", "Tuin"),
}
# A bar parts the turns of a dialogue.
HELP = {
    "en": {
        "what else can you do?": None,
        "help": None,
        "can you help me with my alarms": "alarms",
        "how do I set a timer": "timers",
        "how do reminders work": "reminders",
        "help | and the weather?": "weather",
        "what sort of things are you good for": None,
        "help with knitting": "knitting",
    },
    "de": {
        "Was kannst du eigentlich alles?": None,
        "Hilfe zum Thema Wecker": "alarms",
        "hilf mir mit den Listen": "lists",
        "Wie funktionieren Erinnerungen?": "reminders",
        "Hilfe | und die Musik?": "media",
    },
    "fr": {
        "Qu'est-ce que tu sais faire ?": None,
        "tu peux faire quoi": None,
        "aide sur les alarmes": "alarms",
        "comment marchent les rappels": "reminders",
        "aide-moi | et la météo ?": "weather",
    },
    "es": {
        "¿Qué más puedes hacer?": None,
        "ayúdame con las alarmas": "alarms",
        "cómo se pone un temporizador": "timers",
        "ayuda | ¿y la música?": "media",
    },
    "it": {
        "Che cosa sai fare?": None,
        "aiutami con le sveglie": "alarms",
        "come funzionano i promemoria": "reminders",
        "aiuto | e la musica?": "media",
    },
    "nl": {
        "Wat kun je allemaal?": None,
        "help me met de wekker": "alarms",
        "hoe werken herinneringen": "reminders",
        "help | en de muziek?": "media",
    },
}
TRANSLATE = {
    "en": {
        "how do you say yes please in French": ("yes please", "fr"),
        "what's the Italian for dog": ("dog", "it"),
        'Could you translate "where is the station?" into German, please': ("where is the station", "de"),
        "in Spanish, how do I say not today": ("not today", "es"),
        "say salt and pepper in Dutch": ("salt and pepper", "nl"),
        "how do you say French toast in German": ("French toast", "de"),
        "translate into Polish: I am cold": ("I am cold", "pl"),
        "how do you say set a timer for ten minutes in Greek": ("set a timer for ten minutes", "el"),
        "how do you say don't stop in French": ("don't stop", "fr"),
        "say cat in French | and in German? | what about Dutch": ("cat", "nl"),
    },
    "de": {
        "Was heißt danke schön auf Italienisch?": ("danke schön", "it"),
        "was heißt Hund auf Englisch | und auf Polnisch": ("Hund", "pl"),
        "Kannst du gute Nacht ins Englische übersetzen": ("gute Nacht", "en"),
        "Kannst du ich habe keine Zeit ins Englische übersetzen": ("ich habe keine Zeit", "en"),
        "übersetze ich habe keine Zeit ins Englische": ("ich habe keine Zeit", "en"),
        "wie lautet das französische Wort für Katze": ("Katze", "fr"),
    },
    "fr": {
        "Comment dit-on s'il te plaît en allemand ?": ("s'il te plaît", "de"),
        "peux-tu traduire je ne sais pas en anglais": ("je ne sais pas", "en"),
        "comment on dit chat en italien | et en russe ?": ("chat", "ru"),
    },
    "es": {
        "¿Cómo se dice por favor en francés?": ("por favor", "fr"),
        "tradúceme no tengo tiempo al inglés": ("no tengo tiempo", "en"),
        "cómo se dice gato en alemán | y en ruso": ("gato", "ru"),
    },
    "it": {
        "Come si dice grazie in tedesco?": ("grazie", "de"),
        "puoi tradurre non ho tempo in inglese": ("non ho tempo", "en"),
        "come si dice gatto in francese | e in russo?": ("gatto", "ru"),
    },
    "nl": {
        "Hoe zeg je dank je wel in het Frans?": ("dank je wel", "fr"),
        "kun je welterusten naar het Engels vertalen": ("welterusten", "en"),
        "vertaal ik heb geen tijd naar het Engels": ("ik heb geen tijd", "en"),
        "wat is het Duitse woord voor kat | en in het Spaans?": ("kat", "es"),
    },
}
# With the place of the camera in CAMERAS.
DESCRIBE = {
    "en": {
        "who's at the front door?": 0,
        "check the garden camera": 2,
        "what does the back door camera see": 1,
        "is there a parcel at the door | the second one": 1,
        "what can you see | the garden": 2,
    },
    "de": {
        "Wer steht vor der Haustür?": 0,
        "was sieht die Gartenkamera": 2,
        "was ist im Garten los": 2,
        "ist jemand an der Tür | an der Hintertür": 1,
    },
    "fr": {
        "Qui est à la porte d'entrée ?": 0,
        "que voit la caméra du jardin": 2,
        "il y a quelqu'un à la porte | celle de derrière": 1,
    },
    "es": {
        "¿Quién está en la puerta principal?": 0,
        "qué ve la cámara del jardín": 2,
        "hay alguien en la puerta | la trasera": 1,
    },
    "it": {
        "Chi c'è alla porta d'ingresso?": 0,
        "cosa vedi in giardino": 2,
        "c'è qualcuno alla porta | quella sul retro": 1,
    },
    "nl": {
        "Wie staat er bij de voordeur?": 0,
        "wat ziet de tuincamera": 2,
        "staat er iemand voor de deur | de achterdeur": 1,
    },
}
# A question for the model, two ways to forget it, and orders that no skill can carry out.
CHAT = {
    "en": (
        "who was Marie Curie",
        "let's start a new conversation",
        "forget that",
        "turn on the sauna",
        "order a pizza",
    ),
    "de": (
        "wer war Marie Curie",
        "vergiss unser Gespräch",
        "vergiss das",
        "schalte die Sauna ein",
        "kannst du die Sauna einschalten",
    ),
    "fr": (
        "qui était Marie Curie",
        "oublie notre conversation",
        "oublie ça",
        "allume le sauna",
        "n'ouvre pas le portail",
    ),
    "es": ("quién fue Marie Curie", "borra la conversación", "olvida eso", "enciende la sauna", "no abras la puerta"),
    "it": ("chi era Marie Curie", "dimentica tutto", "dimenticalo", "accendi la sauna", "non aprire il cancello"),
    "nl": (
        "wie was Marie Curie",
        "wis ons gesprek",
        "vergeet dat maar",
        "zet de sauna aan",
        "kun je de sauna aanzetten",
    ),
}
OTHER_REQUESTS = {
    "en": (
        "what's in the fridge",
        "is the back door locked",
        "translate the subtitles",
        "who is the French president",
        "don't say hello in French",
        "I can't help it",
    ),
    "de": ("was ist im Kühlschrank", "ist die Haustür offen", "schau nicht in den Garten", "ich lerne Englisch"),
    "fr": ("qu'y a-t-il dans le frigo", "la porte est ouverte", "ne regarde pas le jardin", "je parle anglais"),
    "es": ("qué hay en la nevera", "está abierta la puerta", "no mires el jardín", "hablo inglés"),
    "it": ("cosa c'è nel frigo", "la porta è aperta", "non guardare in giardino", "parlo inglese"),
    "nl": ("wat ligt er in de koelkast", "is de voordeur open", "kijk niet naar de tuin", "ik spreek Engels"),
}
each_language = pytest.mark.parametrize("code", CAMERAS)


@pytest.fixture(scope="module")
def home():
    registries = []

    @cache
    def registry(code):
        cameras = dict.fromkeys(CAMERAS[code], "http://127.0.0.1:9/still.jpg")
        chat = {"url": "http://127.0.0.1:9/v1", "model": "any"}
        config = config_from_dict({"language": {"heard": code, "reply": code}, "cameras": cameras, "chat": chat})
        registries.append(registries[-1].reloaded(config) if registries else ModelRegistry(config))
        return registries[-1]

    return registry


def dialogue_in(registry):
    return Dialogue(RoomSkills(registry, FakeClock()), registry.matcher, registry.answer_matcher)


def last_output(registry, turns, dialogue=None):
    """No `Run` is performed."""
    dialogue = dialogue or dialogue_in(registry)
    return [dialogue.hear(Heard(text, registry.config.language.first_heard)) for text in turns.split(" | ")][-1]


def understood(registry, turns, dialogue=None):
    return [(one.intent, one.slots) for one in last_output(registry, turns, dialogue) if isinstance(one, Intent)]


@each_language
def test_help_finds_its_topic(home, code):
    expected = {text: [("Help", {"topic": topic} if topic else {})] for text, topic in HELP[code].items()}
    assert {text: understood(home(code), text) for text in expected} == expected


@each_language
def test_help_can_be_asked_for_each_skill_by_the_name_that_it_says(home, code):
    registry, replies = home(code), Replies(home(code).config, home(code).translator)
    more = last_output(registry, next(iter(HELP[code])))[-1].text.values["part1"]
    for name in more.values["skills"].parts:
        said = replies.reply(type(more)(more.pattern, skills="", skill=name)).text.rpartition(":")[2].strip()
        assert understood(registry, said) == [("Help", {"topic": name})], said


@each_language
def test_the_interpreter_keeps_every_word_of_the_phrase(home, code):
    expected = {text: [("Translate", {"phrase": one, "language": to})] for text, (one, to) in TRANSLATE[code].items()}
    assert {text: understood(home(code), text) for text in expected} == expected


@each_language
def test_the_camera_that_is_meant_takes_the_picture(home, code):
    expected = {text: [("Describe", {"camera": CAMERAS[code][at]})] for text, at in DESCRIBE[code].items()}
    assert {text: understood(home(code), text) for text in expected} == expected


@each_language
def test_other_requests_are_not_taken(home, code):
    intents = {text: understood(home(code), text)[0][0] for text in OTHER_REQUESTS[code]}
    assert {text: one for text, one in intents.items() if one in ("Help", "Translate", "Describe")} == {}


@each_language
def test_the_model_gets_questions_and_no_orders(home, code):
    question, _, _, *orders = CHAT[code]
    outputs = {text: last_output(home(code), text)[-1] for text in (question, *orders)}
    assert [text for text, one in outputs.items() if isinstance(one, Run)] == [question]


@each_language
def test_forget_that_is_about_the_conversation_only_while_there_is_one(home, code):
    registry, (question, forget, forget_that, *_) = home(code), CHAT[code]
    dialogue = dialogue_in(registry)
    assert understood(registry, forget, dialogue) == [("ForgetConversation", {})]
    dialogue.skills.by_name["chat"]._conversation.add(question, "A physicist.", dialogue.skills.context.clock.now_s())
    forgotten = [last_output(registry, forget_that, dialogue)[-1] for _ in range(2)]
    assert [one == Say("Okay, it's forgotten.") for one in forgotten] == [True, False]


@each_language
@pytest.mark.parametrize("name", ["help", "interpreter", "pictures"])
def test_the_examples_are_in_the_language_and_understood(home, code, name):
    registry = home(code)
    examples, english = (examples_by_skill(registry.skills, registry.libraries, one)[name] for one in (code, "en"))
    intents = {registry.matcher.understand_in(text, code)[0].intent for text in examples}
    assert intents == dialogue_in(registry).skills.by_name[name].intents().keys()
    assert code == "en" or examples != english


def test_an_action_may_take_an_intent_that_has_only_frames():
    config = config_from_dict({"actions": {"Translate": {"say": "{phrase} in {language}"}}})
    registry = ModelRegistry(config)
    next(skill for skill in registry.skills if skill.name == "actions").check(registry)
    assert understood(registry, "say cat in French") == [("Translate", {"phrase": "cat", "language": "fr"})]
