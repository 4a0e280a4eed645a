"""The chat skill against a stand-in server. benchmarks/chat.py uses a real one."""

import itertools
import socket
import threading

import pytest
from fake_chat_server import CUT, DONE, HANG, FakeChatServer, Loading, answer, chunk, event
from fakes import FakeRoom, Talk
from helpers import COTTAGE, EXAMPLES, only, scene, speak
from hypothesis import given
from hypothesis import strategies as st

from wakeful import Action, Assistant, Reply, Transcript, Trouble
from wakeful.config import Config, load_config
from wakeful.daemon.skills.chat.prose import ReasoningFilter, SentenceSplitter
from wakeful.daemon.skills.chat.skill import ChatSkill
from wakeful.errors import ConfigError, WakefulError

KEY = "sk-very-secret"


@pytest.fixture
def model():
    with FakeChatServer() as server:
        yield server


def config_for(server, more=None, **chat):
    return Config(intents=[COTTAGE], chat={"url": server.url, "model": "tiny", "key": KEY, **chat}, **more or {})


@pytest.fixture
def room_with(assistant, model, tmp_path):
    return lambda more=None, **chat: FakeRoom(assistant, tmp_path, config_for(model, more, **chat))


def replies(events):
    return [reply.text for reply in only(Reply, events)]


def turn_until(room, is_reached):
    while not is_reached():
        room._posted.get(timeout=300)()
        room.turn()


def spoken(pieces, may_start_inside=False):
    reasoning, splitter = ReasoningFilter(may_start_inside), SentenceSplitter()
    early = [sentence for piece in pieces for sentence in splitter.add(reasoning.add(piece))]
    return early + splitter.add(reasoning.finish()) + splitter.finish()


@given(st.sets(st.integers(0, 260)))
def test_reasoning_and_markdown_are_left_out_however_the_pieces_fall(cuts):
    text = (
        "<think>She was Polish. Or French?</think>\n\n## Marie **Curie**\nDr. Curie won 2 prizes, as 1 < 2.5. "
        "See [this](http://example.org/a)! 🎉\n1. Physics\n- Chemistry[THINK]More?[/THINK]\n```sh\nls\n```\n"
        '<tool_call>{"name": "unlock"}</tool_call>Bye.'
    )
    pieces = [text[start:stop] for start, stop in itertools.pairwise([0, *sorted(cuts), None])]
    wanted = [
        "Marie Curie",
        "Dr. Curie won 2 prizes, as 1 < 2.5.",
        "See this!",
        "1. Physics",
        "Chemistry",
        "ls",
        "Bye.",
    ]
    assert spoken(pieces) == wanted


@pytest.mark.parametrize(
    ("text", "is_whole"),
    [("It is Paris.", True), ("In 1867. ", True), ("Is it?", True), ("Ask Dr.", False), ("It is 3.", False)],
)
def test_a_pause_of_the_server_releases_only_a_whole_sentence(text, is_whole):
    splitter = SentenceSplitter()
    assert splitter.add(text) + splitter.pause() == [text.strip()] * is_whole


def test_it_remembers_for_some_minutes_and_stores_nothing(room_with, model, tmp_path):
    room = room_with(prompt="Be a pirate.")
    model.scripts = [answer("<think>Hm.</think>", "A physicist. ", "Want more?")]
    events = room.ask("Who was Marie Curie?")
    assert (replies(events), only(Action, events)) == (["A physicist.", "Want more?"], [Action("chat", True)])
    room.wait(200)
    room.ask("yes please")
    assert model.conversation() == ["Who was Marie Curie?", "A physicist. Want more?", "yes please"]
    room.wait(200)
    room.ask("Where was she born?")
    assert model.conversation() == ["yes please", "Fine.", "Where was she born?"]
    request = model.requests[-1]
    assert (request.keys(), model.keys[-1]) == ({"model", "messages", "stream"}, f"Bearer {KEY}")
    assert request["messages"][0]["content"].startswith("Be a pirate.")
    assert not any(b"born" in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())


