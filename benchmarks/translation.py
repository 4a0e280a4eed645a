"""BLEU and speed on the Tatoeba pairs, against float `transformers` and int8 CTranslate2 on the same T5."""

import time
from collections.abc import Callable

import ctranslate2
import torch
import transformers
from corpus import Corpus, argument_parser
from speech_peer import in_ctranslate2

from wakeful.cli.output import print_table
from wakeful.models.search.beam import BeamOptions
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.install import original_files
from wakeful.models.store.session import default_threads
from wakeful.models.translate.pairs import T5_TARGETS
from wakeful.models.translate.translator import Translator
from wakeful.train.data.text.pairs import read_pairs
from wakeful.train.evaluate.translation import corpus_scores

_SEARCH = BeamOptions()
_MAX_TOKENS = 200


def systems() -> dict[str, Callable[[str, str], str]]:
    """The translators to compare, by name. Each takes one sentence at a time, as an assistant must."""
    torch.set_num_threads(default_threads())
    folder = original_files(CATALOG["t5-small"])["config.json"].parent
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))
    original = transformers.T5ForConditionalGeneration.from_pretrained(folder)
    converted = ctranslate2.Translator(in_ctranslate2("t5-small"), compute_type="int8", intra_threads=default_threads())
    ours = Translator()

    def prompt(text: str, target: str) -> list[int]:
        return list(tokenizer.encode(f"translate English to {T5_TARGETS[target]}: {text}"))

    def by_transformers(text: str, target: str) -> str:
        search = {"num_beams": _SEARCH.width, "length_penalty": _SEARCH.alpha, "max_new_tokens": _MAX_TOKENS}
        tokens = original.generate(torch.tensor([prompt(text, target)]), **search)[0]
        return str(tokenizer.decode(tokens, skip_special_tokens=True))

    def by_ctranslate2(text: str, target: str) -> str:
        pieces = tokenizer.convert_ids_to_tokens(prompt(text, target))
        (result,) = converted.translate_batch([pieces], beam_size=_SEARCH.width, length_penalty=_SEARCH.alpha)
        return str(tokenizer.decode(tokenizer.convert_tokens_to_ids(result.hypotheses[0]), skip_special_tokens=True))

    return {
        "Wakeful": lambda text, target: ours.translate(text, "en", target, _SEARCH),
        "transformers": by_transformers,
        "CTranslate2": by_ctranslate2,
    }


def compare(corpus: Corpus, every: int) -> None:
    translators, rows = systems(), []
    for translate in translators.values():
        translate("This one loads the model.", "de")
    for target in ("de", "fr"):
        pairs = read_pairs(corpus.text / f"tatoeba-en-{target}.tsv").pairs[::every]
        outputs: dict[str, list[str]] = {name: [] for name in translators}
        cpu_s = dict.fromkeys(translators, 0.0)
        for text, _ in pairs:
            for name, translate in translators.items():
                started = time.process_time()
                outputs[name].append(translate(text, target))
                cpu_s[name] += time.process_time() - started
        for name, written in outputs.items():
            scores = corpus_scores(written, [reference for _, reference in pairs], target)
            same = sum(map(str.__eq__, written, outputs["transformers"])) / len(pairs)
            speed = (f"{1000 * cpu_s[name] / len(pairs):.0f}", f"{cpu_s['transformers'] / cpu_s[name]:.2f}")
            rows.append((f"en-{target}", len(pairs), name, *scores.values(), f"{same:.0%}", *speed))
    print_table(("pair", "sentences", "system", "BLEU", "chrF", "as float", "CPU ms", "speed ÷ float"), rows)


if __name__ == "__main__":
    parser = argument_parser(__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth pair")
    arguments = parser.parse_args()
    compare(arguments.corpus, arguments.every)
