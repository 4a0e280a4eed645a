"""Writes the homework skill's dictionary from WordNet 3.0 (Princeton University).

    apt install wordnet-base wordnet-sense-index && python scripts/make_dictionary.py /usr/share/wordnet

It keeps each word's commonest senses, and leaves out proper names and whatever WordNet marks as obscene or insulting.
`daemon/skills/homework/dictionary.py` describes the format.
"""

import re
import sys
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

ARCHIVE = Path(__file__).parent.parent / "daemon/skills/homework/wordnet.zip"
PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
PART_OF_SENSE_KEY = dict(zip("12345", "nvara", strict=True))
OFFENSIVE = {"obscenity", "ethnic slur", "disparagement"}
MOST_SYNONYMS = 4
# Pairs of words would double the file, so rare ones are kept only for animals, ideas, nature, numbers and shapes.
TOPICS_WITH_RARE_PAIRS = {5, 9, 17, 19, 22, 23, 25}
SECOND_SENSE_SHARE = 0.25  # of the first sense's uses, which a second sense needs to be told too

Key = tuple[str, str]  # a synset's part of speech and offset


@dataclass
class Synset:
    topic: int  # the number of its lexicographer file
    words: list[str]
    pointers: list[tuple[str, Key, int, int]]  # the symbol, the target, and the numbers of the two words or 0
    definition: str


def shortened(gloss: str) -> str:
    """As much as a listener can follow: no examples or brackets, and a second clause only after a very short one."""
    plain = re.sub(r" ?\([^()]*\)|`|(?<=\w)'(?!\w)", "", gloss.partition('"')[0])
    clauses = [clause for one in plain.split(";") if (clause := one.strip(" :,"))]
    return "; ".join(clauses[: 2 if clauses and len(clauses[0].split()) < 5 else 1])


