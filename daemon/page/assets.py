"""The page's files, compressed once and kept in memory."""

import gzip
import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from wakeful.models.languages.words import FOLDER as LANGUAGES_FOLDER
from wakeful.yaml_file import YamlFile

_STATIC = Path(__file__).parent / "static"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


class Asset(NamedTuple):
    content_type: str
    gzipped: bytes


def page_languages() -> list[str]:
    return sorted(file.parent.name for file in LANGUAGES_FOLDER.glob("*/page.yaml"))


def words_in(code: str) -> dict[str, str]:
    return {key: str(text) for key, text in YamlFile(LANGUAGES_FOLDER / code / "page.yaml").content.items()}


class Assets:
    """The page's static files.

    `build` is the hash of them all. It is part of their addresses, so a browser may keep them for ever.
    """

    def __init__(self) -> None:
        files = sorted(file for file in _STATIC.rglob("*") if file.suffix in _TYPES)
        contents = {str(file.relative_to(_STATIC)): file.read_bytes() for file in files}
        english = words_in("en")
        for code in page_languages():
            contents[f"words/{code}.json"] = json.dumps(english | words_in(code), ensure_ascii=False).encode()
        self.build = hashlib.sha256(b"".join(contents.values())).hexdigest()[:12]
        contents["index.html"] = contents["index.html"].replace(b"{build}", self.build.encode())
        self.by_path = {path: Asset(_TYPES[Path(path).suffix], gzip.compress(one)) for path, one in contents.items()}
