"""From the pieces of a model's answer to the sentences to be spoken, with no reasoning and no Markdown."""

import re

from sentence_stream import SentenceBoundaryDetector, stream_to_sentences

from wakeful.models.voice.markup import without_markup

_UNSPOKEN = ("think", "thinking", "thought", "reasoning", "tool_call")
_OPENING = (*(f"<{name}>" for name in _UNSPOKEN), "[think]")
_CLOSING = (*(f"</{name}>" for name in _UNSPOKEN), "[/think]")
_TAG = re.compile("|".join(map(re.escape, _OPENING + _CLOSING)), re.IGNORECASE)
_POSSIBLE_TAG = re.compile(r"[<\[]/?[a-z_]*$", re.IGNORECASE)
_FENCE = re.compile(r"^\s*(```|~~~)[\w+#-]*\s*$")
_ENDED_WORD = re.compile(r"[^\W\d_]{2}[.!?][\"”')*]*\s*$|[.!?][\"”')*]*\s+$")


class ReasoningFilter:
    """Drops what stands between tags such as <think> and </think>, however the pieces divide them."""

    def __init__(self, may_start_inside: bool = False) -> None:
        """Some chat templates write the opening tag into the prompt. Their answers are held until the closing one."""
        self.started_inside = False
        self._is_inside, self._has_seen_tag = False, False
        self._held: str | None = "" if may_start_inside else None
        self._tail = ""  # may be the start of a tag

    def add(self, piece: str) -> str:
        text, kept = self._tail + piece, ""
        while tag := _TAG.search(text):
            is_opening = tag[0].lower() in _OPENING
            if not (is_opening or self._has_seen_tag):
                self.started_inside = True
            elif not self._is_inside:
                kept += (self._held or "") + text[: tag.start()]
            self._is_inside, self._has_seen_tag, self._held, text = is_opening, True, None, text[tag.end() :]
        start = _POSSIBLE_TAG.search(text)
        is_start = start and any(tag.startswith(start[0].lower()) for tag in _OPENING + _CLOSING)
        text, self._tail = (text[: start.start()], start[0]) if start and is_start else (text, "")
        if self._held is not None:
            self._held += text
            return ""
        return kept if self._is_inside else kept + text

    def finish(self) -> str:
        return "" if self._is_inside else (self._held or "") + self._tail


class SentenceSplitter:
    """A line's end also ends a sentence, since headings and the items of a list have no full stop."""

    def __init__(self) -> None:
        self._detector = SentenceBoundaryDetector()
        self._recent = ""  # the last characters that were added
        self._number = ""  # a list item's, which waits for the item

    def _spoken(self, sentences: list[str], is_line_ended: bool) -> list[str]:
        spoken = []
        for sentence in sentences:
            text, self._number = f"{self._number} {_FENCE.sub('', sentence)}".strip(), ""
            if not is_line_ended and re.fullmatch(r"\W*\d+[.)]\W*", text):
                self._number = text
            elif any(map(str.isalnum, plain := " ".join(without_markup(text).split()))):
                spoken.append(plain)
        return spoken

    def add(self, piece: str) -> list[str]:
        *ended_lines, rest = piece.split("\n")
        sentences = []
        for line in ended_lines:
            sentences += self._spoken(self._detector.add_chunk(line), False) + self.finish()
        self._recent = (self._recent + rest)[-40:]
        return sentences + self._spoken(self._detector.add_chunk(rest), False)

    def pause(self) -> list[str]:
        """The detector waits for the next sentence's first word. A slow server's sentence need not wait for it."""
        is_ended = _ENDED_WORD.search(self._recent) and [*stream_to_sentences(f"{self._recent} Next")][-1] == "Next"
        if not is_ended:
            return []
        self._recent = ""
        return self._spoken([self._detector.finish()], False)

    def finish(self) -> list[str]:
        self._recent = ""
        return self._spoken([self._detector.finish()], True)
