"""The OpenAI chat API, as llama.cpp, Ollama and vLLM serve it. The answer comes as server-sent events."""

import contextlib
import io
import json
import queue
import socket
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from wakeful.config import ChatConfig
from wakeful.daemon.actions.placeholders import Filler
from wakeful.errors import ActionError

if TYPE_CHECKING:
    from wakeful.daemon.system.web import Response

Message = dict[str, str]  # `role` and `content`
POLL_S = 0.04
_LOADING_S = 600
_MAX_EVENT_BYTES = 1_000_000
_MAX_QUOTED_CHARACTERS = 200
_CHECK_URL = "Check `chat.url`, which usually ends in /v1."


class ChatError(ActionError):
    """The message is for the `trouble` event."""

    spoken = "Sorry, the language model couldn't answer that."


class UnreachableError(ChatError):
    spoken = "Sorry, I can't reach the language model."


class BusyError(ChatError):
    spoken = "The language model isn't ready. Try again in a moment."


class KeyRefusedError(ChatError):
    spoken = "Sorry, the language model doesn't accept my key."


class SlowError(ChatError):
    spoken = "Sorry, the language model is taking too long."


class CutOffError(ChatError):
    spoken = "Sorry, the language model's answer was cut off."


class EndlessError(ChatError):
    spoken = "That answer goes on and on, so I'll stop there."


class ContextFullError(ChatError):
    """The conversation is longer than the model can read."""


