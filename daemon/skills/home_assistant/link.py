"""One session on Home Assistant's WebSocket API, within one time limit. Nothing here is ever sent twice."""

import contextlib
import json
import logging
import socket
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from wakeful.config import Config, HomeAssistantConfig
from wakeful.daemon.actions.placeholders import Filler
from wakeful.errors import ActionError

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

_MAX_MESSAGE_BYTES = 64 << 20  # the states of a large home come as one message
# At its debug level websockets logs every frame, and one holds the token. No logging setup reaches this logger.
_SILENT = logging.Logger(__name__, logging.CRITICAL + 1)


class LinkError(ActionError):
    """Home Assistant did not do what was asked."""

    spoken = "Sorry, Home Assistant refused that."


class UnreachableError(LinkError):
    spoken = "Sorry, I can't reach Home Assistant."


class StartingError(LinkError):
    spoken = "Home Assistant is restarting. Try again in a moment."


class TokenError(LinkError):
    spoken = "Sorry, Home Assistant doesn't accept my token."


class NoAnswerError(LinkError):
    """The request went out, so it may have been carried out."""

    spoken = "Home Assistant didn't answer, so I don't know if that worked."


def settings_of(config: Config) -> HomeAssistantConfig:
    assert config.home_assistant
    return config.home_assistant


def read_token(config: Config) -> str:
    try:
        return Filler({}, config.folder).text(settings_of(config).token).strip()
    except ActionError as error:
        raise TokenError(f"`home_assistant.token`: {error}") from None


class Link:
    def __init__(self, socket: "ClientConnection", settings: HomeAssistantConfig, deadline_s: float) -> None:
        self._socket, self._settings, self._deadline_s = socket, settings, deadline_s
        self._name = f"Home Assistant at {settings.url}"
        self._last_id = 0

    def _exchange(self, message: dict[str, Any] | None) -> dict[str, Any]:
        from websockets.exceptions import WebSocketException

        try:
            if message:
                self._socket.send(json.dumps(message))
            return dict(json.loads(self._socket.recv(max(self._deadline_s - time.monotonic(), 0))))
        except TimeoutError:
            fix = "Check it, or raise `home_assistant.timeout_s`."
            raise NoAnswerError(f"{self._name} gave no answer in {self._settings.timeout_s:g} s. {fix}") from None
        except (OSError, WebSocketException):
            raise NoAnswerError(f"{self._name} hung up, as it does at a restart. Wait until it is back.") from None
        except (ValueError, TypeError):
            raise NoAnswerError(f"{self._settings.url} is not Home Assistant. Check `home_assistant.url`.") from None

    def ask(self, kind: str, **fields: Any) -> Any:
        self._last_id += 1
        given = {name: value for name, value in fields.items() if value is not None}
        answer = self._exchange({"id": self._last_id, "type": kind, **given})
        if answer.get("success"):
            return answer.get("result")
        code = answer.get("error", {}).get("code")
        fixes = {
            "unauthorized": "Make the token as an administrator.",
            "unknown_command": "Upgrade it, and check that its `conversation` and `config` integrations are loaded.",
            "invalid_format": "Check `home_assistant.agent`.",
        }
        raise LinkError(f"{self._name} refused {kind} ({code}). {fixes.get(code, 'See its log.')}")

    def sign_in(self, token: str) -> None:
        if self._exchange(None).get("type") != "auth_required":
            raise UnreachableError(f"{self._settings.url} is not Home Assistant. Check `home_assistant.url`.")
        if self._exchange({"type": "auth", "access_token": token}).get("type") != "auth_ok":
            fix = "Make a long-lived access token under its Profile > Security, and put it in `home_assistant.token`."
            raise TokenError(f"{self._name} refused the token. {fix}")
        # It answers long before its devices are back, and would deny that it has them.
        if self.ask("get_config").get("state") != "RUNNING":
            raise StartingError(f"{self._name} is starting or stopping. Wait until it is back.")


@contextlib.contextmanager
def open_link(config: Config) -> Iterator[Link]:
    from websockets.exceptions import WebSocketException  # with kept names, the start needs no network code
    from websockets.sync.client import connect

    settings, token = settings_of(config), read_token(config)
    url, deadline_s = urlsplit(settings.url), time.monotonic() + settings.timeout_s
    with contextlib.ExitStack() as stack:
        try:
            # With a socket of ours, no redirect or proxy can take the token to another host.
            address = url.hostname, url.port or (443 if url.scheme == "https" else 80)
            plain = stack.enter_context(socket.create_connection(address, settings.timeout_s))
            plain.settimeout(None)
            opened = connect(
                f"ws{settings.url.removeprefix('http')}/api/websocket",
                sock=plain,
                open_timeout=max(deadline_s - time.monotonic(), 0.01),
                close_timeout=0.2,
                ping_interval=None,
                max_size=_MAX_MESSAGE_BYTES,
                logger=_SILENT,
            )
            link = Link(stack.enter_context(opened), settings, deadline_s)
        except (OSError, ValueError, WebSocketException) as error:
            cause = getattr(error, "strerror", None) or error
            fix = "Check that it is running, and `home_assistant.url`."
            raise UnreachableError(f"Cannot reach Home Assistant at {settings.url}: {cause}. {fix}") from None
        try:
            link.sign_in(token)
        except NoAnswerError as error:  # no request has gone out yet
            raise UnreachableError(str(error)) from None
        yield link
