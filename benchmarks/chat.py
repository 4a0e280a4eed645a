"""The time from a request to its first speech, against the server's and the voice's own times for that sentence.

Start a server first, such as: llama-server -m smollm2.gguf --port 8080 --temp 0 --no-cache-prompt
"""

import argparse
import http.client
import json
import queue
import re
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from wakeful import Assistant, Reply
from wakeful.cli.output import print_table
from wakeful.config import ChatConfig, Config
from wakeful.daemon.service.background import Host, InOrder
from wakeful.daemon.service.counters import Counters
from wakeful.daemon.service.room import Room
from wakeful.daemon.service.saved_state import SavedState
from wakeful.daemon.skills.chat.answering import Answerer
from wakeful.daemon.system.clock import Clock
from wakeful.daemon.system.faults import Faults

QUESTIONS = (
    "Who was Marie Curie?", "Why is the sky blue?", "How do bees make honey?", "What is a black hole?",
    "Why do cats purr?", "Who painted the Mona Lisa?", "How does a rainbow form?", "What do pandas eat?",
    "Why is the sea salty?", "Who wrote Hamlet?", "What is photosynthesis?", "How do birds fly?",
)  # fmt: skip


class _Edges:
    """A room's source, which is silent, and its sink, which keeps the replies."""

    is_open = is_speaking = is_full = False
    volume = 1.0

    def __init__(self) -> None:
        self.replies: list[Reply] = []

    def utter(self, utterance: object) -> None:
        self.replies += [utterance] if isinstance(utterance, Reply) else []

    def __getattr__(self, _: str) -> Any:
        return lambda *_: None


def by_the_server(config: Config, question: str) -> tuple[float, str]:
    """The seconds until the first sentence's last character has come, by the plainest client, and that sentence."""
    assert config.chat
    url, messages = urlsplit(config.chat.url), [Answerer(config).system_message(Clock().now())]
    body = {"model": config.chat.model, "messages": [*messages, {"role": "user", "content": question}], "stream": True}
    connection, started_s, text = http.client.HTTPConnection(url.netloc), time.perf_counter(), ""
    connection.request("POST", f"{url.path}/chat/completions", json.dumps(body))
    with connection.getresponse() as response:
        for line in (line for line in response if line.startswith(b"data: {")):
            text += json.loads(line[6:])["choices"][0]["delta"].get("content") or ""
            if re.search(r"\w{2}\W?[.!?]|\w\n", text):
                break
    connection.close()
    return time.perf_counter() - started_s, text.strip()


def measure(config: Config, rounds: int, folder: Path) -> None:
    assistant, edges, posted, faults = Assistant(config), _Edges(), queue.SimpleQueue[Any](), Faults(print)
    host = Host(posted.put, InOrder(posted.put), lambda _: None, lambda *_, **__: None, faults, Counters())
    room = Room(assistant, edges, edges, SavedState(folder, assistant.registry, Clock(), faults).rooms[None], host)

    def by_the_voice(text: str) -> float:
        started_s = time.perf_counter()
        next(assistant.registry.voice.speak(text))
        return time.perf_counter() - started_s

    def by_the_room(question: str) -> tuple[float, str]:
        edges.replies.clear()
        started_s = time.perf_counter()
        room.ask(question)
        while not edges.replies:
            posted.get()()
            room.settle()
        first = edges.replies[0].text
        by_the_voice(first)  # while the server goes on writing
        took_s = time.perf_counter() - started_s
        room.ask("forget our conversation")
        while room.responder.is_acting:
            posted.get()()
        room.settle()
        return took_s, first

    by_the_room(QUESTIONS[0])
    rows = []
    for question in QUESTIONS * rounds:
        server_s, sentence = by_the_server(config, question)
        voice_s, (room_s, spoken) = by_the_voice(sentence), by_the_room(question)
        rows.append((server_s, voice_s, room_s, room_s / (server_s + voice_s)))
        print(*(f"{figure:6.2f}" for figure in rows[-1]), spoken, "" if spoken == sentence else f"≠ {sentence}")
    server_s, voice_s, room_s, ratios = zip(*rows, strict=True)
    means = (f"{statistics.mean(some):.2f}" for some in (server_s, voice_s, room_s))
    ratio = f"{sum(room_s) / (sum(server_s) + sum(voice_s)):.2f}", f"{statistics.median(ratios):.2f}"
    print_table(("server s", "voice s", "to first speech s", "÷ their sum", "median ratio"), [(*means, *ratio)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("--model", default="smollm2")
    parser.add_argument("--rounds", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as state:
        measure(Config(chat=ChatConfig(url=arguments.url, model=arguments.model)), arguments.rounds, Path(state))
