import itertools
import json
import zipfile

import numpy as np
import pytest
from helpers import RATE, ROOT, json_events, one_line_error, scene, speak, wakeful, write_wav
from hypothesis import given
from hypothesis import strategies as st

from wakeful.errors import InputError, ModelError
from wakeful.models.calibration import calibration
from wakeful.models.frontend.features import mel_power
from wakeful.models.frontend.frames import Frame, FrontEnd
from wakeful.models.phonemes import BLANK, SYMBOLS, WORD_END
from wakeful.models.wake.detector import PhraseSpotter
from wakeful.models.wake.fit import ending_at
from wakeful.models.wake.margin import Evidence, VerifierWeights
from wakeful.models.wake.phrases import shipped_model, shipped_names, trained_phrase, typed_phrase
from wakeful.models.wake.ranker import Ranker, phoneme_rows
from wakeful.models.wake.rate_limiter import RateLimiter
from wakeful.models.wake.search import PHONEME_FLOOR, PhraseSearch
from wakeful.models.wake.weakness import weakness

VOICES = ["john", "ljspeech"]


@pytest.fixture
def wakes(registry):
    def scan(phrases, samples):
        phrases = [typed_phrase(one) if isinstance(one, str) else one for one in phrases]
        return list(PhraseSpotter(phrases, registry.phoneme_model, registry.verifier).scan([samples]))

    return scan


def test_typed_phrases_wake_once_and_most_do_so_promptly(wakes):
    """One clip's wake moves by a step between processors, so the delay is judged over all of them."""
    texts = ["okay barnaby", "snowboy", "hey marguerite", "abracadabra", "good evening professor winterbottom"]
    delays_s = []
    for text, voice in itertools.product(texts, VOICES):
        spoken = scene(0.6, text + ".", voice=voice)
        found = wakes([text], scene(spoken, 1.5))
        assert [wake.phrase for wake in found] == [text], voice
        delays_s.append(found[0].at_s - len(spoken) / RATE)
    assert np.median(delays_s) < 0.45 and -0.1 < min(delays_s) <= max(delays_s) < 0.6, delays_s


def test_every_shipped_model_wakes_on_its_own_phrase_alone(wakes):
    assert shipped_names() == ["alexa", "computer", "hey wakeful", "jarvis"]
    phrases = [trained_phrase(shipped_model(name)) for name in shipped_names()]
    said = scene(0.5, *(part for name in shipped_names() for part in (f"{name}.", 1.0)))
    assert [wake.phrase for wake in wakes(phrases, said)] == shipped_names()


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize(
    ("text", "said"),
    [("alexa", "Alexander."), ("alexa", "Alexandria."), ("computer", "Computerized."), ("jarvis", "Jar."),
     ("smart mirror", "Smart."), ("smart mirror", "Mirror."), ("hey jarvis", "Jarvis."), ("hey wakeful", "Wakeful."),
     ("okay barnaby", "Okay."), ("good evening professor winterbottom", "Good evening, professor.")],
)  # fmt: skip
def test_half_a_phrase_or_a_longer_word_does_not_wake(wakes, text, said, voice):
    for phrase in [text, *([trained_phrase(model)] if (model := shipped_model(text)) else [])]:
        assert not wakes([phrase], scene(0.6, said, 1.0, voice=voice))


def test_it_wakes_in_the_middle_of_talk_and_at_both_ends_of_a_file(wakes):
    assert (
        len(wakes(["jarvis"], scene("Jarvis.", 1.0, "I was going to ask, Jarvis, what the time is.", 1.0, "Jarvis.")))
        == 3
    )


def test_overlapping_phrases_give_one_wake(wakes):
    assert len(wakes(["jarvis", "hey jarvis"], scene(0.5, "Hey Jarvis.", 1.0))) == 1


def test_level_does_not_change_the_score(wakes):
    spoken = scene(0.8, "Computer.", 1.0)
    (loud,), (quiet,) = wakes(["computer"], spoken), wakes(["computer"], spoken / 300)
    assert quiet.score == pytest.approx(loud.score, abs=0.03)


def test_sounds_override_the_spelling(wakes):
    spoken = scene(0.5, "/hˈeɪ kwˈiːvənə./", 1.0)
    assert wakes([typed_phrase("hey Caoimhe", ["heɪ kwivənə"])], spoken)
    assert not wakes(["hey Caoimhe"], spoken)


