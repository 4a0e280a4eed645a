"""Trains a small GRU for one wake phrase. It joins the verifier, which still weighs the phrase as if it were typed.

The recipe synthesizes the phrase 400 times, as many phrases that sound nearly like it, and some other talk. Each clip
has its own pitch, pace and accent, and is mixed with noise and reverberation. A small recurrent network (a GRU) learns
to answer "yes" for half a second after the phrase. Its threshold is set halfway between its scores for phrases and for
other clips that were kept out of training. A report and a plot are written beside the model.

Of a false wake in the history it reads only the last second or two before the wake, and never the request that
followed.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from wakeful.errors import ModelError
from wakeful.models import weights
from wakeful.models.arrays import Floats, Ints
from wakeful.models.phonemes import show_phonemes
from wakeful.models.speech.whisper.encoder import SpeechEncoder, whisper_source
from wakeful.models.speech.whisper.padding import FRAMES_PER_STATE
from wakeful.models.store.cache import fetch
from wakeful.models.wake.model_file import Description, ModelFile
from wakeful.models.wake.phrases import Phrase, phrase_of
from wakeful.train.data.corpus import Corpus
from wakeful.train.data.manifest import list_clips
from wakeful.train.data.parallel import map_with_progress
from wakeful.train.data.wake.phrase_clips import NO_PHRASE, PhraseClips, PhraseSources, WindowMaker, gather_clips
from wakeful.train.data.workspace import stage
from wakeful.train.evaluate.wake_plots import draw_training
from wakeful.train.export.graphs import phrase_gru_graph
from wakeful.train.networks.originals import load_original
from wakeful.train.networks.speech import CtcHead, PhraseGru
from wakeful.train.recipes.loop import fit
from wakeful.train.recipes.teacher import encoder_features
from wakeful.whole_files import write_whole

_CHECKED_EVERY = 8
_WINDOWS_A_CLIP = 8
_BATCH, _STEPS_A_CLIP, _RATE = 48, 2, 2e-3
_FRAMES_A_LOGIT = 2 * FRAMES_PER_STATE
_HELD_FRAMES, _UNSCORED_FRAMES = 50, 24
_EXPORT_TOLERANCE = 0.05  # of the logits' spread
_WEIGHT = 1.2


@dataclass(frozen=True)
class Windows:
    stems: NDArray[np.float16]  # [windows, states, STEM_WIDTH]
    ends: Ints  # the frame at which the phrase ends, or NO_PHRASE


def _stem(head: CtcHead, features: Tensor) -> Tensor:
    with torch.no_grad():
        stem: Tensor = head.stem(head.standardize(features))
    return stem


def _encode_windows(maker: WindowMaker, count: int, encoder: SpeechEncoder, head: CtcHead) -> Windows:
    mels, ends = zip(*(maker.draw() for _ in range(count)), strict=True)
    stems = map_with_progress(lambda mel: _stem(head, encoder_features(encoder, mel)).half().numpy(), mels, "Mixing")
    return Windows(np.stack(stems), np.array(ends))


def held_label_loss(logits: Tensor, ends: Tensor) -> Tensor:
    """The label is 1 for half a second from the phrase's end. Just before that, and after it, anything goes."""
    is_phrase, since_end = (ends != NO_PHRASE)[:, None], _FRAMES_A_LOGIT * torch.arange(logits.shape[1]) - ends[:, None]
    held = is_phrase & (since_end >= 0) & (since_end < _HELD_FRAMES)
    early = is_phrase & (since_end < -_UNSCORED_FRAMES)
    # One high logit is enough for a false wake, so other windows answer for their highest.
    highest = logits.amax(1)[~is_phrase[:, 0]]
    return sum(
        (functional.softplus(wrong).sum() / max(len(wrong), 1) for wrong in (-logits[held], logits[early], highest)),
        torch.zeros(()),
    )


def _train(windows: Windows, steps: int, checkpoint: Path) -> PhraseGru:
    torch.manual_seed(0)
    network, rng = PhraseGru(), np.random.default_rng(0)

    def next_loss() -> Tensor:
        rows = rng.integers(len(windows.ends), size=_BATCH)
        stems = torch.from_numpy(windows.stems[rows]).float()
        # Real voices lie further apart than the few synthesized ones.
        stems += 0.5 * stems.std() * (torch.randn_like(stems[:, :1]) + torch.randn_like(stems))
        stems *= torch.rand_like(stems[:, :1]) > 0.15
        return held_label_loss(network(stems), torch.from_numpy(windows.ends[rows]))

    return fit(network, next_loss, steps, _RATE, checkpoint, "Training")


