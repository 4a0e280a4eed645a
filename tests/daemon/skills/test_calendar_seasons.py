"""Yearly events that lie far from the question are skipped, and no others."""

from datetime import date, datetime, timedelta

import pytest
from fakes import FakeClock

from wakeful.daemon.skills.calendar import events

FIRSTS = [date(2020, 12, 20) + timedelta(days=days) for days in range(0, 80, 3)] + [date(2020, 2, 29)]
ENDINGS = ("", "DURATION:P9D\n", "DTEND;VALUE=DATE:{last:%Y%m%d}\n")
MOVED = "BEGIN:VEVENT\nUID:20\nRECURRENCE-ID;VALUE=DATE:20280218\nDTSTART;VALUE=DATE:20280101\nEND:VEVENT\n"


@pytest.mark.parametrize("start", [datetime(2027, 12, 31), datetime(2028, 1, 10), datetime(2028, 2, 28)])
def test_skipping_changes_no_answer(monkeypatch, start):
    text = "".join(
        f"BEGIN:VEVENT\nUID:{at}\nSUMMARY:Day {at}\nDTSTART;VALUE=DATE:{first:%Y%m%d}\nRRULE:FREQ=YEARLY\n"
        f"{ENDINGS[at % 3].format(last=first + timedelta(days=12))}END:VEVENT\n"
        for at, first in enumerate(FIRSTS)
    )
    calendar = events.Events(f"BEGIN:VCALENDAR\n{text}{MOVED}END:VCALENDAR\n")
    question = start, start + timedelta(days=2), FakeClock(), bool
    found = sorted(calendar.between(*question))
    monkeypatch.setattr(events, "_is_out_of_season", lambda *_: False)
    assert found and found == sorted(calendar.between(*question))
