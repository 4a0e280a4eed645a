"""Draws lengths of time, times, dates and recurrences, and words each in one of many ways.

The wordings are model-written. CLDR spells the numbers and names the months and weekdays.
"""

from dataclasses import dataclass
from datetime import date, time, timedelta
from random import Random

from babel import Locale

from wakeful.models.entities.recurrence import Recurrence
from wakeful.models.languages import cldr

CODES = ("en", "de", "fr", "es", "it", "nl")


def _by_language(*texts: str) -> dict[str, list[str]]:
    return {code: text.split("; ") for code, text in zip(CODES, texts, strict=True)}


_UNITS = _by_language(
    "hours; minutes; seconds", "Stunden; Minuten; Sekunden", "heures; minutes; secondes",
    "horas; minutos; segundos", "ore; minuti; secondi", "uur; minuten; seconden",
)  # fmt: skip
_AND = _by_language("and", "und", "et", "y", "e", "en")
_IN = _by_language("in", "in", "dans", "en; dentro de", "tra; fra", "over")
_AND_A_HALF = _by_language(
    "{n} and a half {unit}; {n} {unit} and a half", "{n} einhalb {unit}", "{n} {unit} et demie",
    "{n} {unit} y media", "{n} {unit} e mezza", "{n} en een half {unit}",
)  # fmt: skip
# By the minute. {h} is the hour, {next} the one after it, {m} the minutes past, and {to} those that are left.
_CLOCKS = {
    0: _by_language("at {h}; at {h} o'clock", "um {h}; um {h} Uhr", "à {h} heures; vers {h} h", "a las {h}",
                    "alle {h}; alle ore {h}", "om {h} uur"),
    15: _by_language("at quarter past {h}; at a quarter after {h}", "um Viertel nach {h}; um viertel {next}",
                     "à {h} heures et quart", "a las {h} y cuarto", "alle {h} e un quarto", "om kwart over {h}"),
    30: _by_language("at half past {h}", "um halb {next}", "à {h} heures et demie", "a las {h} y media",
                     "alle {h} e mezza", "om half {next}"),
    45: _by_language("at a quarter to {next}", "um Viertel vor {next}; um dreiviertel {next}",
                     "à {next} heures moins le quart", "a las {next} menos cuarto", "alle {next} meno un quarto",
                     "om kwart voor {next}"),
    50: _by_language("at {to} to {next}", "um {to} vor {next}", "à {next} heures moins {to}",
                     "a las {next} menos {to}; a las {to} para las {next}", "alle {next} meno {to}",
                     "om {to} voor {next}"),
}  # fmt: skip
_ANY_MINUTE = _by_language(
    "at {h} {m}; at {m} minutes past {h}", "um {h} Uhr {m}", "à {h} heures {m}", "a las {h} y {m}; a las {h} {m}",
    "alle {h} e {m}", "om {h} uur {m}",
)  # fmt: skip
_IN_DIGITS = _by_language(
    "at {h}:{m}; at {h}.{m}", "um {h}:{m}; um {h}.{m} Uhr", "à {h}h{m}; à {h}:{m}", "a las {h}:{m}",
    "alle {h}:{m}; alle {h}.{m}", "om {h}:{m}; om {h}.{m} uur",
)  # fmt: skip
_MORNING = _by_language(
    "am; a.m.; in the morning", "morgens; früh", "du matin", "de la mañana", "di mattina", "'s ochtends"
)
_EVENING = _by_language("pm; in the evening", "abends; am Abend", "du soir", "de la tarde", "di sera", "'s avonds")
_TOMORROW = _by_language("tomorrow", "morgen", "demain", "mañana", "domani", "morgen")
_WEEKDAY = _by_language("on {0}; {0}", "am {0}; {0}", "{0}; ce {0}", "el {0}; este {0}", "{0}", "op {0}; {0}")
_DATE = _by_language(
    "on {month} {nth}; on the {nth} of {month}; on {weekday}, {month} {day}; on {day} {month} {year}",
    "am {day}. {month}; am {day}.{number}.; am {weekday}, den {day}. {month}; am {day}.{number}.{year}",
    "le {n} {month}; {weekday} {n} {month}; le {day}/{number}; le {day} {month} {year}",
    "el {n} de {month}; el {weekday} {n} de {month}; el {day}/{number}; el {day} de {month} de {year}",
    "il {n} {month}; {weekday} {n} {month}; il {day}/{number}; il {day} {month} {year}",
    "op {n} {month}; op {weekday} {n} {month}; op {day}-{number}-{year}",
)
_EVERY = _by_language("every {}", "jeden {}", "chaque {}", "todos los {}; cada {}", "ogni {}", "elke {}; iedere {}")
_THROUGH = _by_language(
    "{} to {}; from {} through {}", "von {} bis {}", "du {} au {}", "de {} a {}", "dal {} al {}", "van {} tot en met {}"
)


