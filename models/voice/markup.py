"""Takes out what is meant for the eye: Markdown, HTML tags, emoji and the tail of a web address."""

from functools import cache
from typing import TYPE_CHECKING

import regex

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_MAY_BE_MARKUP = regex.compile(r"[*_#`~|\[<>&\\]|^\s*[-+=]+(\s|$)|\n\s*(\n|\d+[.)] )", regex.MULTILINE)
_PRODUCT = regex.compile(r"(?<=\d) ?\* ?(?=\d)")
_BREAKING_TAG = regex.compile(r"</?(br|p|div|h[1-6]|[ou]l|li|tr|t[dh]|table|hr)\b[^<>]*>", regex.IGNORECASE)
_INLINE_TAG = regex.compile(r"</?(a|b|i|u|s|em|strong|code|span|small|su[bp]|mark|img|font)( [^<>]*=[^<>]*)?/?>")
_TASK_BOX = regex.compile(r"^\[[ xX]\] ")
_ADDRESS = regex.compile(r"\bhttps?://(?:www\.)?([\w-]+(?:\.[\w-]+)*)(?:[:/?#]\S*[\w/])?/?")
_EMOJI = regex.compile(
    r"(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\U000e0020-\U000e007f\ufe0f\u20e3]\u200d?)+"
)
_TERMINAL_CODE = regex.compile(r"\x1b\[[\d;?]*[a-zA-Z]|[^\P{Cc}\n]")
# A text that was cut short, or comes a sentence at a time, leaves marks with no partner.
_STRAY_MARKS = regex.compile(r"[*`]+|~~+|(?<!\S)#+(?!\S)|(?<!\w)_+|_+(?!\w)|[-=]{3,}")
_SEPARATORS = regex.compile(r"(?<=\S) *[|•▪●◦→⇒]+ *(?=\S)|(?P<at_an_end>[|•▪●◦→⇒]+)")


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # An indented line is no code in a reply, and "[a]: b" is no link's definition.
    return MarkdownIt("js-default").disable(["code", "reference"])


def _inline_text(token: "Token") -> str:
    parts = ("\n" if child.type.endswith("break") else child.content for child in token.children or ())
    return _TASK_BOX.sub("", "".join(parts))


def _blocks(text: str) -> list[str]:
    """The words of each paragraph, heading, list item and table row."""
    blocks, opening, cells = [], "", None
    for token in _parser().parse(text):
        if token.type == "list_item_open":
            opening += f"{token.info}{token.markup} " if token.info else ""
        elif token.type == "tr_open":
            cells = list[str]()
        elif token.type == "tr_close":
            blocks.append(", ".join(filter(None, cells or ())))
            cells = None
        elif token.type == "inline" and cells is not None:
            cells.append(_inline_text(token))
        elif token.type in ("inline", "fence", "list_item_close"):
            blocks.append(opening + (_inline_text(token) if token.type == "inline" else token.content))
            opening = ""
    return blocks


def without_markup(text: str) -> str:
    """The text with its markup removed.

    Each block but the last gets a full stop if it has none, so that the voice pauses there.
    """
    text = _EMOJI.sub("", _TERMINAL_CODE.sub(" ", text))
    if _MAY_BE_MARKUP.search(text):
        text = _PRODUCT.sub(" × ", _INLINE_TAG.sub("", _BREAKING_TAG.sub("\n\n", text)))
        blocks = [block for found in _blocks(text) if (block := found.strip())]
        ended = [block if regex.search(r"[\p{Term}…][\p{Pe}\p{Pf}\"']*$", block) else f"{block}." for block in blocks]
        text = "\n".join(ended[:-1] + blocks[-1:])
    text = _STRAY_MARKS.sub("", _ADDRESS.sub(r"\1", text))
    text = _SEPARATORS.sub(lambda found: "" if found["at_an_end"] else ", ", text)
    return regex.sub(r" +(?= |$)", "", text, flags=regex.MULTILINE).strip()