def test_full_sensitivity_shows_what_the_default_would_and_more(wakes):
    spoken = scene(0.5, "Harvest.", 1.0, "Jarvis.", 1.0, "A jar of fish.", 1.0, "Service.", 1.0)
    every = wakes([typed_phrase("jarvis", sensitivity=1)], spoken)
    assert len(every) > 1
    assert [wake for wake in every if wake.score >= 0.5] == wakes(["jarvis"], spoken)


def test_the_state_forgets_whatever_hours_of_audio_left_in_it(registry):
    """A GRU's state lies between -1 and 1 for ever, so states drawn from there stand for any past."""
    talk = mel_power(scene(*["The kettle has boiled.", 2.0, "Jarvis.", 4.0] * 4))[:3000].reshape(-1, 8, 80)
    model, rng = registry.phoneme_model, np.random.default_rng(0)

    def last_scores(state):
        heard = []
        for step in talk:
            scores, state = model.step(step, state)
            heard.append(Frame(step, step, scores).phonemes)
        assert np.abs(state[0, :-1]).max() <= 1.001
        return np.concatenate(heard[200:])

    fresh = last_scores(model.first_state())
    assert fresh[:, 2:].max() > 0.9
    for _ in range(4):
        assert np.abs(last_scores(rng.choice(np.float32([-1, 1]), model.first_state().shape)) - fresh).max() < 0.2


def test_long_talk_is_rate_limited_and_a_clear_call_still_wakes(registry):
    near_misses = [part for _ in range(12) for part in ("The service charges vary.", "Our harvest is over.")]
    detector = PhraseSpotter([typed_phrase("jarvis")], registry.phoneme_model, registry.verifier)

    def verifications(rate_limiter):
        stream = detector.stream()
        stream.rate_limiter, scores = rate_limiter, []
        for frame in FrontEnd(registry.phoneme_model).feed(scene(*near_misses, 0.8, "Jarvis.", 1.0)):
            stream.step(frame)
            scores += [verification.score for verification in stream.verifications]
        return scores

    spent = RateLimiter()
    for _ in range(1000):
        spent.count_rejection()
        spent.count_ranking()
    free, limited = verifications(RateLimiter()), verifications(spent)
    assert not spent.is_idle
    assert len(limited) < len(free) / 2
    assert max(limited) == max(free) > 0.5
    for _ in range(int(30 * 60 / 0.08)):
        spent.pass_step()
    assert spent == RateLimiter()
    assert spent.is_idle


class NotingRanker(Ranker):
    def __init__(self):
        super().__init__()
        self.priorities = []

    def priority(self, *candidate):
        self.priorities.append(super().priority(*candidate))
        return -np.inf


def priorities(registry, texts, samples):
    ranker = NotingRanker()
    list(PhraseSpotter([*map(typed_phrase, texts)], registry.phoneme_model, registry.verifier, ranker).scan([samples]))
    return ranker.priorities


@pytest.mark.parametrize("voice", VOICES)
def test_a_call_ranks_far_above_chance_fits_in_talk(registry, voice):
    talk = scene(0.5, "The service charges vary, and our harvest is over for the year.", 0.5, voice=voice)
    by_chance, called = (priorities(registry, ["jarvis"], one) for one in (talk, scene(talk, "Jarvis.", 1.0)))
    assert by_chance and max(called) > max(by_chance) + 3


def test_the_ranker_finds_each_phoneme_and_passes_over_an_earlier_one_like_it():
    probabilities = np.tile(np.eye(len(SYMBOLS), dtype=np.float32)[BLANK], (20, 1))
    probabilities[[3, 9, 12, 13, 16]] = np.eye(len(SYMBOLS))[[5, 5, 7, 7, 9]]
    probabilities[6] = np.eye(len(SYMBOLS))[20]
    assert phoneme_rows(probabilities, np.array([5, 7, 9])).tolist() in ([9, 12, 16], [9, 13, 16])


