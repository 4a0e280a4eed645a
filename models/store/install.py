"""The child process that downloads and converts one model. It prints why if it cannot."""

import contextlib
import importlib
import json
import logging
import shutil
import sys
import tempfile
from pathlib import Path

from wakeful.errors import ModelError, WakefulError
from wakeful.models.store.cache import location, write_checksums
from wakeful.models.store.catalog import CATALOG, Source


def _download(source: Source, names: str) -> str:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError

    *preferred, last = names.split("|")
    for name in preferred:
        with contextlib.suppress(EntryNotFoundError):
            return hf_hub_download(source.repository, name, revision=source.revision)
    return hf_hub_download(source.repository, last, revision=source.revision)


def original_files(source: Source) -> dict[str, Path]:
    """The model's files as published, by base name."""
    if Path(source.repository).is_absolute():
        return {Path(name).name: Path(source.repository, name) for name in source.files}
    from huggingface_hub.utils.logging import set_verbosity

    set_verbosity(logging.ERROR)
    try:
        paths = [_download(source, names) for names in source.files]
    except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
        named = "" if source.name in CATALOG else f" {source.name.replace('--', '/')}"
        raise ModelError(
            f"Cannot download {source.name} from Hugging Face ({type(error).__name__}). "
            f"Connect to the network once and run `wakeful models --download{named}`."
        ) from error
    return {Path(path).name: Path(path) for path in paths}


def install(source: Source) -> None:
    files, folder = original_files(source), location(source)
    print(f"Preparing {source.name} ({source.purpose}). This happens once.", file=sys.stderr)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".partial-") as scratch:
        staged = Path(scratch, folder.name)
        staged.mkdir()
        if source.converter:
            importlib.import_module(source.converter).convert(files, staged)
        else:
            for name, path in files.items():
                shutil.copyfile(path, staged / name)
        write_checksums(staged)
        if not folder.exists():  # another process may have finished first
            staged.rename(folder)


def main() -> int:
    source = Source(**json.loads(sys.argv[1]))
    try:
        install(source)
    except WakefulError as error:
        print(error)
    except OSError as error:
        print(f"Cannot write {location(source)}: {error.strerror}. Free space there, or set XDG_CACHE_HOME.")
    except KeyboardInterrupt:
        pass
    else:
        return 0
    return 1


if __name__ == "__main__":
    sys.exit(main())
