"""How far a speaker has come through the grammar. That decides how long to wait, and never what is done."""

from collections.abc import Sequence
from dataclasses import replace

from wakeful.models.arrays import Floats
from wakeful.models.phonemes import is_vowel
from wakeful.models.speech.grammar.misfit import misfit
from wakeful.models.speech.grammar.network import ANY_PHONEMES, WILDCARD
from wakeful.models.speech.grammar.prefixes import Parse

# In log probability.
_ON_TRACK_STRETCH = 16.0
_SAME_PROGRESS_MARGIN = 3.0


def _but_for_its_last_sound(heard: Parse, parses: Sequence[Parse]) -> Parse | None:
    """The sentence that lacks only a last consonant, which people often swallow, as in "milk"."""
    ending = (parse for parse in parses if parse.is_complete and parse.phonemes[:-1] == heard.phonemes)
    return next((one for one in ending if one.phonemes[-1] != ANY_PHONEMES and not is_vowel(one.phonemes[-1])), None)


def sentence_so_far(scores: Floats, parses: Sequence[Parse]) -> Parse | None:
    """The sentence, or start of one, that is being said. None if the speech has left the grammar."""
    best = parses[0]
    if misfit(scores, best.phonemes).worst_stretch > min(_ON_TRACK_STRETCH, 3 + 1.5 * len(best.phonemes)):
        return None
    rivals = [parse for parse in parses if parse.log_probability > best.log_probability - _SAME_PROGRESS_MARGIN]
    if not any(parse.is_complete for parse in rivals) and (whole := _but_for_its_last_sound(best, parses)):
        return replace(whole, can_go_on=True)  # that sound may also be yet to come
    best = next((parse for parse in rivals if parse.is_complete), best)
    is_open = any(parse.can_go_on and parse.is_complete for parse in rivals) or best.text.endswith(WILDCARD)
    return replace(best, can_go_on=is_open)
