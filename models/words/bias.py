"""Takes one direction out of word vectors, by Bolukbasi et al.'s neutralizing and equalizing."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from wakeful.errors import InputError
from wakeful.models.arrays import Floats, Ints
from wakeful.models.word_splitting import plain_form
from wakeful.models.words.vectors import WordVectors, unit_length

GENDER_PAIRS = [
    (pair.partition("/")[0], pair.partition("/")[2])
    for pair in """
        she/he her/his herself/himself woman/man women/men girl/boy girls/boys female/male mother/father
        daughter/son sister/brother wife/husband
    """.split()  # noqa: SIM905
]
# Gender is part of what these mean.
GENDERED_WORDS = """
    him hers females males mothers fathers daughters sons sisters brothers wives husbands mom mum dad mommy daddy mama
    papa aunt aunts uncle uncles niece nieces nephew nephews grandmother grandfather grandma grandpa granddaughter
    grandson stepmother stepfather stepdaughter stepson stepsister stepbrother bride groom bridegroom widow widower
    girlfriend boyfriend fiancee fiance queen queens king kings princess prince empress emperor duchess duke countess
    baroness baron lady ladies gentleman gentlemen lord madam sir mrs ms mr lass lad gal guy nun nuns monk monks goddess
    actress waitress hostess heroine policewoman policeman businesswoman businessman chairwoman chairman spokeswoman
    spokesman feminine masculine maternal paternal motherhood fatherhood womanhood manhood mare stallion hen rooster
""".split()  # noqa: SIM905


@dataclass(frozen=True)
class Bias:
    direction: Floats  # towards the first word of each pair
    explained: float  # the share of the pairs' differences that lies along it
    pairs: Ints  # rows, [pairs, 2]
    spared: frozenset[str]  # the words that have it by right
    neutral: Ints  # the rows of the words that should not have it

    @classmethod
    def find(
        cls,
        vectors: WordVectors,
        pairs: Sequence[tuple[str, str]],
        keep: Collection[str] = (),
        neutral: Collection[str] | None = None,
    ) -> "Bias":
        """Finds the direction along which the pairs differ.

        Without `neutral`, every word is neutral that is neither in a pair nor in `keep`.
        """
        rows = np.array(list(dict.fromkeys((vectors.row(first), vectors.row(second)) for first, second in pairs)))
        ((row, times),) = Counter(rows.flatten().tolist()).most_common(1)
        if times > 1:
            raise InputError(f"{vectors.words[row]!r} is in the pairs twice. A word can be equalized with only one.")
        differences = vectors.units[rows[:, 0]] - vectors.units[rows[:, 1]]
        _, strengths, axes = np.linalg.svd(differences, full_matrices=False)
        if strengths[0] < 1e-6:
            raise InputError("Both words of each pair have the same vector, so they show no direction. Give others.")
        direction = axes[0] if (differences @ axes[0]).sum() > 0 else -axes[0]
        spared = frozenset(map(plain_form, (*keep, *(vectors.words[row] for row in rows.flat))))
        chosen = range(len(vectors)) if neutral is None else sorted({vectors.row(word) for word in neutral})
        neutral_rows = [row for row in chosen if plain_form(vectors.words[row]) not in spared]
        if not neutral_rows:
            raise InputError("No word is left to make neutral. Name some that are in no pair and are not kept.")
        return cls(direction, float(strengths[0] ** 2 / (strengths**2).sum()), rows, spared, np.array(neutral_rows))

    def leanings(self, vectors: WordVectors) -> Floats:
        """Each neutral word's cosine with the direction."""
        return np.asarray((vectors.units @ self.direction)[self.neutral])

    def gaps(self, vectors: WordVectors) -> Floats:
        """For each neutral word and pair, how much nearer it is to one word than to the other, in cosine."""
        units = vectors.units
        return np.asarray(np.abs(units @ (units[self.pairs[:, 0]] - units[self.pairs[:, 1]]).T)[self.neutral])

    def is_outside(self, words: Sequence[str]) -> bool:
        return self.spared.isdisjoint(map(plain_form, words))

    def _without(self, vectors: Floats) -> Floats:
        return np.asarray(vectors - np.outer(vectors @ self.direction, self.direction))

    def removed_from(self, vectors: WordVectors) -> WordVectors:
        """The vectors without the bias. All have unit length, so that equal cosines are equal distances too."""
        units = vectors.units.copy()
        units[self.neutral] = unit_length(self._without(units[self.neutral]))
        first, second = units[self.pairs.T]
        shared = self._without((first + second) / 2)
        side = np.where((first - second) @ self.direction < 0, -1, 1)
        apart = np.outer(side * np.sqrt(np.maximum(1 - (shared**2).sum(axis=1), 0)), self.direction)
        units[self.pairs[:, 0]], units[self.pairs[:, 1]] = shared + apart, shared - apart
        return WordVectors(vectors.words, units)
