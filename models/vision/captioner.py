"""A picture's caption, or the answer to a question about it, by beam search over SmolVLM's decoder."""

import re
from collections.abc import Callable

import numpy as np
from PIL import Image
from tokenizers import Tokenizer

from wakeful.errors import InputError
from wakeful.models.arrays import Floats
from wakeful.models.search.beam import BeamOptions, beam_search
from wakeful.models.search.decoder import AttentionDecoder, DecoderState
from wakeful.models.store.cache import StoredModel

CAPTION_PROMPT = "Write a short caption for this photo."
# A caption is a quarter faster with similar patches merged down to this share. A question may be about a detail, so it
# keeps them all. docs/benchmarks.md has the cost.
CAPTION_PATCHES = 11 / 16
MAX_ANSWER_TOKENS = 48
MAX_QUESTION_CHARACTERS = 300
_LAST_SENTENCE_END = re.compile(r".*[.!?](?=\s|$)", re.DOTALL)


def check_question(question: str) -> None:
    if len(question) > MAX_QUESTION_CHARACTERS:
        raise InputError(f"A question is at most {MAX_QUESTION_CHARACTERS} characters long. Shorten it.")


class Captioner:
    def __init__(self, stored: StoredModel, after_loading: Callable[[], None] = lambda: None) -> None:
        """Loading a graph leaves as much freed memory as the graph takes, so `after_loading` follows each."""
        self._settings = stored.settings("settings.json")
        self.decoder = AttentionDecoder(stored.session("decoder.onnx"))
        after_loading()
        self._encoder = stored.session("encoder.onnx")
        after_loading()
        self._tokenizer = Tokenizer.from_file(str(stored.path("tokenizer.json")))
        self._tokenizer.encode_special_tokens = True  # so that "<image>" in a question stays text
        self._special = {token.content: number for number, token in self._tokenizer.get_added_tokens_decoder().items()}
        self._end = self._special["<end_of_utterance>"]

    def pixels(self, picture: Image.Image) -> Floats:
        """The whole picture, squeezed into the encoder's square."""
        side = self._settings["side_pixels"]
        return np.asarray(picture.resize((side, side), Image.Resampling.LANCZOS), np.float32) / np.float32(127.5) - 1

    def encode(self, pixels: Floats, kept_share: float = 1) -> Floats:
        kept = np.array(round(kept_share * self._settings["patches"]))
        return np.asarray(self._encoder.run(["image"], {"pixels": pixels, "kept_patches": kept})[0])

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def prompt(self, question: str, image_tokens: int) -> list[int]:
        """SmolVLM's chat template, for one picture that is not split into tiles."""
        special, first = self._special, self._settings["vocabulary"]
        border = special["<fake_token_around_image>"]
        image = [border, special["<global-img>"], *range(first, first + image_tokens), border]
        asked = [special["<|im_start|>"], *self._tokens("User:"), *image, *self._tokens(question), self._end]
        tokens = [*asked, *self._tokens("\nAssistant:")]
        if len(tokens) + MAX_ANSWER_TOKENS >= self._settings["positions"]:
            raise InputError("The question is too long for the model. Shorten it, and write it in English.")
        return tokens

    def start(self, image: Floats, question: str) -> DecoderState:
        return self.decoder.start({"image": image}, self.prompt(question, len(image)))

    def search(self, start: DecoderState, options: BeamOptions) -> str:
        """An answer that reaches the limit of its length is cut back to its last whole sentence."""
        banned = [number for number in self._special.values() if number != self._end]
        best = beam_search(self.decoder, start, self._end, MAX_ANSWER_TOKENS, options, banned, min_tokens=1)[0]
        text = " ".join(self._tokenizer.decode(best.tokens[:-1]).split())
        whole = _LAST_SENTENCE_END.match(text) if len(best.tokens) > MAX_ANSWER_TOKENS else None
        return whole[0] if whole else text

    def describe(self, picture: Image.Image, question: str | None = None, options: BeamOptions | None = None) -> str:
        """Captions a picture, or answers a question about it.

        `picture` is in RGB. The question and the answer are in English.
        """
        check_question(question := " ".join((question or "").split()))
        image = self.encode(self.pixels(picture), 1 if question else CAPTION_PATCHES)
        return self.search(self.start(image, question or CAPTION_PROMPT), options or BeamOptions())
