"""Text as each kind of model's tokens, and back."""

from collections.abc import Sequence
from typing import Protocol

from wakeful.errors import InputError
from wakeful.models.store.cache import StoredModel
from wakeful.models.translate.pairs import T5_PAIRS, T5_TARGETS

_PLAIN_MARKS = str.maketrans("’‘“”„\u00a0\u202f", '\'\'"""  ')


class Vocabulary(Protocol):
    start: int
    end: int
    unknown: int

    def prompt(self, source: str, target: str) -> list[int]:
        """The tokens before the sentence that choose the language."""

    def source_tokens(self, text: str) -> list[int]: ...
    def target_tokens(self, text: str) -> list[int]: ...
    def text(self, tokens: Sequence[int]) -> str: ...
    def source_pieces(self, text: str) -> list[str]: ...
    def target_pieces(self, text: str) -> list[str]: ...


class T5Vocabulary:
    start, end, unknown = 0, 1, 2

    def __init__(self, stored: StoredModel) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(stored.path("tokenizer.json")))
        self._tokenizer.encode_special_tokens = True  # a typed "</s>" is text

    def prompt(self, source: str, target: str) -> list[int]:
        if source != "en" or target not in T5_TARGETS:
            raise InputError(f"T5 translates only {T5_PAIRS}. Name a Marian model for {source} to {target}.")
        return self.source_tokens(f"translate English to {T5_TARGETS[target]}:")

    def source_tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text.translate(_PLAIN_MARKS), add_special_tokens=False).ids)

    target_tokens = source_tokens

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens)))

    def source_pieces(self, text: str) -> list[str]:
        return list(self._tokenizer.encode(text.translate(_PLAIN_MARKS), add_special_tokens=False).tokens)

    target_pieces = source_pieces


class MarianVocabulary:
    """Marian's tokens. Each side has its own sentencepiece model, and one table numbers the pieces of both."""

    def __init__(self, stored: StoredModel) -> None:
        from sentencepiece import SentencePieceProcessor

        self._source, self._target = (
            SentencePieceProcessor(model_proto=stored.path(f"{side}.spm").read_bytes()) for side in ("source", "target")
        )
        self._tokens: dict[str, int] = stored.settings("vocab.json")
        self._pieces = {token: piece for piece, token in self._tokens.items()}
        config = stored.settings("config.json")
        self.start, self.end = config["decoder_start_token_id"], config["eos_token_id"]
        self.unknown = self._tokens["<unk>"]
        self._languages = sorted(piece[2:-2] for piece in self._tokens if piece[:2] == ">>" and piece[-2:] == "<<")

    def prompt(self, source: str, target: str) -> list[int]:
        """A model with several targets has a token for each, such as `>>cmn_Hans<<`."""
        if not self._languages:
            return []
        from babel.core import get_global

        short = get_global("language_aliases")
        for name in sorted(self._languages, key=lambda name: (not name.endswith("_Hans"), len(name))):
            if target in ((code := name.partition("_")[0]), short.get(code)):
                return [self._tokens[f">>{name}<<"]]
        raise InputError(f"This model does not write {target!r}. It has {', '.join(self._languages)}.")

    def _numbered(self, pieces: Sequence[str]) -> list[int]:
        return [self._tokens.get(piece, self.unknown) for piece in pieces]

    def source_tokens(self, text: str) -> list[int]:
        return self._numbered(self.source_pieces(text))

    def target_tokens(self, text: str) -> list[int]:
        return self._numbered(self.target_pieces(text))

    def text(self, tokens: Sequence[int]) -> str:
        return "".join(self._pieces.get(token, "") for token in tokens if token != self.end).replace("▁", " ").strip()

    def source_pieces(self, text: str) -> list[str]:
        return list(self._source.encode(text.translate(_PLAIN_MARKS), out_type=str))

    def target_pieces(self, text: str) -> list[str]:
        return list(self._target.encode(text.translate(_PLAIN_MARKS), out_type=str))
