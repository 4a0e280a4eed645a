"""SIGTERM, SIGINT and SIGHUP for a service, from the first moment of its start.

No handler raises. An exception would land in whatever code is running, and an import may swallow it.
"""

import os
import signal
from collections.abc import Callable
from contextlib import ExitStack
from typing import NoReturn

STOP_SIGNALS = (signal.SIGTERM, signal.SIGINT)
_GRACE_S = 6  # for a main loop that is stuck, and within the unit's TimeoutStopSec

cleanup = ExitStack()  # what must be undone however the service ends
_hang_ups: list[int] = []


def _on_stop(handler: Callable[[], object]) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, lambda *_: handler())


def exit_now() -> NoReturn:
    _on_stop(lambda: None)  # a second signal must not break into the tidying up
    try:
        cleanup.close()
    finally:
        os._exit(0)  # Python's own exit would abort if a thread were inside a model


def take_over() -> None:
    """Catches the signals during the start.

    Until the service runs, a stop ends the process at once, and a SIGHUP is kept for later.
    """
    _on_stop(exit_now)
    signal.signal(signal.SIGHUP, lambda number, _: _hang_ups.append(number))


def had_hang_up() -> bool:
    """Whether a SIGHUP came during the start. Ask once SIGHUP has its final handler."""
    return bool(_hang_ups)


def hand_over(stop: Callable[[], None], reload: Callable[[], None]) -> None:
    """Gives the signals to the running service.

    Both are called inside a handler, so they may only leave word for the main loop.
    """

    def begin_to_stop() -> None:
        _on_stop(lambda: None)
        signal.alarm(_GRACE_S)
        stop()

    signal.signal(signal.SIGALRM, lambda *_: exit_now())
    _on_stop(begin_to_stop)
    signal.signal(signal.SIGHUP, lambda *_: reload())
    if had_hang_up():
        reload()
