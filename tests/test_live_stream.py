from helpers import COTTAGE, scene

from wakeful import Assistant, Reply
from wakeful.config import Config
from wakeful.daemon.service.live_stream import LiveStream
from wakeful.daemon.system.clock import now_s


def test_a_question_raised_within_a_backlog_waits_to_be_spoken():
    config = Config(intents=[COTTAGE], actions={"OpenGate": {"say": "It is open.", "confirm": True}})
    stream = LiveStream(Assistant(config), lambda task: None, [])
    samples = scene(0.5, "Jarvis.", 0.8, "Open the garden gate.", 1.5)
    stream.heard_at_s = stream.due_at_s = now_s() + 600  # a slow machine must not make the request stale
    (question,) = (event for event in stream.feed(samples) if isinstance(event, Reply))
    assert "are you sure" in question.text
    assert stream.is_listening
    assert not stream.is_hearing_request
    stream.is_speaking = False
    stream.feed(scene(0.2))
    assert stream.is_hearing_request
