"""Control characters from a request, a name or an action's output are shown as escapes."""

import pytest
from helpers import wakeful

from wakeful.cli.output import describe, table
from wakeful.events import Intent, Reply, Transcript, Trouble

HOSTILE = "a\x1b]0;title\x07\x9b2J\r\x08\u202eb"
SHOWN = r"a\x1b]0;title\x07\x9b2J\r\x08\u202eb"


def test_an_event_or_a_row_stays_one_line():
    text = f"{HOSTILE}\n<0>forged"
    for event in (Transcript(text, "en"), Reply(text, "en"), Trouble(text), Intent(text, {}, 1.0, text)):
        assert SHOWN + r"\n<0>forged" in describe(event)
    assert table(["name"], [[text]]) == "name\n" + SHOWN + r"\n<0>forged"


@pytest.mark.parametrize(
    "arguments",
    [
        ("understand", HOSTILE),
        ("detect", f"{HOSTILE}.wav"),
        ("models", "--config", HOSTILE),
        ("status", HOSTILE),
    ],
    ids=lambda arguments: arguments[0],
)
def test_results_and_errors_show_them_as_escapes(arguments):
    done = wakeful(*arguments)
    assert SHOWN in done.stdout + done.stderr
    assert (done.stdout + done.stderr).replace("\n", "").isprintable()
