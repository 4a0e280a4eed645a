"""The `http` action."""

import http.client
import json
import string
from urllib.parse import quote, urlsplit

from wakeful.config import HttpConfig
from wakeful.daemon.actions.placeholders import Filler, is_secret
from wakeful.daemon.actions.program import MAX_OUTPUT_BYTES
from wakeful.errors import ActionError


def _url_part(_: str, text: str) -> str:
    if text in (".", ".."):
        raise ActionError(f"{text!r} cannot be part of a URL. Say something else.")
    return quote(text, safe="")


def _header_part(name: str, text: str) -> str:
    return text if is_secret(name) else quote(text, safe=" ")


def send_request(config: HttpConfig, filler: Filler, timeout_s: float) -> str:
    """The answer's body. No redirect is followed, so headers reach only the host that the config names."""
    url = urlsplit(quote(filler.text(config.url, _url_part), safe=string.punctuation))
    headers = {name: filler.text(value, _header_part) for name, value in config.headers.items()}
    body = None if config.body is None else json.dumps(filler.structure(config.body)).encode()
    if body and "content-type" not in map(str.lower, headers):
        headers["Content-Type"] = "application/json"
    connect = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
    try:
        connection = connect(url.netloc, timeout=timeout_s)
        try:
            target = (url.path or "/") + (f"?{url.query}" if url.query else "")
            connection.request(config.method or ("POST" if body else "GET"), target, body, headers)
            response = connection.getresponse()
            answer = response.read(MAX_OUTPUT_BYTES)
        finally:
            connection.close()
    except TimeoutError:
        raise
    except (OSError, ValueError, http.client.HTTPException) as error:
        # Only the kind of error: its text may quote a header.
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise ActionError(f"cannot reach {url.netloc}: {cause}. Check `http` and the device.") from None
    if response.status >= 300:
        raise ActionError(f"{url.netloc} answered with status {response.status}. Check `http` and the device.")
    return answer.decode(errors="replace")
