"""The child process that downloads and converts one model. It prints why if it cannot."""

import fcntl
import importlib
import json
import os
import shutil
import sys
import threading
from pathlib import Path

from wakeful.errors import ModelError, WakefulError
from wakeful.models.store.cache import location, lock_file, unfinished, write_checksums
from wakeful.models.store.catalog import Source
from wakeful.models.store.session import open_session
from wakeful.terminal import printable


def original_files(source: Source, into: Path | None = None) -> dict[str, Path]:
    """The model's files as published, by base name. Downloads go `into` that folder, or else to the hub's cache."""
    if Path(source.repository).is_absolute():
        return {Path(name).name: Path(source.repository, name) for name in source.files}
    from wakeful.models.store.hub import download

    return {path.name: path for path in download(source, into)}


def _convert(source: Source, files: dict[str, Path], staged: Path) -> None:
    if not source.converter:
        for name, path in files.items():
            shutil.copyfile(path, staged / name)
        return
    importlib.import_module(source.converter).convert(files, staged)
    for graph in staged.glob("*.onnx"):  # once stored, it would count as damaged, and no repair could help
        try:
            open_session(graph)
        except ModelError as error:
            cause = f"its settings do not fit its weights, so its {graph.stem} cannot run"
            raise ModelError(f"{source.repository} cannot be used: {cause}. Choose another model.") from error


def _install(source: Source, scratch: Path) -> None:
    files, staged = original_files(source, scratch / "originals"), scratch / "converted"
    print(printable(f"Preparing {source.name} ({source.purpose}). This happens once."), file=sys.stderr)
    try:
        shutil.rmtree(staged, ignore_errors=True)
        staged.mkdir(parents=True)
        _convert(source, files, staged)
        write_checksums(staged)
        staged.rename(location(source))
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def install(source: Source) -> None:
    """The originals that it downloads are deleted afterwards."""
    folder = location(source)
    for parent in (folder.parent, lock_file(source).parent):
        parent.mkdir(parents=True, exist_ok=True)
    with lock_file(source).open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.is_dir():  # another process may have held the lock
            _install(source, unfinished(source))


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


def main() -> int:
    source = Source(**json.loads(sys.argv[1]))
    threading.Thread(target=_end_with_parent, daemon=True).start()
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