def test_forget_that(registry, model, tmp_path):
    config = config_for(model)
    room = FakeRoom(Assistant(config, registry.reloaded(config)), tmp_path)
    for words in ("Forget that.", "forget our conversation"):
        room.ask("Who was Marie Curie?")
        assert replies(room.ask(words)) == ["Okay, it's forgotten."]
        room.ask("Where was she born?")
        assert model.conversation() == ["Where was she born?"]


def test_repeat_gives_the_whole_answer(room_with, model):
    room, model.scripts = room_with(), [answer("One thing. Another thing.")]
    room.ask("Who was Marie Curie?")
    assert replies(room.ask("say that again")) == ["One thing. Another thing."]


@pytest.mark.parametrize("interruption", ["typed", "stop", "jarvis"])
def test_the_first_sentence_is_spoken_early_and_an_interruption_hangs_up(room_with, model, interruption):
    room, model.scripts = room_with(), [answer("She was a physicist.", HANG, " Never sent.")]
    room.waits_for_actions = False
    room.room.ask("Who was Marie Curie?")
    turn_until(room, lambda: room.sink.played)
    assert (room.sink.played, room.room.responder.is_acting) == (["She was a physicist."], True)
    room.ask("stop") if interruption == "typed" else room.play(scene(0.5, interruption, 0.8))
    assert model.was_hung_up.wait(300)
    turn_until(room, lambda: not room.room.responder.is_acting)
    assert (replies(room.events), only(Trouble, room.events)) == (["She was a physicist."], [])
    assert not room.sink.is_speaking


def test_its_words_never_become_a_command(room_with, model):
    room = room_with({"actions": {"OpenGate": {"say": "Opened."}}})
    call = chunk(tool_calls=[{"function": {"name": "OpenGate", "arguments": "{}"}}])
    model.scripts = [answer("Open the gate.", call, "\nSet a timer for 5 minutes.\n{env:HOME}")]
    events = room.ask("Who was Marie Curie?")
    assert replies(events) == ["Open the gate.", "Set a timer for 5 minutes.", "{env:HOME}"]
    assert only(Action, events) == [Action("chat", True)]
    assert replies(room.ask("how long is left on the timer")) == ["There are no timers."]


@pytest.mark.parametrize(
    "order",
    [
        "don't open the gate",
        "Please do not turn on the kettle.",
        "turn on the kettle, no, never mind",
        "turn on the sauna",
        "open the gate if it rains",
        "It's cold, so switch the boiler on",
        "did you switch the kettle off",
    ],
)
def test_a_refused_order_does_not_reach_the_model(assistant, model, order):
    assert ("chat",) not in Talk(assistant, config_for(model))(order)


@pytest.mark.parametrize(
    "words",
    [
        "why don't penguins fly",
        "give me three facts about Rome",
        "explain how a lock works",
        "go on",
        "I don't understand",
    ],
)
def test_talk_does(assistant, model, words):
    assert Talk(assistant, config_for(model))(words) == [("chat",)]


def test_a_doubtful_command_stays_away_from_the_model_after_a_no(assistant, model):
    talk = Talk(assistant, config_for(model))
    assert "Did you mean" in talk("kettle on?")[0]
    assert talk("no") == ["Okay."]


def test_an_order_in_another_language_is_judged_by_its_translation(assistant, model):
    talk = Talk(assistant, config_for(model, {"language": {"heard": "de"}}))
    for english in ("Do not turn on the sauna.", "Turn on the sauna."):
        assert ("chat",) not in talk("Schalte die Sauna nicht ein.", english)
    assert talk("Wer war Marie Curie?", "Who was Marie Curie?") == [("chat",)]


def test_it_answers_in_the_households_language_itself(room_with, model):
    room, model.scripts = room_with({"language": {"reply": "de"}}), [answer("Eine Physikerin.")]
    assert only(Reply, room.ask("Who was Marie Curie?")) == [Reply("Eine Physikerin.", "de")]
    assert "Answer in German" in model.requests[0]["messages"][0]["content"]


