"""Puts an unexpected error's traceback in the journal."""

import logging
import sys
import time
import traceback
from collections import OrderedDict

from wakeful.daemon.system import systemd
from wakeful.terminal import printable

LOG = logging.getLogger("wakeful")  # with no handler of its own, it writes to standard error
_AGAIN_AFTER_S, _MOST_REMEMBERED = 60, 100
_logged_at_s: OrderedDict[tuple[str, ...], float] = OrderedDict()


def _lines(error: BaseException) -> tuple[str, ...]:
    """The traceback's lines, causes first.

    The errors' own messages are left out, since they may quote a secret or what was heard.
    """
    lines: list[str] = []
    link: traceback.TracebackException | None = traceback.TracebackException.from_exception(error)
    failure: BaseException | None = error
    while link and failure:
        frames = "".join(link.stack.format()).splitlines()
        lines[:0] = ["Traceback (most recent call last):", *frames, type(failure).__qualname__]
        link, failure = link.__cause__ or link.__context__, failure.__cause__ or failure.__context__
    return tuple(lines)


def log_traceback(error: BaseException) -> bool:
    """Whether it was logged. One that recurs, as with each block of audio, is logged once a minute."""
    lines, now_s = _lines(error), time.monotonic()
    if lines in _logged_at_s and now_s - _logged_at_s[lines] < _AGAIN_AFTER_S:
        return False
    _logged_at_s[lines] = now_s
    if len(_logged_at_s) > _MOST_REMEMBERED:
        _logged_at_s.popitem(last=False)
    level = systemd.ERROR if systemd.is_journal(sys.stderr) else ""
    LOG.error("\n".join(level + printable(line) for line in lines))
    return True


def failure_message(what: str, error: BaseException) -> str:
    return f"{what} failed with {type(error).__name__}. Please report this, with the traceback from Wakeful's log."
