"""What Parakeet makes of one stretch of audio."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wakeful.events import Word
from wakeful.models.arrays import Floats
from wakeful.models.lazy import lazy_property
from wakeful.models.speech.grammar.letters import stretches
from wakeful.models.speech.grammar.network import Grammar, one_sentence
from wakeful.models.speech.grammar.prefixes import Parse, Prefix
from wakeful.models.speech.parakeet.features import STATE_S
from wakeful.models.speech.parakeet.networks import Transducer
from wakeful.models.speech.parakeet.search import Pruning, free_pieces, held_to

# A text must be written to its end, even through a name that the model cannot spell, so its letters earn more credit.
# With as much, a search of the grammar would run ahead into its longest sentences.
_IN_GRAMMAR, _IN_TEXT = Pruning(16, 3, 0.5), Pruning(6, 2, 1.5)
_HOPELESS = -80.0  # the log probability of a text whose end the search did not reach


@dataclass
class ParakeetRecognizer:
    transducer: Transducer
    states: Floats
    language: str

    @lazy_property
    def words(self) -> tuple[Word, ...]:
        """The free transcript. The model takes no language, so it is kept from the alphabets of others."""
        vocabulary, words = self.transducer.vocabulary, list[Word]()
        for piece, start, stop in free_pieces(self.transducer, self.states, vocabulary.foreign_to(self.language)):
            text, end_s = vocabulary.texts[piece], stop * STATE_S
            if text.startswith(" ") or not words:
                words.append(Word(text.strip(), start * STATE_S, end_s))
            else:  # a full stop may be written long after its word
                last = words.pop()
                words.append(Word(last.word + text, last.start_s, end_s if any(map(str.isalnum, text)) else last.end_s))
        return tuple(word for word in words if word.word)

    def transcribe(self) -> list[str]:
        text = " ".join(word.word for word in self.words)
        return [text] if any(map(str.isalnum, text)) else []

    def search(self, grammar: Grammar) -> list[Parse]:
        """The whole sentences with no wildcard that fit the audio best."""
        (paths,) = held_to(self.transducer, self.states, [Prefix.first(grammar.in_letters)], _IN_GRAMMAR)
        return [Parse(" ".join(str(one.prefix.sentence).split()), (), one.score, True, False) for one in paths]

    def score(self, texts: Sequence[str], transcript: str = "") -> list[Floats]:
        """Each text is scored in whatever case, punctuation and form of its numbers the model prefers."""
        starts = (Prefix.first(one_sentence([*stretches(text, self.language)])) for text in texts)
        found = held_to(self.transducer, self.states, starts, _IN_TEXT)
        return [paths[0].by_piece if paths else np.array([_HOPELESS], np.float32) for paths in found]
