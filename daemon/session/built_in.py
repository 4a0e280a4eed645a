"""The intents that need no action: the time, the date, timers, volume, repeating and interpreting."""

import itertools
import re
from collections.abc import Callable
from datetime import datetime

from wakeful.daemon.skills.timers.timers import Slots, Timers
from wakeful.daemon.wording import CalendarDate, ClockTime, Interpretation, Wording
from wakeful.models.intents.understanding import Understanding
from wakeful.models.languages.en.tokens import tokenize

_VOLUME_STEP = 0.15
_QUIETEST_STEP = 0.05  # "quieter" never makes it inaudible
_EVERY_TIMER = re.compile(r"\b(all|both|every|timers)\b", re.IGNORECASE)


def _interpretation(slots: Slots) -> Interpretation | None:
    phrase = str(slots.get("phrase", "")).strip(' ,:"“”„«»')
    if phrase[:1] + phrase[-1:] in ("''", "‘’"):
        phrase = phrase[1:-1]
    return Interpretation(phrase, str(slots["language"])) if phrase and slots.get("language") else None


class BuiltIns:
    def __init__(self, clock_s: Callable[[], float], volume: float) -> None:
        self.timers, self.volume = Timers(clock_s), volume
        self.last_reply = ""

    def _set_volume(self, volume: float) -> str:
        self.volume = min(max(volume, 0), 1)
        return Wording("Volume {level} percent.", level=round(100 * self.volume))

    def answer(self, command: Understanding, now: datetime) -> str | None:
        """What to say, which may be nothing. None if the intent is not built in."""
        slots, timers = command.slots, self.timers
        level = slots.get("volume")
        answers: dict[str | None, Callable[[], str | None]] = {
            "GetTime": lambda: Wording("It is {time}.", time=ClockTime(now)),
            "GetDate": lambda: Wording("Today is {date}.", date=CalendarDate(now)),
            "StartTimer": lambda: timers.start(slots),
            "CancelTimer": lambda: timers.cancel(slots),
            "PauseTimer": lambda: timers.pause(slots),
            "ResumeTimer": lambda: timers.resume(slots),
            "TimerStatus": lambda: timers.status(slots),
            "SetVolume": lambda: self._set_volume(level / 100) if isinstance(level, int | float) else None,
            "VolumeUp": lambda: self._set_volume(self.volume + _VOLUME_STEP),
            "VolumeDown": lambda: self._set_volume(max(self.volume - _VOLUME_STEP, min(self.volume, _QUIETEST_STEP))),
            "Repeat": lambda: self.last_reply or "I haven't said anything yet.",
            "Translate": lambda: _interpretation(slots),
            "Stop": lambda: "",
            "Nevermind": lambda: "Okay.",
        }
        return answers[command.intent]() if command.intent in answers else None

    def timer_choice(self, command: Understanding) -> str | None:
        """The question to ask where "cancel the timer" could mean several."""
        if (
            command.intent != "CancelTimer"
            or _EVERY_TIMER.search(command.text)
            or not self.timers.is_ambiguous(command.slots)
        ):
            return None
        return Wording("There is {timers}. Which one?", timers=self.timers.titles())

    def cancel_chosen(self, text: str, as_heard: str) -> str:
        """`text` is English. A timer's name is whatever was heard."""
        for timer in self.timers.running:
            if timer.name and text != as_heard and timer.name.casefold() in re.findall(r"\w+", as_heard.casefold()):
                return self.timers.cancel({"name": timer.name})
        if _EVERY_TIMER.search(text):
            return self.timers.cancel({})
        tokens = [token for token in tokenize(text) if token.word not in ("the", "my", "timer", "cancel", ",", "?")]
        lengths = {
            f"{unit.word}s": amount.number
            for amount, unit in itertools.pairwise(tokens)
            if amount.number and unit.word in ("hour", "minute", "second")
        }
        name = " ".join(token.word for token in tokens if token.word != "1")
        return self.timers.cancel(lengths or {"name": name or text})
