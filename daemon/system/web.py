"""The HTTP client. Import it only where a request is made, since its library is slow to load.

No proxy is used, and a certificate is verified before anything is sent. Requests go to httpx2's transport and not
to its `Client`, which would log each URL, though a URL may hold a secret.

Every fault is an OSError: TimeoutError, ssl.SSLCertVerificationError, or one whose `strerror` names the cause. None
quotes a URL or a header.
"""

import contextlib
import email.message
import io
import math
import ssl
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import httpx2

_BLOCK_BYTES = 1 << 16


@contextlib.contextmanager
def _as_os_errors() -> Iterator[None]:
    try:
        yield
    except httpx2.TimeoutException:
        raise TimeoutError(0, "timed out") from None
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
        cause: BaseException | None = error
        while cause and not isinstance(cause, OSError):
            cause = cause.__cause__ or cause.__context__
        if isinstance(cause, ssl.SSLCertVerificationError):
            raise cause from None
        raise OSError(0, getattr(cause, "strerror", None) or type(error).__name__) from None


class Response(io.RawIOBase):
    """The answer to a request. `read` gives as much of the body as has arrived. Closing it hangs up."""

    def __init__(self, response: httpx2.Response, url: httpx2.URL, deadline_s: float) -> None:
        self.status, self.headers, self.url = response.status_code, response.headers, str(url)
        self._response, self._deadline_s = response, deadline_s
        self._blocks, self._unread = response.iter_raw(), b""
        media_type = email.message.Message()
        media_type["Content-Type"] = self.headers.get("Content-Type", "")
        self.content_type, self.boundary = media_type.get_content_type(), media_type.get_boundary("")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if time.monotonic() > self._deadline_s:
            raise TimeoutError(0, "timed out")
        with _as_os_errors():
            arrived = self._unread or next(self._blocks, b"")
        block, self._unread = arrived[: len(buffer)], arrived[len(buffer) :]
        buffer[: len(block)] = block
        return len(block)

    def read_at_most(self, most_bytes: int) -> bytes:
        """The whole body, or its first `most_bytes`."""
        body = bytearray()
        while len(body) < most_bytes and (block := self.read(min(_BLOCK_BYTES, most_bytes - len(body)))):
            body += block
        return bytes(body)

    def close(self) -> None:
        self._response.close()
        super().close()


def open_url(
    url: str,
    timeout_s: float,
    *,
    method: str = "GET",
    headers: Mapping[str, str] | None = None,
    body: bytes | None = None,
    most_redirects: int = 0,
    is_endless: bool = False,
    first_wait_s: float | None = None,
    trust: ssl.SSLContext | None = None,
    on_connect: Callable[[Any], None] | None = None,
) -> Response:
    """Sends a request, and returns once the answer's headers have come, whatever its status.

    `timeout_s` limits each wait, and the whole body too unless it `is_endless`. `first_wait_s` takes its place for the
    wait for the headers. A login in the URL is sent as Basic authentication. A redirect is returned as it is, unless
    `most_redirects` allows it, and takes no `Authorization` to another server. `trust` decides on certificates in the
    system's place. `on_connect` gets the library's network stream before the request is written to it.
    """
    deadline_s = math.inf if is_endless else time.monotonic() + timeout_s
    sent = httpx2.Headers({"Accept-Encoding": "identity"})

    def send(target: httpx2.URL) -> httpx2.Response:
        if target.scheme not in ("http", "https"):
            raise OSError(0, "it leads to something that is no http:// or https:// URL")
        is_secure = target.scheme == "https"

        def trace(event: str, details: dict[str, Any]) -> None:
            if on_connect and event == f"connection.{'start_tls' if is_secure else 'connect_tcp'}.complete":
                on_connect(details["return_value"])

        waits_s = httpx2.Timeout(timeout_s, read=first_wait_s or timeout_s).as_dict()
        extensions = {"timeout": waits_s, "trace": trace}
        request = httpx2.Request(method, target, headers=sent, content=body, extensions=extensions)
        if target.username:
            request = next(httpx2.BasicAuth(target.username, target.password).auth_flow(request))
        # Loading the system's certificates takes longer than most requests to a device.
        context = trust or (ssl.create_default_context() if is_secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        transport = httpx2.HTTPTransport(context, limits=httpx2.Limits(max_keepalive_connections=0))
        response = transport.handle_request(request)
        waits_s["read"] = timeout_s
        return response

    with _as_os_errors():
        for name, value in (headers or {}).items():
            if not value.replace("\t", " ").isprintable():  # the library would refuse it too, and log it
                raise OSError(0, f"the header {name} holds a control character")
            sent[name] = value.strip()
        response = send(target := httpx2.URL(url))
        for _ in range(most_redirects):
            if not response.has_redirect_location:
                break
            response.close()
            earlier, target = target, target.join(response.headers["Location"])
            if (target.scheme, target.netloc) != (earlier.scheme, earlier.netloc):
                sent.pop("Authorization", None)
            response = send(target)
        return Response(response, target, deadline_s)