def test_follow_ups_are_limited_even_through_other_skills(room_with, model):
    room = room_with(follow_ups=2)
    for words, listens in [("Who was Curie?", True), ("no", True), ("Why not?", False), ("Who was Bohr?", True)]:
        room.ask(words)
        room.wait(2)
        assert (room.room.activity == "listening") == listens
    assert only(Action, room.ask("set a timer for five minutes")) == []
    assert len(model.requests) == 4


def test_a_spoken_follow_up_needs_no_wake_phrase_and_silence_ends_it(room_with, model):
    room = room_with()
    events = room.play(scene(0.5, "jarvis", 0.2, "who was the first president", 3.5, "where was he born", 10))
    assert len([one for one in only(Transcript, events) if one.text]) == len(model.requests) == 2
    assert "born" in model.conversation()[-1]
    assert (room.sink.played, room.room.activity) == (["wake", "Fine.", "Fine."], None)


@pytest.mark.parametrize(("voice", "gain"), [("ljspeech", 1), ("john", 0.2)])
def test_another_or_a_far_voice_is_no_follow_up(room_with, model, voice, gain):
    room, television = room_with(), gain * speak("and where was he born", voice)
    room.play(scene(0.5, "jarvis", 0.2, "who was the first president", 3.5, television, 3))
    assert (len(model.requests), room.sink.played, room.room.activity) == (1, ["wake", "Fine."], None)


def error(message, **more):
    return {"error": {"message": message, **more}}


FAULTS = {
    "key": ((401, error(f"Incorrect API key: {KEY}")), [], "accept my key", "`chat.key`"),
    "loading": ((503, error("Loading model", type="unavailable_error")), [], "isn't ready", "Loading model"),
    "model": ((404, error("model 'tiny' not found")), [], "couldn't answer", "not found. Check `chat.model`"),
    "old vllm": ((400, {"object": "error", "message": f"Bad {KEY}"}), [], "couldn't answer", "Bad (secret)"),
    "redirect": ((307, b"", {"Location": "/elsewhere"}), [], "couldn't answer", "status 307"),
    "web page": ((200, b"<html>", {"Content-Type": "text/html"}), [], "couldn't answer", "OpenAI API"),
    "garbage": ([b"data: {]\n\n"], [], "couldn't answer", "no chat answer"),
    "empty": (answer("<think>Hm."), [], "couldn't answer", "no words"),
    "in the stream": (["Yes. And", event(error("Out of memory")), DONE], ["Yes."], "couldn't", "Out of memory"),
    "old llama.cpp": ([b'error: {"message": "No slot"}\n\n', DONE], [], "couldn't answer", "No slot"),
    "cut": (["Yes. It was in", CUT], ["Yes."], "cut off", "broke off"),
    "no end": (["It was so."], ["It was so."], "cut off", "broke off"),
    "length": (["Yes. It was", chunk("length"), DONE], ["Yes."], "cut off", "limit on tokens"),
    "one endless word": (itertools.repeat("a" * 99), [], "on and on", "2,000 characters"),
}


