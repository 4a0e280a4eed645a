"""Gets a calendar's iCalendar text. No message quotes an address, since an address is often the only secret."""

import base64
import codecs
import logging
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from wakeful.daemon.actions.placeholders import Filler
from wakeful.daemon.skills.calendar.settings import Source
from wakeful.errors import WakefulError

MOST_BYTES = 20_000_000
REACH = timedelta(days=2 * 366)  # before and after today, within which a CalDAV server is asked for events
_TIMEOUT_S = 8
_MOST_REDIRECTS = 5
_REFUSED = "the server refused the login. Check `username` and `password`."


class CalendarError(WakefulError):
    """A calendar cannot be read. Its text gives the cause and the fix."""


def is_a_file(source: Source) -> bool:
    return bool(source.ics) and "://" not in str(source.ics) and not str(source.ics).startswith("{")


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise CalendarError(f"its file cannot be read ({error.strerror}). Check the path.") from None


def _download(url: str, username: str, password: str) -> bytes:
    from wakeful.daemon.system.web import open_url

    scheme, _, rest = url.partition("://")
    url = f"https://{rest}" if scheme.lower() in ("webcal", "webcals") else url
    login = base64.b64encode(f"{username}:{password}".encode()).decode()
    headers = {"User-Agent": "Wakeful"} | ({"Authorization": f"Basic {login}"} if username else {})
    try:
        with open_url(url, _TIMEOUT_S, headers=headers, most_redirects=_MOST_REDIRECTS) as response:
            if response.status == 200:
                return response.read_at_most(MOST_BYTES + 1)
    except OSError as error:
        raise CalendarError(
            f"its server cannot be reached ({error.strerror}). Check the network and the address."
        ) from None
    is_refused = response.status in (401, 403)
    raise CalendarError(_REFUSED if is_refused else f"its server answered {response.status}. Check the address.")


def _from_caldav(url: str, username: str, password: str, names: list[str], now: datetime) -> bytes:
    """Fetches an account's events, as one VCALENDAR for each event or series."""
    from caldav.davclient import DAVClient
    from caldav.lib.error import AuthorizationError

    logging.getLogger("caldav").setLevel(logging.CRITICAL + 1)  # it would log addresses and events
    try:
        with DAVClient(
            url, username=username or None, password=password or None, timeout=_TIMEOUT_S, enable_rfc6764=False
        ) as client:
            calendars: list[Any] = client.get_calendars()
            calendars = [one for one in calendars if one.url.canonical() == client.url.canonical()] or calendars
            named = {str(one.name): one for one in calendars}
            if unknown := [name for name in names if name not in named]:
                raise CalendarError(f"the account has no calendar {unknown[0]!r}. Use one of: {', '.join(named)}.")
            chosen = [named[name] for name in names] or calendars
            found = (one.search(event=True, start=now - REACH, end=now + REACH, post_filter=False) for one in chosen)
            return (
                "\n".join(event.data for some in found for event in some).encode() or b"BEGIN:VCALENDAR\nEND:VCALENDAR"
            )
    except CalendarError:
        raise
    except AuthorizationError:
        raise CalendarError(_REFUSED) from None
    except Exception as error:  # the library passes on those of its HTTP client and its XML parser
        cause = type(error).__name__
        raise CalendarError(f"no CalDAV server answers ({cause}). Check the network and the address.") from None


def _decoded(raw: bytes) -> str:
    """A long line may be folded in the middle of a letter, and Windows programs save in other encodings."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raw = raw.decode("utf-16", "replace").encode()
    unfolded = b"\n".join(raw.splitlines()).replace(b"\n ", b"").replace(b"\n\t", b"")
    raw = b"\n".join(line.rstrip() for line in unfolded.splitlines())
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace")


def fetch(source: Source, folder: Path, now: datetime) -> str:
    """A calendar's text. `folder` is the config's, in which a relative path starts."""
    filler = Filler({}, folder)
    address, username, password = (
        filler.text(one or "") for one in (source.ics or source.caldav, source.username, source.password)
    )
    if source.caldav:
        raw = _from_caldav(address, username, password, source.calendars, now)
    elif "://" in address:
        raw = _download(address.strip(), username, password)
    else:
        raw = _read(folder / Path(address).expanduser())
    if len(raw) > MOST_BYTES:
        raise CalendarError(f"it is larger than {MOST_BYTES // 1_000_000} MB. Use a calendar with fewer past events.")
    return _decoded(raw)
