"""Which of a request's words its language's lexicon knows as politeness, fillers, negations and the like."""

from collections import defaultdict
from collections.abc import Container, Iterable

from wakeful.models.entities.reader import Sentence
from wakeful.models.languages.interface import Language
from wakeful.models.languages.lexicon import LONGEST_PHRASE

Span = tuple[int, int]
DENYING = ("negations", "conditions", "doubts")
OF_A_CLAUSE = ("auxiliaries", "question_words", "subjects", "other_people", "asking_about")
LIGHT_VERBS = ("light_verbs", "handling_verbs", "moving_verbs")
_CLASSES = (
    *LIGHT_VERBS,
    *DENYING, *OF_A_CLAUSE, "openings", "wishes", "inquiries", "closings", "interjections", "addresses", "fillers",
    "question_fillers", "articles", "harmless_idioms", "additions", "pronouns", "open_ends", "copulas", "recipients",
)  # fmt: skip


def _is_in(classes: Iterable[Container[tuple[str, ...]]], word: str) -> bool:
    return any((word,) in phrases for phrases in classes)


class WordClasses:
    def __init__(self, sentence: Sentence, language: Language) -> None:
        self._spans: dict[str, set[Span]] = defaultdict(set)
        tokens = language.tokenize(sentence.text)
        said = [token.word for token in tokens]
        places = [
            [at for at, word in enumerate(sentence.words) if token.start <= word.start < token.stop] for token in tokens
        ]
        for first in range(len(tokens)):
            senses = (meaning for phrase, meaning in language.listed(said[first]) if phrase == (said[first],))
            if any(not meaning.get(sense, 1) for meaning in senses for sense in language.actions):
                self._spans["actions"].update((at, at + 1) for at in places[first])
            for stop in range(first + 1, min(first + LONGEST_PHRASE, len(tokens)) + 1):
                phrase = tuple(said[first:stop])
                for name in (name for name in _CLASSES if phrase in language.classes[name]):
                    # "Don't" is "do" and "not". It is a negation, and neither half alone is anything else.
                    around = (places[at] for at in (first - 1, stop) if 0 <= at < len(tokens))
                    is_whole = not any(some in (places[first], places[stop - 1]) for some in around)
                    if (
                        places[first]
                        and places[stop - 1]
                        and (is_whole or name in ("negations", "auxiliaries", "subjects", "question_words"))
                    ):
                        self._spans[name].add((places[first][0], places[stop - 1][-1] + 1))
        # "What's" is as idle in a question as "what is", and "gimme" is as light as "give me".
        for name in ("question_fillers", "light_verbs"):
            idle = language.classes["fillers"], language.classes[name]
            for at, own in enumerate(places[:-1]):
                if own and own == places[at + 1] and all(_is_in(idle, one) for one in said[at : at + 2]):
                    self._spans[name].add((own[0], own[-1] + 1))
        idle = language.classes["fillers"], language.classes["question_fillers"]
        for end in (own[-1] for own in places if own[1:]):  # so is the end of "how long's"
            if _is_in(idle, sentence.words[end].text):
                self._spans["question_fillers"].add((end, end + 1))

    def spans(self, *names: str) -> set[Span]:
        return set[Span]().union(*(self._spans[name] for name in names))

    def places_but_nouns(self, *names: str) -> set[int]:
        """Less the words that follow an article: the Dutch "de was" is the laundry, and no verb."""
        return self.places(*names) - {at + 1 for at in self.places("articles")}

    def places(self, *names: str) -> set[int]:
        """The place of every word that is in a phrase of one of these classes."""
        return {at for span in self.spans(*names) for at in range(*span)}