class ChatClient:
    """Sends one request to the chat server.

    No redirect or proxy is followed, so the key goes only to the host that the config names.
    """

    _left_open = threading.Lock()  # held by the one request that is given up, but waits for its model to load

    def __init__(self, settings: ChatConfig, folder: Path) -> None:
        self._settings, self._url = settings, urlsplit(settings.url)
        self.name = f"The chat server at {self._url.netloc}"
        self._socket: socket.socket | None = None
        self._is_closed, self._closing = threading.Event(), threading.Lock()
        self.may_be_loading = False  # Ollama sends nothing, not even a header, until it has loaded the model
        self._is_left_open = False
        try:
            self._key = Filler({}, folder).text(settings.key or "").strip()
        except ActionError as error:
            raise KeyRefusedError(f"`chat.key`: {error}") from None
        if not (self._key.isascii() and self._key.isprintable()):
            raise KeyRefusedError("`chat.key` holds a line break or a character outside ASCII. Copy it again.")

    def _quoted(self, text: object) -> str:
        """A server's words, fit for a message.

        The key is taken out, since some servers repeat the key that they refuse.
        """
        hidden = str(text).replace(self._key, "(secret)") if self._key else str(text)
        return " ".join(hidden.split())[:_MAX_QUOTED_CHARACTERS].rstrip(".")

    def _refusal(self, status: int | None, body: Any) -> ChatError:
        """The error is an object under `error`, a text under `error`, or in older vLLM the whole body."""
        error = body.get("error", body) if isinstance(body, dict) else None
        details = error if isinstance(error, dict) else {"message": error}
        said = self._quoted(details.get("message") or "")
        what = f"{self.name} {f'answered with status {status}' if status else 'failed'}{f': {said}' if said else ''}."
        if status in (401, 403):  # without its words, which may show a part of the key
            return KeyRefusedError(f"{self.name} answered with status {status}. Check `chat.key`.")
        if status in (429, 503):
            return BusyError(f"{what} It is busy, or still loading its model.")
        if status and (status < 400 or status in (404, 405)):
            return ChatError(f"{what} Check `chat.model`, and `chat.url`, which usually ends in /v1.")
        if "context" in said.lower():
            return ContextFullError(f"{what} Give the server a larger context, or shorten `chat.prompt`.")
        return ChatError(f"{what} See its log.")

    def _open(self, path: str, body: object) -> "Response":
        from wakeful.daemon.system.web import open_url

        def on_connect(stream: Any) -> None:
            self._socket = stream.get_extra_info("socket")
            with self._closing:
                self.may_be_loading = bool(body)
                if self._is_closed.is_set():
                    stream.close()

        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {self._key}"} if self._key else {})
        try:
            return open_url(
                self._url._replace(path=self._url.path + path).geturl(),
                self._settings.timeout_s,
                method="POST" if body else "GET",
                headers=headers,
                body=json.dumps(body).encode() if body else None,
                is_endless=True,
                first_wait_s=max(_LOADING_S, self._settings.timeout_s) if body else None,
                on_connect=on_connect,
            )
        finally:
            with self._closing:
                self.may_be_loading = False
                if self._is_left_open:
                    self._left_open.release()

    @contextlib.contextmanager
    def _response(self, path: str, body: object = None) -> Iterator["Response"]:
        response = None
        try:
            with self._open(path, body) as response:
                if self._is_closed.is_set():
                    raise ConnectionAbortedError(0, "the request was given up")
                if response.status >= 300:
                    raise self._refusal(response.status, _json(response.read_at_most(_MAX_EVENT_BYTES)))
                yield response
        except OSError as error:
            if isinstance(error, TimeoutError) and self._socket:
                raise self.too_slow() from None
            if response is None:
                fault = f"{self.name} cannot be reached: {error.strerror}."
                raise UnreachableError(f"{fault} Start it, or check `chat.url`.") from None
            raise CutOffError(f"{self.name} broke off its answer: {error.strerror}. See its log.") from None

    def too_slow(self) -> ChatError:
        if self.may_be_loading:
            fault = f"{self.name} did not begin to answer in {self._settings.timeout_s:g} s"
            return BusyError(f"{fault}. It may be loading the model, and is left to finish. Ask again in a minute.")
        fix = "Use a smaller model or one that does not reason, or raise `chat.timeout_s`."
        return SlowError(f"{self.name} wrote no sentence in {self._settings.timeout_s:g} s. {fix}")

    def models(self) -> list[str]:
        with self._response("/models") as response:
            listing = _json(response.read_at_most(_MAX_EVENT_BYTES))
        try:
            return [self._quoted(model["id"]) for model in listing["data"] or ()]
        except (LookupError, TypeError):
            raise ChatError(f"{self.name} does not speak the OpenAI API. {_CHECK_URL}") from None

    def _events(self, response: "Response") -> Iterator[Any]:
        """Each event's JSON, and None for the closing `[DONE]`. These servers write an event on one line."""
        if response.content_type == "application/json":  # from a server that does not stream
            yield from (_json(response.read_at_most(_MAX_EVENT_BYTES)) or {}, None)
            return
        if response.content_type != "text/event-stream":
            raise ChatError(f"{self.name} does not speak the OpenAI API. {_CHECK_URL}")
        lines = io.BufferedReader(response)
        while (line := lines.readline(_MAX_EVENT_BYTES)).endswith(b"\n") or line.endswith(b"[DONE]"):
            field, _, value = (part.strip() for part in line.partition(b":"))
            if field == b"error":  # as llama.cpp wrote it until late in 2025
                yield {"error": _json(value) or "an error"}
            elif field == b"data" and value:
                yield None if value == b"[DONE]" else _json(value) or {}

    def _contents(self, messages: Sequence[Message]) -> Iterator[str]:
        """The answer's pieces of text.

        Only `content` is read, so reasoning that the server sets apart and calls of tools are left out.
        """
        request = {"model": self._settings.model, "messages": messages, "stream": True}
        with self._response("/chat/completions", request) as response:
            for event in self._events(response):
                if event is None:
                    return
                if isinstance(event, dict) and event.get("error"):
                    raise self._refusal(None, event)
                try:
                    choice = (event["choices"] or [{}])[0]  # a chunk that counts the tokens has none
                    content = (choice.get("delta") or choice.get("message") or {}).get("content") or ""
                    yield "" + content
                except (LookupError, TypeError, AttributeError):
                    raise ChatError(f"{self.name} sent something that is no chat answer. {_CHECK_URL}") from None
                if (reason := choice.get("finish_reason")) in ("length", "abort", "error"):
                    fix = "Raise its limit on tokens or its context." if reason == "length" else "See its log."
                    raise CutOffError(f"{self.name} ended its answer early ({reason}). {fix}")
                if reason:
                    return
        raise CutOffError(f"{self.name} broke off its answer. See its log.")

    def stream(self, messages: Sequence[Message]) -> Iterator[str]:
        """The answer's pieces, and "" after each `POLL_S` without one, so that the caller can give up at any time."""
        pieces: queue.SimpleQueue[str | Exception | None] = queue.SimpleQueue()

        def read() -> None:
            try:
                for piece in filter(None, self._contents(messages)):
                    pieces.put(piece)
                pieces.put(None)
            except Exception as error:
                pieces.put(error)

        threading.Thread(target=read, name="chat", daemon=True).start()
        while True:
            try:
                piece = pieces.get(timeout=POLL_S)
            except queue.Empty:
                piece = ""
            if piece is None:
                return
            if isinstance(piece, Exception):
                raise piece
            yield piece

    def close(self) -> None:
        """Hanging up is what makes these servers stop writing. But it also makes Ollama give up loading the model.

        So one request that has had no answer yet stays open, until its answer begins.
        """
        with self._closing:
            self._is_closed.set()
            self._is_left_open = self._is_left_open or (self.may_be_loading and self._left_open.acquire(blocking=False))
        if self._socket and not self._is_left_open:
            with contextlib.suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)


def _json(text: bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
