"""Asks the model, and gives its answer a sentence at a time, within limits of time and length."""

import contextlib
import threading
import time
from collections.abc import Generator, Iterator, Sequence
from datetime import datetime

from babel import Locale

from wakeful.config import Config
from wakeful.daemon.skills.chat.client import ChatClient, ChatError, ContextFullError, EndlessError, Message
from wakeful.daemon.skills.chat.prose import ReasoningFilter, SentenceSplitter

MAX_ANSWER_CHARACTERS = 2000  # over two minutes of speech
_DEFAULT_PROMPT = "You are a voice assistant in someone's home. Answer in one to three short sentences."
_RULES = (
    "Your words are read aloud, so use no lists, Markdown or emoji. You can only talk. You cannot operate or see any "
    "device, so never say that you did. Today is {today}. Answer in {language}."
)


class Answerer:
    def __init__(self, config: Config, waits_for_loading: bool = False) -> None:
        assert config.chat
        self._config, self._settings = config, config.chat
        self._waits_for_loading = waits_for_loading
        self._starts_with_reasoning = False  # learned from an answer that has a closing tag and no opening one

    def system_message(self, now: datetime, code: str | None = None) -> Message:
        """The system prompt.

        It has the date and no time, so that the server can reuse its work on the conversation's start.
        """
        code = code or self._config.language.all_replies[0]
        rules = _RULES.format(
            today=f"{now:%A, %B} {now.day}, {now.year}", language=Locale("en").languages.get(code, code)
        )
        return {"role": "system", "content": f"{self._settings.prompt or _DEFAULT_PROMPT}\n{rules}"}

    def sentences(
        self,
        question: str,
        earlier: Sequence[Message],
        now: datetime,
        is_cancelled: threading.Event,
        code: str | None = None,
    ) -> Generator[str, None, None]:
        """Raises a ChatError for every fault of the server."""
        system, asked, has_begun = self.system_message(now, code), {"role": "user", "content": question}, False
        try:
            for sentence in self._request([system, *earlier, asked], is_cancelled):
                has_begun = True
                yield sentence
        except ContextFullError:
            if has_begun or not earlier:
                raise
            yield from self._request([system, asked], is_cancelled)

    def _request(self, messages: Sequence[Message], is_cancelled: threading.Event) -> Iterator[str]:
        reasoning, splitter = ReasoningFilter(self._starts_with_reasoning), SentenceSplitter()
        waiting_since_s, characters, has_spoken = time.monotonic(), 0, False
        with contextlib.closing(ChatClient(self._settings, self._config.folder)) as client:
            try:
                for piece in client.stream(messages):
                    if is_cancelled.is_set():
                        return
                    if self._waits_for_loading and client.may_be_loading:
                        waiting_since_s = time.monotonic()
                    text = reasoning.add(piece)
                    if reasoning.started_inside and not self._starts_with_reasoning:
                        self._starts_with_reasoning, splitter, characters = True, SentenceSplitter(), 0
                    allowed = text[: MAX_ANSWER_CHARACTERS - characters]
                    characters += len(allowed)
                    for sentence in splitter.add(allowed) if piece else splitter.pause():
                        waiting_since_s, has_spoken = time.monotonic(), True
                        yield sentence
                    if allowed != text:
                        fix = "Ask for short answers in `chat.prompt`, or use another model."
                        raise EndlessError(f"{client.name} wrote over {MAX_ANSWER_CHARACTERS:,} characters. {fix}")
                    if time.monotonic() - waiting_since_s > self._settings.timeout_s:
                        raise client.too_slow()
            except ChatError:
                yield from splitter.pause()  # a whole sentence, but never half of one
                raise
        rest = splitter.add(reasoning.finish()[:MAX_ANSWER_CHARACTERS]) + splitter.finish()
        if not (rest or has_spoken):
            raise ChatError(f"{client.name} gave an answer with no words in it. See its log.")
        yield from rest
