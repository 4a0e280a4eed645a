import argparse
import json
import shutil

from wakeful.cli.options import add_common, config_from
from wakeful.cli.output import print_table
from wakeful.config import Config
from wakeful.errors import InputError
from wakeful.models.speech.encoder import whisper_source
from wakeful.models.store.cache import StoredModel, cache_folder, fetch, location
from wakeful.models.store.catalog import CATALOG, Source
from wakeful.models.wake.phrases import shipped_names
from wakeful.yaml_file import suggest


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--download", nargs="*", metavar="NAME", help="fetch these, or all that the config needs")
    parser.add_argument("--repair", action="store_true", help="fetch or convert damaged models again")
    add_common(parser)


def _needed(config: Config) -> list[Source]:
    names = ["whisper-base", "minilm", f"piper-{config.audio.voice}", *["t5-small"] * (config.language.reply != "en")]
    return [*(CATALOG[name] for name in names if name in CATALOG), whisper_source(config.speech.model)]


def _state(source: Source) -> str:
    folder = location(source)
    return "not downloaded" if not folder.is_dir() else "ready" if StoredModel(folder).is_intact() else "damaged"


def run(arguments: argparse.Namespace) -> int:
    needed = _needed(config_from(arguments))
    sources = list(dict.fromkeys([*CATALOG.values(), *needed]))
    for name in arguments.download or ():
        if name not in CATALOG:
            raise InputError(f"There is no model {name!r}. {suggest(name, [*CATALOG])}")
    for source in sources if arguments.repair else ():
        if _state(source) == "damaged":
            shutil.rmtree(location(source))
            fetch(source)
    if arguments.download is not None:
        for source in [CATALOG[name] for name in arguments.download] or needed:
            fetch(source)
    rows = [(source.name, source.purpose, _state(source), source.repository, source.licence) for source in sources]
    rows += [(name, "wake phrase", "ready", "shipped", "Apache-2.0") for name in shipped_names()]
    header = ("name", "purpose", "state", "source", "licence")
    if arguments.json:
        for row in rows:
            print(json.dumps({"event": "model", **dict(zip(header, row, strict=True))}))
    else:
        print_table(header, rows)
        print(f"\nThey are kept in {cache_folder()}.")
    return int(any(row[2] == "damaged" for row in rows))