def test_many_candidates_raise_the_odds_that_the_ranker_asks_for(registry):
    talk = np.tile(scene("The service charges vary, and our harvest is over for the year.", 0.2), 20)
    ranker = NotingRanker()
    phrases = [typed_phrase(name) for name in ("jarvis", "charvest", "servies", "varjez", "harvies")]
    steps = PhraseSpotter(phrases, registry.phoneme_model, registry.verifier, ranker).steps([talk])
    counts = [len(ranker.priorities) for _ in steps]
    first, last = counts[len(counts) // 5], counts[-1] - counts[-len(counts) // 5]
    assert 0 < last < 0.75 * first


def test_the_decoder_can_outweigh_a_head_that_missed_the_name_only_if_it_hears_it_clearly():
    weights = VerifierWeights(**calibration("wake"))

    def margin(words):
        return weights.margin(Evidence(-20, -4, 0, 0, -12, words, words, -np.inf, -np.inf))

    assert margin(-4) > 0 > margin(-6.5)


def test_no_score_depends_on_later_audio(registry):
    first, second = (
        np.concatenate(
            [one.scores for one in FrontEnd(registry.phoneme_model).feed(np.r_[speak("Good morning."), tail])]
        )
        for tail in (speak("Jarvis."), speak("Stop it now."))
    )
    rows = len(speak("Good morning.")) // 1280 * 2
    assert np.array_equal(first[:rows], second[:rows])
    assert not np.array_equal(first[rows + 2], second[rows + 2])


@given(st.lists(st.integers(2, 3), min_size=1, max_size=3), st.integers(0, 99))
def test_both_searches_sum_over_every_path(phonemes, seed):
    probs = np.zeros((5, len(SYMBOLS)), np.float32)
    probs[:, [BLANK, 2, 3]] = np.random.default_rng(seed).dirichlet([1, 1, 1], 5)
    floored = probs.astype(float) + PHONEME_FLOOR
    expected = sum(
        floored[range(start, 5), path].prod()
        for start in range(1, 5)
        for path in itertools.product([BLANK, 2, 3], repeat=5 - start)
        if BLANK not in (path[0], path[-1]) and [one for one, _ in itertools.groupby(path) if one] == phonemes
    )
    search = PhraseSearch([(*phonemes, WORD_END)], [1.0])
    _, paths = search.step(probs[1:4], search.first_paths())
    assert search.step(probs[4:], paths)[0] == [pytest.approx(expected, rel=1e-4)]
    assert np.exp(ending_at(np.log(floored), tuple(phonemes))[-1]) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("hi", "too short"),
        ("max", "too short"),
        ("good morning", "too common"),
        ("thank you", "too common"),
        ("jarvis", None),
        ("hey wakeful", None),
        ("computer", None),
    ],
)
def test_weak_phrases_get_their_reason(registry, text, fault):
    warning = weakness(typed_phrase(text), registry.verifier.decoder)
    assert fault in warning if fault else warning is None


@pytest.mark.parametrize(
    ("text", "phonemes"), [("", []), ("?!", []), ("word " * 30, []), ("你好", []), ("hey", ["h3y"])]
)
def test_unusable_phrases_are_refused(text, phonemes):
    with pytest.raises(InputError):
        typed_phrase(text, phonemes)


def test_a_model_file_of_format_1_still_works(wakes):
    phrase = trained_phrase(ROOT / "tests/formats/version-1.wake")
    assert [wake.phrase for wake in wakes([phrase], scene(0.5, "Hey wakeful.", 1.0))] == ["hey wakeful"]


def test_damaged_and_newer_model_files_are_refused(write, tmp_path):
    whole = shipped_model("jarvis").read_bytes()
    for content in (b"", whole[:2000], whole[:5000] + b"\0\1\2" + whole[5003:]):
        with pytest.raises(ModelError, match="damaged"):
            trained_phrase(write(content, "bad.wake"))
    with zipfile.ZipFile(tmp_path / "new.wake", "w") as archive:
        archive.writestr("phrase.json", json.dumps({"version": 2}))
    assert "Upgrade" in one_line_error("detect", "any.wav", "--model", tmp_path / "new.wake")


def test_detect_takes_several_phrases_and_models(tmp_path):
    file = write_wav(tmp_path / "both.wav", scene(0.5, "Okay Barnaby.", 1.0, "Alexa.", 1.0))
    events = json_events("detect", file, "--phrase", "okay Barnaby", "--model", "alexa", file)
    assert [(event["file"], event["phrase"]) for event in events] == [
        (str(file), "okay Barnaby"),
        (str(file), "alexa"),
    ] * 2
    assert "too short" in wakeful("detect", file, "--phrase", "go").stderr