@dataclass(frozen=True)
class Wording:
    """Some words, and what they mean."""

    text: str
    seconds: int | None = None
    at: time | None = None
    day: date | None = None
    recurrence: Recurrence | None = None


class Wordings:
    def __init__(self, code: str, today: date, seed: int = 0) -> None:
        self._code, self._today, self._random = code, today, Random(seed)
        locale = Locale.parse(code)
        self._weekdays, self._months = locale.days["format"]["wide"], locale.months["format"]["wide"]

    def _pick(self, table: dict[str, list[str]]) -> str:
        return self._random.choice(table[self._code])

    def _number(self, number: int) -> str:
        return self._random.choice([str(number), cldr.spoken_numbers(self._code, number)[0]])

    def duration(self) -> Wording:
        draw, units = self._random, _UNITS[self._code]
        if draw.random() < 0.2:
            hours = draw.randint(2, 9)
            return Wording(self._pick(_AND_A_HALF).format(n=self._number(hours), unit=units[0]), hours * 3600 + 1800)
        counts = {at: draw.randint(2, 59) for at in sorted(draw.sample(range(3), draw.randint(1, 3)))}
        joint = draw.choice([" ", ", ", f" {self._pick(_AND)} "])
        text = joint.join(f"{self._number(count)} {units[at]}" for at, count in counts.items())
        return Wording(text, sum(count * 60 ** (2 - at) for at, count in counts.items()))

    def delay(self) -> Wording:
        length = self.duration()
        return Wording(f"{self._pick(_IN)} {length.text}", length.seconds)

    def time_of_day(self) -> Wording:
        draw = self._random
        hour, minute = draw.randint(5, 10), draw.choice([*_CLOCKS, draw.randint(10, 59)])
        is_evening = draw.random() < 0.5
        at = time(hour + 12 * is_evening, minute)
        if draw.random() < 0.25 and at.hour != 10:  # "10:30" does not tell the half of the day
            return Wording(self._pick(_IN_DIGITS).format(h=f"{at:%H}", m=f"{at:%M}"), at=at)
        numbers = {"h": hour, "next": hour + 1, "m": minute, "to": 60 - minute}
        text = self._pick(_CLOCKS.get(minute, _ANY_MINUTE)).format(**{k: self._number(n) for k, n in numbers.items()})
        return Wording(f"{text} {self._pick(_EVENING if is_evening else _MORNING)}", at=at)

    def day(self) -> Wording:
        day = self._today + timedelta(
            self._random.choice([1, self._random.randint(1, 6), self._random.randint(1, 360)])
        )
        ahead, weekday = (day - self._today).days, self._weekdays[day.weekday()]
        if ahead < 7 and day.weekday() > self._today.weekday():
            return Wording(self._pick(_TOMORROW if ahead == 1 else _WEEKDAY).format(weekday), day=day)
        text = self._pick(_DATE).format(
            day=day.day, n=self._number(day.day) if day.day > 1 else 1, nth=cldr.ordinals("en", day.day)[0],
            month=self._months[day.month], number=day.month, year=day.year, weekday=weekday,
        )  # fmt: skip
        return Wording(text, day=day)

    def recurrence(self) -> Wording:
        days = sorted(self._random.sample(range(5), self._random.randint(1, 3)))
        names = [self._weekdays[day] for day in days]
        if len(days) == 2 and self._random.random() < 0.5:
            text, days = self._pick(_THROUGH).format(*names), list(range(days[0], days[1] + 1))
        else:
            listed = f" {self._pick(_AND)} ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
            text = self._pick(_EVERY).format(listed)
        return Wording(text, recurrence=Recurrence("week", 1, tuple(days)))

    def when(self) -> Wording:
        """A delay, or a time of day that may have a day or a recurrence before or after it."""
        if self._random.random() < 0.15:
            return self.delay()
        at = self.time_of_day()
        other = self._random.choice([self.day, self.day, self.recurrence, lambda: Wording("")])()
        text = " ".join(self._random.sample([at.text, other.text], 2)).strip()
        return Wording(text, at=at.at, day=other.day, recurrence=other.recurrence)
