"""One room's recent questions and answers. They are kept in memory only."""

import threading
from collections import deque
from dataclasses import dataclass

from wakeful.daemon.skills.chat.client import Message

REMEMBER_S = 300
_MAX_CHARACTERS = 4000  # about 1,000 tokens, which leaves room in the smallest usual context


@dataclass(frozen=True)
class _Turn:
    question: str
    answer: str
    ended_at_s: float


class Conversation:
    """The recent questions and answers. Any thread may use it."""

    def __init__(self) -> None:
        self._turns, self._lock = deque[_Turn](), threading.Lock()

    def add(self, question: str, answer: str, now_s: float) -> None:
        with self._lock:
            self._turns.append(_Turn(question, answer, now_s))
            while sum(len(turn.question + turn.answer) for turn in self._turns) > _MAX_CHARACTERS:
                self._turns.popleft()

    def expire(self, now_s: float) -> None:
        with self._lock:
            while self._turns and now_s - self._turns[0].ended_at_s > REMEMBER_S:
                self._turns.popleft()

    def messages(self, now_s: float) -> list[Message]:
        """The roles take turns strictly, as some models' templates demand."""
        self.expire(now_s)
        with self._lock:
            said = [one for turn in self._turns for one in (("user", turn.question), ("assistant", turn.answer))]
        return [{"role": role, "content": content} for role, content in said]
