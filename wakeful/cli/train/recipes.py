"""What each subject of `wakeful train` does. Importing this loads torch."""

import argparse
import shutil
from dataclasses import asdict, astuple, replace
from pathlib import Path

import numpy as np

from wakeful.cli.output import table
from wakeful.cli.word_options import percent
from wakeful.errors import InputError
from wakeful.models import weights
from wakeful.models.intents.encoders.embeddings import SentenceEmbedder
from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG
from wakeful.models.wake.model_file import ModelFile
from wakeful.models.wake.phrases import typed_phrase
from wakeful.train.data.manifest import list_clips, read_text
from wakeful.train.data.synthetic.synthesis import synthesize_corpus
from wakeful.train.data.synthetic.voices import KokoroSpeakers, PiperSpeakers
from wakeful.train.data.text.opinions import read_opinions
from wakeful.train.data.text.sentences import SentenceSource
from wakeful.train.data.wake.phrase_clips import PhraseSources, marked_false_wakes
from wakeful.train.data.workspace import work_folder
from wakeful.train.export.graphs import ctc_head_graph, tone_graph
from wakeful.train.export.phoneme_gru import phoneme_gru_graph
from wakeful.train.networks.originals import save_original
from wakeful.train.recipes.adaptation import adapt_head
from wakeful.train.recipes.chance import chance_levels
from wakeful.train.recipes.phonemes import train_gru
from wakeful.train.recipes.request_head import train_request_head
from wakeful.train.recipes.speech import SpeechData, train_head
from wakeful.train.recipes.tone import KINDS, cross_validate, examples_from, train_network
from wakeful.train.recipes.wake import train_phrase
from wakeful.whole_files import draft_of, write_whole

Trained = tuple[str, dict[str, object]]  # a report for people, and figures for --json
_HEAD_STEPS, _ADAPTATION_STEPS, _GRU_STEPS = 3500, 120, 6000
_REQUEST_HEAD_STEPS = 1000


def wake(arguments: argparse.Namespace) -> Trained:
    phrase = typed_phrase(arguments.phrase, arguments.sounds)
    marked = [] if arguments.no_history else marked_false_wakes(phrase)
    sources = PhraseSources(arguments.recordings, arguments.false_wakes, arguments.noise, arguments.voices, marked)
    files = [*sources.recordings, *sources.false_wakes, *sources.noise]
    work = work_folder(arguments.work, (phrase, sources, arguments.clips), files)
    report, out = train_phrase(phrase, sources, arguments.clips, work, arguments.out), arguments.out
    shutil.rmtree(work)
    report += f"\nTry it: wakeful detect RECORDING --model {out}"
    figures: dict[str, object] = {"phrase": phrase.text, **ModelFile.read(out).description.training}
    return f"{report}\nUse it: put {out.resolve()} under wake.models in the config.", figures


def _speech_data(arguments: argparse.Namespace, *identity: object) -> SpeechData:
    if not any(clip.text for clip in list_clips(*arguments.recordings)):
        raise InputError("No recording has its words. Give a manifest with `text`, or put NAME.txt beside each.")
    data = SpeechData(arguments.recordings, Path(), arguments.noise, dict(arguments.weight), arguments.hold_out)
    return replace(data, work=work_folder(arguments.work, (data, *identity), [*data.speech, *data.noise]))


def speech(arguments: argparse.Namespace) -> Trained:
    if arguments.rooms and not arguments.noise:
        raise InputError("--rooms needs recordings of noise and music. Give them with --noise.")
    if arguments.adapt:
        data = _speech_data(arguments, "adapt", arguments.steps)
        head, report = adapt_head(data, arguments.steps or _ADAPTATION_STEPS)
        shutil.rmtree(data.work)
    else:
        data = replace(_speech_data(arguments), aligner=arguments.start)
        if arguments.rooms:
            head = train_request_head(data, arguments.steps or _REQUEST_HEAD_STEPS)
        else:
            head = train_head(data, arguments.steps or _HEAD_STEPS)
        report = f"`train phonemes` goes on from {data.work}. Delete that folder when you are done."
        save_original(head, arguments.out)
    write_whole(arguments.out, ctc_head_graph(head))
    return f"{report}\nUse it: put {arguments.out.resolve()} as speech.head in the config.", {"report": report}


def phonemes(arguments: argparse.Namespace) -> Trained:
    teacher = arguments.head or weights.CTC_HEAD
    data = replace(_speech_data(arguments), aligner=teacher)
    gru = train_gru(data, arguments.steps or _GRU_STEPS, arguments.start)
    save_original(gru, arguments.out)
    write_whole(arguments.out, phoneme_gru_graph(gru))
    return f"Wrote {arguments.out}. Run `wakeful train chance` next.", {}


def chance(arguments: argparse.Namespace) -> Trained:
    levels = chance_levels(arguments.recordings, arguments.noise, arguments.hours, arguments.out.parent)
    with draft_of(arguments.out) as draft, draft.open("wb") as file:
        np.save(file, levels)
    return f"Wrote {arguments.out}.", {}


def corpus(arguments: argparse.Namespace) -> Trained:
    sentences = [line for line in read_text(arguments.text).splitlines() if line.strip()] if arguments.text else []
    speakers = KokoroSpeakers(arguments.voices) if arguments.voices else PiperSpeakers()
    synthesize_corpus(arguments.out, speakers, SentenceSource(sentences), arguments.hours, arguments.hold_out)
    return f"Wrote {arguments.out}. Run `wakeful train speech` on it next.", {}


def tone(arguments: argparse.Namespace) -> Trained:
    opinions = read_opinions(arguments.opinions)
    examples = examples_from(opinions, SentenceEmbedder(fetch(CATALOG["minilm"])).word_vectors)
    validations = {name: cross_validate(name, examples) for name in KINDS}
    better = max(validations, key=lambda name: validations[name].both)
    write_whole(arguments.out, tone_graph(train_network(better, examples)))
    scores = table(
        ("Right when held out", "opinions", "their negations", "both"),
        [(name, *map(percent, astuple(validation))) for name, validation in validations.items()],
    )
    report = f"{scores}\nWrote the {better}, in int8. Try it: wakeful words tone --model {arguments.out} TEXT"
    return report, {"network": better, "held_out": {name: asdict(one) for name, one in validations.items()}}
