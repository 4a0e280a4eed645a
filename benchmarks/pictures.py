"""Captions against SmolVLM in float on `transformers`: agreement, speed and main subjects, and the daemon's memory.

apt-get download palapeli-data mate-backgrounds python3-skimage tuxpaint-stamps-default
for package in *.deb; do dpkg -x $package photographs; done

Both get the same picture, prompt, beam and limit on tokens, and neither splits the picture into tiles. A caption names
the subject if it has one of the model-written words in `data/photographs.yaml`. The states' error is the norm of the
difference over the original's norm. The divergence is that of the next token's probabilities along the float model's
caption.
"""

import argparse
import re
import threading
import time
from pathlib import Path

import numpy as np
import psutil
import yaml

from wakeful.cli.output import print_table
from wakeful.models.search.beam import BeamOptions
from wakeful.models.search.decoder import log_softmax
from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.install import original_files
from wakeful.models.store.session import default_threads

_SOURCE = CATALOG["smolvlm"]
_FIGURES = ("image states, relative error", "next token, KL divergence in nats")
# For the mean over the photographs: with all patches, as for a question, and with merged ones, as for a caption.
_TOLERANCES = {"whole": (0.15, 0.08), "merged": (0.35, 0.25)}


def photographs(root: Path) -> dict[Path, list[str]]:
    folders = yaml.safe_load((Path(__file__).parent / "data/photographs.yaml").read_bytes())
    return {root / "usr" / at / name: words.split(", ") for at, some in folders.items() for name, words in some.items()}


def names_subject(caption: str, words: list[str]) -> bool:
    return bool(re.search(rf"\b({'|'.join(words)})s?\b", caption.lower()))


def compare(pictures: dict[Path, list[str]], options: BeamOptions, patches: str) -> bool:
    """Prints how far the captions differ from the float model's, and returns whether that is within the tolerances.

    Both get the same decoded picture, prompt, beam and limit, with no splitting into tiles.
    """
    import torch
    import transformers

    from wakeful.daemon.pictures.decoding import read_picture
    from wakeful.models.vision.captioner import CAPTION_PATCHES, CAPTION_PROMPT, MAX_ANSWER_TOKENS, Captioner

    torch.set_num_threads(default_threads())
    torch.set_grad_enabled(False)
    original_files(_SOURCE)
    name, pinned = _SOURCE.repository, {"revision": _SOURCE.revision}
    processor = transformers.AutoProcessor.from_pretrained(name, do_image_splitting=False, **pinned)
    original = transformers.Idefics3ForConditionalGeneration.from_pretrained(name, dtype=torch.float32, **pinned)
    ours, states = Captioner(fetch(_SOURCE)), []
    original.model.connector.register_forward_hook(lambda _, __, output: states.append(output[0]))
    content = [{"type": "image"}, {"type": "text", "text": CAPTION_PROMPT}]
    prompt = processor.apply_chat_template([{"role": "user", "content": content}], add_generation_prompt=True)
    search = {"num_beams": options.width, "length_penalty": options.alpha, "max_new_tokens": MAX_ANSWER_TOKENS}
    cpu_s, named, errors = np.zeros(2), np.zeros(2, int), []
    for path, words in pictures.items():
        picture, started = read_picture(str(path)), time.process_time()
        image = ours.encode(ours.pixels(picture), CAPTION_PATCHES if patches == "merged" else 1)
        caption, middle = ours.search(ours.start(image, CAPTION_PROMPT), options), time.process_time()
        inputs = processor(text=prompt, images=[picture], return_tensors="pt")
        tokens, asked = original.generate(**inputs, **search), inputs["input_ids"].shape[1]
        theirs = processor.decode(tokens[0, asked:], skip_special_tokens=True).strip()
        cpu_s += middle - started, time.process_time() - middle
        hits = [names_subject(one, words) for one in (caption, theirs)]
        named += hits
        print(
            path.name,
            *(f"  {'+' if hit else '-'} {one}" for hit, one in zip(hits, (caption, theirs), strict=True)),
            sep="\n",
        )
        # Along the float model's caption, each from its own encoder's states.
        embeddings = original.get_input_embeddings()(tokens[:, :-1])
        embeddings[tokens[:, :-1] == original.config.image_token_id] = states[-1]
        wanted = log_softmax(original(inputs_embeds=embeddings).logits[0, asked - 1 :].numpy())
        forced = [*ours.prompt(CAPTION_PROMPT, len(image)), *tokens[0, asked:-1].tolist()]
        found = log_softmax(ours.decoder.start({"image": image}, forced).logits[0, asked - 1 :])
        relative = np.linalg.norm(image - states[-1].numpy()) / np.linalg.norm(states[-1])
        errors.append((relative, (np.exp(wanted) * (wanted - found)).sum(axis=1).mean()))
    rows = zip(("Wakeful", "transformers, float"), named, cpu_s, strict=True)
    print_table(
        ("system", f"subjects of {len(pictures)}", "CPU s a caption", "speed ÷ float"),
        [(name, count, f"{took_s / len(pictures):.2f}", f"{cpu_s[1] / took_s:.2f}") for name, count, took_s in rows],
    )
    figures = zip(_FIGURES, _TOLERANCES[patches], np.mean(errors, 0), np.max(errors, 0), strict=True)
    print_table(
        ("against float", "mean", "worst", "tolerance"),
        [(what, f"{mean:.3f}", f"{worst:.3f}", limit) for what, limit, mean, worst in figures],
    )
    return bool(np.all(np.mean(errors, 0) <= _TOLERANCES[patches]))


def memory(picture: Path) -> None:
    """The resident memory of this process and its child, above what it had before the first request."""
    from wakeful.daemon.pictures.cameras import Camera
    from wakeful.daemon.skills.pictures.describer import Describer

    folder, process, describer = fetch(_SOURCE).folder, psutil.Process(), Describer(idle_s=1)
    before = process.memory_info().rss
    for _ in range(2):
        describer.describe(folder, Camera("camera", "file", str(picture)), BeamOptions(), threading.Event())
    (child,) = process.children()
    peak_kb = int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{child.pid}/status").read_text())[0])
    rows = [("at its peak", peak_kb * 1024), ("loaded, between requests", child.memory_info().rss)]
    while process.children():
        time.sleep(0.1)
    grown = process.memory_info().rss - before
    print_table(("memory", "MB more"), [(when, f"{(size + grown) / 1e6:.0f}") for when, size in [*rows, ("after", 0)]])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=("captions", "memory"))
    parser.add_argument("root", type=Path, help="the folder in which the packages are unpacked")
    parser.add_argument("--beam", type=int, default=BeamOptions().width)
    parser.add_argument("--patches", choices=_TOLERANCES, default="merged")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth photograph")
    arguments = parser.parse_args()
    chosen = dict([*photographs(arguments.root).items()][:: arguments.every])
    if arguments.what == "memory":
        memory(max(chosen, key=lambda path: path.stat().st_size))
    elif not compare(chosen, BeamOptions(arguments.beam), arguments.patches):
        raise SystemExit("The graphs are outside their tolerance.")