def _checked_logits(
    network: PhraseGru, model: ModelFile, mels: tuple[Floats, ...], encoder: SpeechEncoder, head: CtcHead
) -> tuple[Floats, float]:
    """The int8 graph's logit for each window, and how far they lie from torch's."""
    trained = phrase_of(model).trained
    assert trained

    def both(mel: Floats) -> tuple[float, float]:
        encoding = encoder.encode(mel)
        with torch.no_grad():
            original = network(_stem(head, torch.from_numpy(np.c_[encoding.middle, encoding.states]))[None])
        return trained.logit(encoding), float(original.max())

    exported, original = np.array(map_with_progress(both, mels, "Checking"), np.float32).T
    error = float(np.abs(exported - original).mean() / original.std())
    if not error < _EXPORT_TOLERANCE:
        raise ModelError(f"The int8 graph strays {error:.0%} from the trained GRU. Train again with more --clips.")
    return exported, error


def _threshold(positives: Floats, negatives: Floats) -> float:
    """The threshold halfway between the two kinds of score.

    The point of fewest errors on synthesized voices is too high for real ones.
    """
    return float(np.median(positives) + np.median(negatives)) / 2


def _report(description: Description, clips: PhraseClips) -> str:
    figures = description.training
    return (
        f'"{description.phrase}", said {" or ".join(description.sounds)}\n'
        f"Synthesized: the phrase {len(clips.phrases)} times, {len(clips.near_misses)} near-misses "
        f"and {len(clips.other_speech)} other clips.\n"
        f"Your own: {len(clips.recordings)} recordings and {len(clips.false_wakes)} false wakes.\n"
        f"On {figures['checked_windows']} noisy mixes of clips kept out of training, at threshold "
        f"{description.threshold:.1f}, the GRU alone misses {figures['missed']:.1%} of the phrases "
        f"and accepts {figures['accepted']:.1%} of the rest.\n"
        f"Its int8 logits lie within {figures['export_error']:.1%} of torch's, relative to their spread.\n"
        "These voices are synthesized. `wakeful eval wake` measures the whole detector on real ones.\n"
    )


def train_phrase(phrase: Phrase, sources: PhraseSources, count: int, work: Path, out: Path) -> str:
    """Writes the model, with its report and plot beside it. Returns the report."""
    noise = Corpus.read(list_clips(*sources.noise), "noise").mel if sources.noise else None
    clips, frames = gather_clips(phrase, sources, count, work), phrase.window_frames
    learned, checked = clips.split(_CHECKED_EVERY)
    encoder, head = SpeechEncoder(fetch(whisper_source("base")), threads=1), load_original(CtcHead(), weights.CTC_HEAD)
    windows = stage(
        work / "windows",
        Windows,
        lambda: _encode_windows(WindowMaker(learned, frames, noise, seed=0), _WINDOWS_A_CLIP * count, encoder, head),
    )
    network = _train(windows, _STEPS_A_CLIP * count, work / "gru.pt")
    description = Description(
        phrase=phrase.text,
        sounds=[*map(show_phonemes, phrase.pronunciations)],
        is_said_as_written=phrase.is_said_as_written,
        window_frames=frames,
        threshold=0,
        weight=_WEIGHT,
    )
    graph, maker = phrase_gru_graph(network, head, frames), WindowMaker(checked, frames, noise, seed=1)
    mels, ends = zip(*(maker.draw() for _ in range(max(count, 100))), strict=True)
    logits, export_error = _checked_logits(network, ModelFile(description, graph), mels, encoder, head)
    positives, negatives = logits[np.array(ends) != NO_PHRASE], logits[np.array(ends) == NO_PHRASE]
    threshold = _threshold(positives, negatives)
    figures = {
        "clips": count,
        "recordings": len(clips.recordings),
        "false_wakes": len(clips.false_wakes),
        "checked_windows": len(mels),
        "missed": float(np.mean(positives < threshold)),
        "accepted": float(np.mean(negatives >= threshold)),
        "export_error": export_error,
    }
    description = description.model_copy(update={"threshold": threshold, "training": figures})
    ModelFile(description, graph).write(out)
    report, plot = _report(description, clips), out.with_name(f"{out.name}.png")
    draw_training(phrase.text, positives, negatives, threshold, plot)
    write_whole(out.with_name(f"{out.name}.txt"), report.encode())
    return f"{report}Plot: {plot}"