def read_synsets(folder: Path) -> dict[Key, Synset]:
    synsets = {}
    for part, name in PARTS.items():
        for line in (folder / f"data.{name}").read_text().splitlines():
            if line.startswith(" "):
                continue
            head, _, gloss = line.partition("|")
            fields = head.split()
            end = 4 + 2 * int(fields[3], 16)
            words = [word.partition("(")[0].replace("_", " ") for word in fields[4:end:2]]
            groups = (fields[at : at + 4] for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4))
            pointers = [(a, (c.replace("s", "a"), b), int(d[:2], 16), int(d[2:], 16)) for a, b, c, d in groups]
            synsets[part, fields[0]] = Synset(int(fields[1]), words, pointers, shortened(gloss))
    return synsets


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.synsets = read_synsets(folder)
        self.uses: dict[tuple[str, Key], int] = defaultdict(int)  # in WordNet's tagged texts
        ranked = defaultdict(list)
        for line in (folder / "index.sense").read_text().splitlines():
            sense, offset, number, uses = line.split()
            word, _, rest = sense.replace("_", " ").partition("%")
            key = PART_OF_SENSE_KEY[rest[0]], offset
            self.uses[word, key] = int(uses)
            ranked[word].append((-int(uses), int(number), "nvar".index(key[0]), key))
        self.senses = {word: [key for *_, key in sorted(keys)] for word, keys in ranked.items()}
        self.past_forms = dict(line.split()[:2] for line in (folder / "verb.exc").read_text().splitlines())
        self.comparatives = {line.split()[0] for line in (folder / "adj.exc").read_text().splitlines()}
        self.offensive = {word for word, keys in self.senses.items() if any(map(self._is_offensive, keys[:2]))}

    def pointed(self, key: Key, symbol: str) -> list[Key]:
        return [target for one, target, *_ in self.synsets[key].pointers if one == symbol]

    def _is_offensive(self, key: Key) -> bool:
        return any(OFFENSIVE.intersection(self.synsets[usage].words) for usage in self.pointed(key, ";u"))

    def _is_worth_keeping(self, word: str, key: Key) -> bool:
        synset = self.synsets[key]
        is_its_name = synset.topic in TOPICS_WITH_RARE_PAIRS and synset.words[0] == word
        return word.isalpha() or is_its_name or bool(self.uses[word, key])

    def kept_senses(self, word: str) -> list[Key]:
        """A word that is only ever capitalized is kept if it is in common use, as "Monday" is and "Felidae" is not."""
        keys = [key for key in self.senses[word] if not (self.pointed(key, "@i") or self._is_offensive(key))]
        keys = [key for key in keys if self.synsets[key].definition and self._is_worth_keeping(word, key)]
        common = [key for key in keys if word in self.synsets[key].words]
        if (verb := self.past_forms.get(word)) and all(key[0] == "a" for key in common):
            uses = (sum(self.uses[one, key] for key in self.senses.get(one, ())) for one in (word, verb))
            return common if next(uses) * 100 > next(uses) else []  # "said" is first of all a form of "say"
        return common or [key for key in keys if self.uses[word, key] or word.upper() in self.synsets[key].words]

    def synonyms(self, word: str, keys: list[Key]) -> list[str]:
        """Of the first sense that has any. A word counts most where this is its own commonest sense."""
        for key in keys:
            near = [key, *self.pointed(key, "&"), *self.pointed(key, "^") * (key[0] == "a")]
            if key[0] == "v" and len(self.synsets[key].words) < 3:
                near += self.pointed(key, "~")  # ways of doing it, as "march" is one of walking
            scored = {
                other: (self.senses[other][0] == one) * (self.uses[other, one] + 0.5) * (4 if one == key else 1)
                + (one == key) * (self.uses[other, one] + 0.1)
                for one in reversed(near)
                for other in self.synsets[one].words
                if other.islower() and other not in self.offensive and word not in other and other in self.senses
            }
            if found := [other for other in sorted(scored, key=lambda other: -scored[other]) if scored[other]]:
                found = [
                    one for one in found if one not in self.comparatives and one[:-1] not in (*found, word)
                ] or found
                return [other for other in found if scored[other] >= min(1, scored[found[0]])][:MOST_SYNONYMS]
        return []

    def opposite(self, word: str, keys: list[Key]) -> str:
        """An adjective with none of its own has that of the adjective which it is like."""
        for key, is_own in [*((key, True) for key in keys[:3]), *((key, False) for key in self.pointed(keys[0], "&"))]:
            synset = self.synsets[key]
            pairs = [(synset.words[a - 1], target, b) for symbol, target, a, b in synset.pointers if symbol == "!"]
            for own, target, number in pairs:
                if own == word or not is_own:
                    return self.synsets[target].words[number - 1]
        return ""

    def told_senses(self, word: str, keys: list[Key]) -> list[Key]:
        least = SECOND_SENSE_SHARE * self.uses[word, keys[0]]
        return [keys[0], *[key for key in keys[1:2] if " " not in word and self.uses[word, key] >= least]]


def main(folder: Path) -> None:
    wordnet, lines, first_told = WordNet(folder), {}, dict[Key, str]()
    for word in sorted(wordnet.senses):
        if not (re.fullmatch("[a-z]+([ -][a-z]+)?", word) and (keys := wordnet.kept_senses(word))):
            continue
        senses, told = [], wordnet.told_senses(word, keys)
        noun = [key for key in keys if key[0] == "n"][:1]  # for "what is a bat", since "bat" is more often a verb
        for number, key in enumerate(told if {*noun} <= {*told} else [told[0], *noun]):
            senses.append(key[0] + (first_told.get(key) or wordnet.synsets[key].definition))
            first_told.setdefault(key, f"{'=+'[number]}{word}")
        is_plain = " " not in word
        others = (
            ",".join(wordnet.synonyms(word, keys[:3] if keys[0][0] == "a" else told) * is_plain),
            wordnet.opposite(word, keys),
        )
        lines[word] = "\t".join((word, "|".join(senses), *others)).rstrip()
    for name in PARTS.values():
        for form, base, *_ in map(str.split, (folder / f"{name}.exc").read_text().splitlines()):
            if base in lines and form.isalpha() and not form.startswith(base + "e"):
                lines.setdefault(form, f"{form}\t>{base}")
    with zipfile.ZipFile(ARCHIVE, "w") as archive:
        for initial in sorted({word[0] for word in lines}):
            text = "".join(f"\n{lines[word]}" for word in sorted(lines) if word[0] == initial)
            archive.writestr(zipfile.ZipInfo(initial), text + "\n", zipfile.ZIP_BZIP2)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
