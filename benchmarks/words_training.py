"""Each way to train word vectors: its time, memory and analogies, beside plain gensim.

The corpus is Debian's `dict-gcide`, and accuracy is over those of word2vec's analogies (Mikolov et al.) that the
vocabulary covers. The peer is plain gensim with the same settings, given the text ready split.
"""

import os
import random
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from corpus import argument_parser

from wakeful.models.word_splitting import MARKER, split_words
from wakeful.models.words.files import read_vectors
from wakeful.train.data.text.word_corpus import stretches
from wakeful.train.evaluate.analogies import Score, read_questions, score_analogies
from wakeful.train.recipes.words import METHODS

PEER = """
import sys
from gensim.models.word2vec import LineSentence, Word2Vec
text, out, epochs = sys.argv[1:]
model = Word2Vec(LineSentence(text), sg=1, alpha=0.05, sample=1e-4, epochs=int(epochs), workers=1)
model.wv.save_word2vec_format(out, binary=True)
"""
SAMPLE_WORDS = 250_000


def cost(*arguments: object) -> tuple[float, float]:
    """A whole Python process's CPU seconds and peak megabytes."""
    child = subprocess.Popen([sys.executable, "-P", *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit("Training failed.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def our_cost(text: Path, method: str, out: Path, *flags: object) -> tuple[float, float]:
    return cost("-m", "wakeful", "train", "words", text, "--method", method, "--out", out, "--threads", 1, *flags)


def write_passages(text: Path, out: Path) -> None:
    """The peer gets our words and passages, ready split, at no cost."""
    with out.open("w") as file:
        for stretch in stretches(text):
            file.write(" ".join(split_words(stretch)).replace(MARKER, "\n") + " ")


def report_scaling(passages: Path, folder: Path) -> None:
    """The longer text has the same words in ten drawn orders, so its vocabulary is the same and its pairs are new."""
    with passages.open() as file:
        words, rng, peaks_mb = file.read(10 * SAMPLE_WORDS).split()[:SAMPLE_WORDS], random.Random(0), {}
    for times in (1, 10):
        with (folder / "sample.txt").open("w") as file:
            file.writelines(" ".join(rng.sample(words, len(words))) + "\n" for _ in range(times))
        for method in METHODS:
            flags = ("--epochs", 1, "--min-count", times)
            _, peaks_mb[method, times] = our_cost(folder / "sample.txt", method, folder / "sample.bin", *flags)
    for method in METHODS:
        print(f"{method}: {peaks_mb[method, 1]:.0f} MB, and {peaks_mb[method, 10]:.0f} MB for ten times the text")


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("text", type=Path, help="five million words or more, such as dict-gcide's gcide.dict.dz")
    parser.add_argument("--out", type=Path, required=True, help="a folder for the vectors")
    parser.add_argument("--epochs", type=int, default=5, help="of skip-gram, both ways, and of the peer")
    parser.add_argument("--only", nargs="+", default=[*METHODS, "scaling"])
    arguments = parser.parse_args()
    arguments.out.mkdir(exist_ok=True)
    # The pair shares one core in the same minutes, so that other work on the machine slows both alike.
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as beside:
        write_passages(arguments.text, passages := Path(folder, "passages.txt"))
        costs = {}
        for name in (name for name in METHODS if name in arguments.only):
            flags = ("--epochs", arguments.epochs) if METHODS[name].library == "gensim" else ()
            ours = beside.submit(our_cost, arguments.text, name, arguments.out / f"{name}.bin", *flags)
            if name == "skip-gram":
                costs["gensim"] = cost("-c", PEER, passages, arguments.out / "gensim.bin", arguments.epochs)
            costs[name] = ours.result()
        if "scaling" in arguments.only:
            report_scaling(passages, Path(folder))
    # Scored last, since a child's peak memory starts from its parent's.
    questions = read_questions(arguments.corpus.text / "analogies.txt")
    for name, (cpu_s, peak_mb) in costs.items():
        vectors = read_vectors(arguments.out / f"{name}.bin")
        score = Score.of_all(score_analogies(vectors, questions).values())
        ratio = f", {cpu_s / costs['gensim'][0]:.2f} times gensim's" if name == "skip-gram" else ""
        print(f"{name}: {cpu_s:.0f} s{ratio}; {peak_mb:.0f} MB; {len(vectors)} words; ", end="")
        print(f"{score.accuracy:.1%} of {score.covered} analogies")