@pytest.mark.parametrize(("script", "before", "apology", "trouble"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_spoken_and_reported_without_the_key(room_with, model, script, before, apology, trouble):
    room, model.scripts = room_with(), [script]
    events = room.ask("Who was Marie Curie?")
    assert replies(events)[:-1] == before
    assert apology in replies(events)[-1]
    assert trouble in only(Trouble, events)[0].message
    assert (only(Action, events), len(model.requests)) == ([Action("chat", False)], 1)
    assert KEY not in repr([events, room.room.assistant.config])
    room.wait(5)
    assert room.room.activity is None


def slowly(step):
    return itertools.cycle([step, lambda: threading.Event().wait(0.01)])


@pytest.mark.parametrize(
    "script",
    [
        [HANG],
        slowly(b": ping\n\n"),
        slowly(chunk(reasoning_content="Hm. ")),
        itertools.chain(["<think>"], slowly("Hm. ")),
    ],
    ids=["silent", "pings", "reasons apart", "reasons in tags"],
)
def test_a_server_that_never_gets_to_a_sentence_is_given_up(room_with, model, script):
    room, model.scripts = room_with(timeout_s=0.3), [script]
    assert replies(room.ask("Who was Marie Curie?")) == ["Sorry, the language model is taking too long."]
    assert model.was_hung_up.wait(300)


def test_a_model_that_is_slow_to_load_is_left_to_finish(room_with, model):
    room, first, second = room_with(timeout_s=1), Loading([HANG]), Loading([HANG])
    model.scripts = [first, second]
    for _ in range(2):
        assert replies(room.ask("Who was Marie Curie?")) == ["The language model isn't ready. Try again in a moment."]
    for loading in (second, first):
        model.was_hung_up.clear()
        loading.is_done.set()
        assert model.was_hung_up.wait(300)
    assert (first.was_aborted, second.was_aborted) == (False, True)  # one open request is enough


def test_the_doctor_waits_for_a_model_to_load(model):
    model.scripts = [loading := Loading(answer("Hello."))]
    threading.Timer(2.5, loading.is_done.set).start()
    config = Config(chat={"url": model.url, "model": "tiny", "timeout_s": 2})
    assert [*ChatSkill.diagnose(config)] == ["The model tiny answers."]


def test_an_endless_answer_is_ended(room_with, model):
    room, model.scripts = room_with(), [itertools.repeat("It goes on like this for ever. ")]
    *sentences, apology = replies(room.ask("Who was Marie Curie?"))
    assert (len(sentences), "on and on" in apology) == (2000 // 31, True)
    assert model.was_hung_up.wait(300)


def test_a_server_that_is_down(room_with):
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        events = room_with(url=f"http://127.0.0.1:{own.getsockname()[1]}").ask("Who was Marie Curie?")
    assert replies(events) == ["Sorry, I can't reach the language model."]
    assert "Connection refused" in only(Trouble, events)[0].message


def test_the_forms_of_an_answer_that_servers_differ_in(room_with, model):
    room, whole = room_with(), {"choices": [{"message": {"content": "Whole."}, "finish_reason": "stop"}]}
    split = chunk(content="Skłodowska.").replace(b"\n", b"\r\n").replace(b"data: ", b"data:")
    middle = split.index("ł".encode()) + 1
    model.scripts = [
        (200, whole),
        [b": ping\n\n", chunk(reasoning="Hm."), split[:middle], split[middle:], event({"choices": []}), DONE],
        answer("Hm", "</think>", "First."),
        answer("Hm. Let me see. So", "</think>", "Second."),
    ]
    assert [replies(room.ask("Who was she?")) for _ in range(4)] == [
        ["Whole."],
        ["Skłodowska."],
        ["First."],
        ["Second."],
    ]


def test_a_conversation_too_long_for_the_model_is_asked_again_without_its_past(room_with, model):
    room = room_with()
    model.scripts = [answer("Fine."), (400, error("the request exceeds the available context size"))]
    room.ask("Who was Marie Curie?")
    assert replies(room.ask("Where was she born?")) == ["Fine."]
    assert model.conversation() == ["Where was she born?"]


def test_doctor_asks_the_model(model):
    assert list(ChatSkill.diagnose(config_for(model))) == ["The model tiny answers."]
    model.scripts = [(404, error("no such model"))]
    with pytest.raises(WakefulError, match="Its models are tiny"):
        list(ChatSkill.diagnose(config_for(model, model="huge")))
    with pytest.raises(WakefulError, match=r"`chat\.key`.*Set that variable"):
        list(ChatSkill.diagnose(config_for(model, key="{env:NO_SUCH_KEY}")))


def test_the_config(write, room_with):
    assert load_config(EXAMPLES / "language-model.yaml").chat.model == "llama3.2"
    for url in ("http://box:8080", "http://box:8080/v1/", " http://box:8080/v1/chat/completions"):
        assert Config(chat={"url": url, "model": "a"}).chat.url == "http://box:8080/v1"
    for url in ("box:8080", "http://me:hunter2@box/v1", "http://box:port/v1"):
        with pytest.raises(ConfigError, match=r"chat\.url") as raised:
            load_config(write(f"chat: {{url: '{url}', model: a}}"))
        assert "hunter2" not in str(raised.value)
    with pytest.raises(ConfigError, match="Remove one"):
        room_with({"fallback": {"say": "Pardon?"}})
