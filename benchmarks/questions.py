"""People's own wordings for definitions, coins, dice, conversions and the calendar, from CLINC150's dev set.

The skills' phrases were tuned on its training set. A spoken request is right only if its slots are the typed one's.
"""

from pathlib import Path

from corpus import argument_parser
from household import Result, spoken, typed

from wakeful import Assistant
from wakeful.config import config_from_dict
from wakeful.models.store.cache import cache_folder
from wakeful.train.data.synthetic.spoken_scripts import KeptSpeech
from wakeful.train.data.synthetic.voices import PiperSpeakers
from wakeful.train.data.text.requests import read_requests

CALENDAR = Path(__file__).parent.parent / "tests/daemon/skills/calendars/google.ics"
RIGHT_INTENTS = {
    "definition": {"DefineWord"},
    "flip_coin": {"FlipCoin"},
    "roll_dice": {"RollDice", "PickNumber"},
    "measurement_conversion": {"ConvertUnits"},
    "calendar": {"ReadCalendar", "FindEvent"},
}


def verdict(result: Result, as_typed: Result) -> str:
    if not (result.first and result.first.intent):
        return "refused"
    meant = as_typed.first.slots if as_typed.first and as_typed.first.intent else {}
    slots = {name: str(value).casefold() for name, value in result.first.slots.items()}
    is_alike = all(slots.get(name) == str(meant[name]).casefold() for name in meant.keys() - {"when"})
    return "right" if result.first.intent in RIGHT_INTENTS[str(result.row.intent)] and is_alike else "wrong"


def report(name: str, pairs: list[tuple[Result, Result]], show: bool) -> None:
    verdicts = [verdict(*pair) for pair in pairs]
    print(f"{name}: {verdicts.count('right')} of {len(pairs)} right, {verdicts.count('wrong')} wrong", flush=True)
    for (result, _), one in zip(pairs, verdicts, strict=True):
        if show and one != "right":
            print(f"  {one} | {result.row.text} | {result.first and result.first.text}")


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--piper", type=int, default=50, help="how many requests Piper speaks")
    parser.add_argument("--model", default="base", help="as in `speech.model`")
    parser.add_argument("--show", action="store_true", help="list each failure")
    arguments = parser.parse_args()
    rows = [row for row in read_requests(arguments.corpus.text / "clinc150-val.jsonl") if row.intent in RIGHT_INTENTS]
    skills = {"calendar": {"sources": {"Family": str(CALENDAR)}}}
    assistant = Assistant(config_from_dict({"skills": skills, "speech": {"model": arguments.model}}))
    results = [typed(assistant, row) for row in rows]
    for kind in RIGHT_INTENTS:
        report(kind, [(one, one) for one in results if one.row.intent == kind], arguments.show)
    if arguments.piper:
        sample = results[1 :: max(len(results) // arguments.piper, 1)]
        voices = KeptSpeech(cache_folder() / "benchmark-speech/piper", PiperSpeakers)
        report("the sample, typed", [(one, one) for one in sample], show=False)
        report("the sample, spoken", [(spoken(assistant, voices, one.row), one) for one in sample], arguments.show)
