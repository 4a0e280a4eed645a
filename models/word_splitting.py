"""Text as the words that vectors are learned for and looked up by."""

import re
import unicodedata

UNREADABLE = "\N{REPLACEMENT CHARACTER}"
MARKER = "\0"  # no text holds it, and it passes as a word
_UNSPACED_SCRIPTS = ("CJK", "HIRAGANA", "KATAKANA LETTER")
_QUOTE_MARK = re.compile(r"'(?:(?<!\w')|(?!\w))")


class _Spacing(dict[int, str]):
    """A table for `str.translate` that puts spaces between words.

    A regular expression would break them at their marks, as in Hindi.
    """

    def __missing__(self, code: int) -> str:
        letter = chr(code)
        category = unicodedata.category(letter)
        if unicodedata.name(letter, "").startswith(_UNSPACED_SCRIPTS):
            self[code] = f" {letter} "
        elif category == "Cf":
            self[code] = ""
        else:
            self[code] = letter if category[0] in "LMN" else " "
        return self[code]


_SPACING = _Spacing({ord("'"): "'", ord("’"): "'", ord(UNREADABLE): UNREADABLE, ord(MARKER): MARKER})


def plain_form(text: str) -> str:
    return unicodedata.normalize("NFC", text.lower())


def split_words(text: str) -> list[str]:
    """The text's words in lower case. In Chinese and Japanese each character is a word."""
    return _QUOTE_MARK.sub(" ", plain_form(text).translate(_SPACING)).split()
