"""Cuts text into the sentences that a model was trained on, and keeps what lay between them."""

import re
from collections.abc import Callable

UNSPACED_LANGUAGES = ("zh", "ja", "th", "lo", "yue")
_ABBREVIATIONS = ("Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Mt", "vs", "Nr", "Mme", "bzw", "ca")
_CLOSERS = "\"'”’“»«)」』）"
_BREAK = re.compile(
    rf"(?P<line>(?<!\s)\s*\n\s*)|(?P<stop>(?<![.!?…])[.!?…]++[{_CLOSERS}]*+(?: »)?+)(?P<gap>\s+)"
    rf"|(?P<wide>[。！？]++[”’」』）]*+)(?P<wide_gap>\s*)"
)
_SHORTENED = re.compile(rf"\b([^\W\d]|{'|'.join(_ABBREVIATIONS)})$")
_ORDINAL = re.compile(r"\b\d{1,2}$")
_WRAPPED_LINE_CHARACTERS = 40  # a shorter line was ended on purpose


def _is_break(found: re.Match[str], start: int, language: str) -> bool:
    text, gap = found.string, found["line"] or found["gap"] or ""
    goes_on = text[found.end() : found.end() + 1].islower()
    if found["line"]:
        line = text[max(start, found.start() - _WRAPPED_LINE_CHARACTERS) : found.start()]
        is_wrapped = len(line) == _WRAPPED_LINE_CHARACTERS and "\n" not in line and gap.count("\n") == 1
        return not (is_wrapped and goes_on)
    if found["wide"] or "\n" in gap:
        return True
    before = text[max(start, found.start() - 6) : found.start()]
    is_short_form = _SHORTENED.search(before) or (language == "de" and _ORDINAL.search(before))
    return not (goes_on or (found["stop"] == "." and is_short_form))


def split_sentences(text: str, language: str) -> list[tuple[str, str]]:
    """Each sentence, with the white space that follows it."""
    text, start, sentences = text.strip(), 0, []
    for found in _BREAK.finditer(text):
        if _is_break(found, start, language):
            gap = found["line"] or found["gap"] or found["wide_gap"]
            sentences.append((text[start : found.end() - len(gap)], gap))
            start = found.end()
    sentences += [(text[start:], "")] * (start < len(text))
    return [(" ".join(sentence.split()), gap) for sentence, gap in sentences]


def cut_to_fit(sentence: str, fits: Callable[[str], bool]) -> list[str]:
    """Halves a sentence until the parts fit: at a comma if one is near the middle, else between words."""
    if fits(sentence):
        return [sentence]
    middle = len(sentence) // 2
    for joint in (r"[,;:]\s|[，；、]", r"\s", r"."):
        if cuts := [found.end() for found in re.finditer(joint, sentence) if abs(found.end() - middle) <= middle / 2]:
            break
    cut = min(cuts, key=lambda at: abs(at - middle))
    return [part for half in (sentence[:cut], sentence[cut:]) for part in cut_to_fit(half.strip(), fits)]


def gap_in(language: str, gap: str) -> str:
    """What stands between two translated sentences."""
    return gap if "\n" in gap else "" if language in UNSPACED_LANGUAGES else gap or " "
