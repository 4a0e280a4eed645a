"""MASSIVE's household requests with the default config, typed and spoken. `marked_times.py` checks their times.

A household request is right if it gets its intent, or a question for a slot of it. Requests about email, social media,
takeaways, transport, recommendations, facts, news and devices must get no intent. The figures are from the odd lines of
MASSIVE's dev set. The even lines were used for tuning.

Many of the misses are by design. MASSIVE marks only the intent, so it counts "after this song play Thriller" as right
when the song starts at once. Wakeful asks or refuses wherever a word has no role.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import hassil
import numpy as np
from corpus import argument_parser
from hassil.intents import TextSlotList
from home_assistant_intents import get_intents

from wakeful import Assistant
from wakeful.config import config_from_dict
from wakeful.events import Event, Intent, Transcript
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.models.store.cache import cache_folder
from wakeful.train.data.synthetic.spoken_scripts import KeptSpeech
from wakeful.train.data.synthetic.voices import KokoroSpeakers, PiperSpeakers
from wakeful.train.data.text.requests import Row, read_requests

HALVES = {"tuning": 0, "held-out": 1}  # of MASSIVE's dev set: its even lines and its odd ones
CLOCK = {"GetTime", "GetDate", "ConvertTime", "DaysUntil"}
RIGHT_INTENTS = {
    "alarm_set": {"SetAlarm", "StartTimer"},
    "alarm_query": {"AlarmStatus"},
    "alarm_remove": {"CancelAlarm", "Stop"},
    "lists_createoradd": {"AddToList", "CreateList"},
    "lists_query": {"ReadList"},
    "lists_remove": {"RemoveFromList", "ClearList"},
    "datetime_query": CLOCK,
    "datetime_convert": CLOCK,
    "qa_maths": {"Calculate", "ConvertUnits"},
    "audio_volume_up": {"VolumeUp", "Unmute"},
    "audio_volume_down": {"VolumeDown"},
    "audio_volume_mute": {"Mute"},
    "play_music": {"PlayMedia"},
    "play_radio": {"PlayMedia"},
    "music_query": {"NowPlaying"},
    "weather_query": {"GetWeather"},
}
ANSWERS = {"qa_definition": {"DefineWord", "GetSynonyms"}, "qa_factoid": {"GetCapital"}}
NOT_SERVED = re.compile("(email|social|takeaway|transport|recommendation|news|iot)_|qa_(factoid|stock|definition)")


def expected_intents(massive_intent: str) -> set[str] | None:
    """The intents that count as right.

    It is empty where nothing may be done, and None where the request is not scored.
    """
    return set() if NOT_SERVED.match(massive_intent) else RIGHT_INTENTS.get(massive_intent)


@dataclass(frozen=True)
class Result:
    row: Row
    events: Sequence[Event]

    @property
    def first(self) -> Intent | None:
        return next((event for event in self.events if isinstance(event, Intent)), None)

    @property
    def is_answered(self) -> bool:
        """A question for a definition that gets one of the word which MASSIVE marks, or one for a capital."""
        if not self.first or self.first.intent not in ANSWERS.get(self.row.intent, ()):
            return False
        marked = re.search(r"\[definition_word : ([^]]+)\]", self.row.slots)
        return not marked or marked[1] == self.first.slots.get("word")

    @property
    def is_right(self) -> bool:
        """Whether the request got the right intent, or a question for a slot of it.

        Any other request must give none, or be answered.
        """
        if not (expected := expected_intents(self.row.intent)):
            return self.is_answered or not any(isinstance(event, Intent) and event.intent for event in self.events)
        return bool(self.first) and (self.first.intent or (self.first.missing and self.first.suggestion)) in expected


def typed(assistant: Assistant, row: Row) -> Result:
    return Result(row, assistant.stream().read(row.text))


def peer_share(rows: Sequence[Row], language: str) -> float:
    """Of the household requests, those that fit any of Home Assistant's sentences. Even a wrong intent counts."""
    intents = hassil.Intents.from_dict(get_intents(language))
    names = [(name, name, {"domain": "todo"}) for name in ("shopping", "shopping list", "to do", "to do list")]
    lists = {"name": TextSlotList.from_tuples(names), **dict.fromkeys(("area", "floor"), TextSlotList(None, []))}
    context = {"area": {"value": "Kitchen", "text": "Kitchen"}}
    texts = [row.text for row in rows if expected_intents(row.intent)]
    return float(np.mean([bool(hassil.recognize(text, intents, lists, intent_context=context)) for text in texts]))


def spoken(assistant: Assistant, voices: KeptSpeech, row: Row) -> Result:
    """The stream is told to listen, so that no request is lost to the wake phrase."""
    stream, text = assistant.stream(), re.sub(r"\b([ap])\. m\.", r"\1m", row.text)
    stream.listen()
    return Result(row, stream.feed(np.pad(voices.say(text), (SAMPLE_RATE_HZ // 4, SAMPLE_RATE_HZ))) + stream.finish())


def report(name: str, results: Sequence[Result], show: bool) -> None:
    household = [one.is_right for one in results if expected_intents(one.row.intent)]
    others = [not one.is_right for one in results if not expected_intents(one.row.intent)]
    print(
        f"{name}: {np.mean(household):.1%} of {len(household)} household requests right; "
        f"{np.mean(others):.1%} of {len(others)} others acted on",
        flush=True,
    )
    for one in results if show else ():
        if not one.is_right:
            heard = next((event.text for event in one.events if isinstance(event, Transcript)), "")
            got = one.first and (one.first.intent, one.first.suggestion, one.first.confidence)
            print(f"  {one.row.intent} | {one.row.text} | {heard * (heard != one.row.text)} | {got}")


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--split", choices=HALVES, default="held-out")
    parser.add_argument("--piper", type=int, default=40, help="how many requests Piper speaks")
    parser.add_argument("--kokoro", type=int, default=16, help="how many requests Kokoro speaks")
    parser.add_argument("--language", choices=["en", "de", "fr", "es"], default="en", help="others are only typed")
    parser.add_argument("--show", action="store_true", help="list each failure")
    arguments = parser.parse_args()
    half = read_requests(arguments.corpus.text / f"massive-{arguments.language}-val.jsonl")[
        HALVES[arguments.split] :: 2
    ]
    rows = [row for row in half if expected_intents(row.intent) is not None]
    default = Assistant(config_from_dict({"language": {"heard": arguments.language}}))
    report("typed", [typed(default, row) for row in rows], arguments.show)
    print(f"hassil with Home Assistant's sentences: at most {peer_share(rows, arguments.language):.1%} right")
    # Three in four of the spoken requests are household ones, and the two voices begin at opposite ends.
    rng = np.random.default_rng(0)
    kinds = [[row for row in rows if bool(expected_intents(row.intent)) is kind] for kind in (True, False)]
    mixed, others = ([some[at] for at in rng.permutation(len(some))] for some in kinds)
    for at in range(3, len(mixed), 4):
        mixed.insert(at, others.pop())
    kokoro = partial(KokoroSpeakers, arguments.corpus.kokoro_voices)
    for name, load, sample in (
        ("piper", PiperSpeakers, mixed[: arguments.piper]),
        ("kokoro", kokoro, mixed[: -len(mixed) // 4][::-1][: arguments.kokoro]),
    ):
        if sample and arguments.language == "en":
            voices = KeptSpeech(cache_folder() / "benchmark-speech" / name, load)
            report(f"{name}'s sample, typed", [typed(default, row) for row in sample], show=False)
            report(f"{name}'s sample, spoken", [spoken(default, voices, row) for row in sample], arguments.show)
