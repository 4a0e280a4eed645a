"""Asides: words beside a command that are no part of it. "It's dark" is harmless, and "I'm joking" is not."""

import numpy as np

from wakeful.models.calibration import calibration
from wakeful.models.entities.builders import Setting
from wakeful.models.entities.reader import read_entities
from wakeful.models.intents.context import Context
from wakeful.models.intents.encoders.embeddings import Embedder, SentenceEmbedder
from wakeful.models.intents.frames.word_classes import DENYING
from wakeful.models.intents.rewording.request import Request
from wakeful.models.languages.interface import Language
from wakeful.models.languages.words import read_words

_MOST_WORDS = 12
_WITHOUT_MODEL = 0.5  # for word vectors, which the model was not fitted on


def is_courtesy(language: Language, clause: str) -> bool:
    """Politeness, or a name for the listener."""
    words = [word for word in language.words(clause) if word not in ",?"]
    while size := language.phrase_at(words, 0, "openings", "closings", "addresses"):
        words = words[size:]
    return not words


def _is_statement(aside: Request) -> bool:
    """A whole sentence about the present. A part of one may govern the command: "I'm going to", "the kids"."""
    language, words = aside.language, [token.word for token in aside.clause.tokens]
    written = [word.text for word in read_words(aside.text, language.code)]  # the tokens have "Pickle's" as "Pickle"
    has_verb = any(language.has("finite_verbs", word) for word in words[1:-1] + written[1:-1])
    has_verb |= aside.clause.mood == "wish" or (aside.is_in("first_person", 0) and len(words) > 2)
    is_open_ended = language.is_any(words[-1], "auxiliaries", "subjects", "question_words", "open_ends")
    return has_verb and not is_open_ended and not aside.clause.is_question and not aside.text.endswith("?")


def _hedges(aside: Request) -> bool:
    """Whether it has a word that can cancel, delay or quote a command, or one that may be a command itself."""
    language, tokens = aside.language, aside.clause.tokens
    words = [token.word for token in tokens]
    denies = any(
        language.has("negations", word) and not language.has("harmless_idioms", before, word)
        for before, word in zip(["", *words], words, strict=False)
    )
    return (
        denies
        or any(language.first_of(kind, tokens) for kind in ("conditions", "times"))
        or any(language.has("hedges", word) or language.has("hedges", language.stem(word)) for word in words)
        or any(token.number is not None for token in tokens)
    )


def ends_in_a_value(aside: Request, context: Context) -> bool:
    """Whether it may give a skill's command a place, a unit or a level, as "I want it at full" does."""
    sentence = read_entities(aside.text.rstrip(" .!?"), Setting(aside.language.code, context.today, context.zone))
    last = {one.kind for one in sentence.entities if one.stop == len(sentence.words)}
    return bool(last & {"place", "unit"}) or aside.language.has("named_levels", aside.clause.tokens[-1].word)


def may_be_left_out(aside: Request) -> bool:
    """Whether it is worth asking to go on without it. It is a statement, and denies, delays or quotes nothing."""
    language, tokens = aside.language, aside.clause.tokens
    if not 1 < len(tokens) <= _MOST_WORDS or any(language.first_of(kind, tokens) for kind in (*DENYING, "times")):
        return False
    return (_is_statement(aside) or aside.is_in("other_people", 0)) and all(one.number is None for one in tokens)


def chance_of_being_harmless(aside: Request, embedder: Embedder) -> float:
    if not 0 < len(aside.clause.tokens) <= _MOST_WORDS or not _is_statement(aside) or _hedges(aside):
        return 0.0
    if not isinstance(embedder, SentenceEmbedder):
        return _WITHOUT_MODEL
    model = calibration("phrasing")["asides"]
    log_odds = embedder.embed(aside.text.lower().strip(" ,.!")) @ np.array(model["weights"]) + model["bias"]
    return float(1 / (1 + np.exp(-log_odds)))
