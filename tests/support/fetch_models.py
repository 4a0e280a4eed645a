"""Fetches the models that the whole suite uses, so that no test spends its time limit on a download.

`make test` runs it. A test that is run by itself fetches only what it needs.
"""

from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.install import original_files

if __name__ == "__main__":
    for name in ("whisper-base", "whisper-tiny", "minilm", "multilingual-minilm", "t5-small", "piper-ljspeech"):
        original_files(CATALOG[name])  # tests compare with them, and `fetch` alone would not keep them
        fetch(CATALOG[name])
