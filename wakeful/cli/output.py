"""Events and tables for people to read."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from wakeful import events
from wakeful.terminal import complain, printable


def in_room(room: str | None, line: str) -> str:
    return f"[{printable(room)}] {line}" if room else line


def describe(event: events.Event) -> str:
    return in_room(event.room, printable(_in_words(event)))


def _in_words(event: events.Event) -> str:
    match event:
        case events.Wake():
            return f"woke on {event.phrase} ({event.score:.2f})"
        case events.Partial():
            return f"hearing: {event.text}"
        case events.Transcript():
            return f"heard: {event.text}" if event.text else "heard nothing"
        case events.Intent(intent=None):
            lacking = f" without {', '.join(event.missing)}" if event.missing else ""
            return "not understood" + (f" (perhaps {event.suggestion}{lacking})" if event.suggestion else "")
        case events.Intent():
            slots = "".join(f" {name}={value!r}" for name, value in event.slots.items())
            return f"intent: {event.intent}{slots} ({event.confidence:.2f})"
        case events.Action():
            return f"action: {event.intent} {'done' if event.ok else 'failed'}"
        case events.Reply():
            return f"reply: {event.text}"
        case events.Trouble():
            return f"trouble: {event.message}"
    return event.event


def show(event: events.Event, as_json: bool, file: str | None = None) -> None:
    if as_json:
        print(replace(event, file=file).to_json())
    elif not isinstance(event, events.Partial):
        place = "".join(
            [f"{file} " if file else "", f"{event.at_s:7.2f} s  " if file and event.at_s is not None else ""]
        )
        print(printable(place) + describe(event))


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [list(header), *([printable(str(cell)) for cell in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(table(header, rows))


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        complain(f"warning: {warning}")
