"""The `http` action."""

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
    """Sends the request and returns the answer's body.

    No redirect is followed, so headers reach only the host that the config names.
    """
    from wakeful.daemon.system.web import open_url

    url = urlsplit(quote(filler.text(config.url, _url_part), safe=string.punctuation))
    headers = {name: filler.text(value, _header_part) for name, value in config.headers.items()}
    body = None if config.body is None else json.dumps(filler.structure(config.body)).encode()
    if body and "content-type" not in map(str.lower, headers):
        headers["Content-Type"] = "application/json"
    method = config.method or ("POST" if body else "GET")
    try:
        with open_url(url.geturl(), timeout_s, method=method, headers=headers, body=body) as response:
            answer = response.read_at_most(MAX_OUTPUT_BYTES)
    except TimeoutError:
        raise
    except OSError as error:
        raise ActionError(f"cannot reach {url.netloc}: {error.strerror}. Check `http` and the device.") from None
    if response.status >= 300:
        raise ActionError(f"{url.netloc} answered with status {response.status}. Check `http` and the device.")
    return answer.decode(errors="replace")
