"""Which differences between two texts change what is done."""

from wakeful.models.intents.rewording.parts import read_parts
from wakeful.models.languages.interface import language
from wakeful.models.speech.differences import differences

# Words that cost few phonemes, and each turn a command into something else.
WEIGHTY_WORDS = ("negations", "conditions", "times", "subjects", "auxiliaries", "question_words")
_LONGEST_ENDING = 2  # in letters


def names_an_action(text: str, code: str) -> bool:
    return any(part.is_action for part in read_parts(language(code), language(code).tokenize(text)))


def differs_in_endings(sentence: str, other: str, code: str) -> bool:
    """Whether the two differ only as "iced tea" and "ice tea" do. An action's ending counts: "locked" is no order."""
    lexicon, places = language(code), differences(sentence, other, code)

    def are_forms(*words: str) -> bool:
        short, long = sorted(words, key=len)
        is_cut = short.isalpha() and len(short) > _LONGEST_ENDING and short in (long[:-1], long[:-_LONGEST_ENDING])
        return is_cut or lexicon.stem(short) == lexicon.stem(long)

    def is_slip(ours: str, theirs: str) -> bool:
        first, second = lexicon.words(ours), lexicon.words(theirs)
        return len(first) == len(second) and all(map(are_forms, first, second)) and not names_an_action(ours, code)

    return bool(places) and all(is_slip(sentence[one.first], other[one.second]) for one in places)


def is_decisive(sentence: str, other: str, code: str) -> bool:
    """Whether the two differ in one place only, and there in the action, in a number or by a weighty word."""
    if len(places := differences(sentence, other, code)) != 1:
        return False
    ours, theirs = sentence[places[0].first], other[places[0].second]
    lexicon, kinds = language(code), (*WEIGHTY_WORDS, "withdrawals")
    added = set(lexicon.words(theirs)) - set(lexicon.words(ours))
    if any(word[0].isdigit() or lexicon.has(kind, word) for word in added for kind in kinds):
        return True
    # "And milk to my list" is a slip of the decoder's, and no other thing that someone might have said.
    is_slip = all(lexicon.has("fillers", word) and not lexicon.has("resultatives", word) for word in added)
    return names_an_action(ours, code) and not (added and is_slip)
