"""Downloads a model's original files from Hugging Face, and says why if it cannot."""

import contextlib
import logging
from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache
from huggingface_hub.errors import HfHubHTTPError, RemoteEntryNotFoundError
from huggingface_hub.utils.logging import set_verbosity

from wakeful.errors import ModelError
from wakeful.models.store.catalog import CATALOG, Source

# Without a token, the hub does not tell a missing repository from a private one.
_REFUSALS = dict.fromkeys((401, 404), "Hugging Face has no public model {}.") | {
    403: "{} does not exist on Hugging Face, or this network or account may not download it."
}


def _file(source: Source, names: str, into: Path | None) -> Path:
    for name in names.split("|"):
        if isinstance(cached := try_to_load_from_cache(source.repository, name, revision=source.revision), str):
            return Path(cached)
    for name in names.split("|"):
        with contextlib.suppress(RemoteEntryNotFoundError):
            return Path(hf_hub_download(source.repository, name, revision=source.revision, cache_dir=into))
    raise ModelError(
        f"{source.repository} on Hugging Face has no {names.replace('|', ' or ')}. "
        f"Check the name {source.name!r}, or choose another model for {source.purpose}."
    )


def download(source: Source, into: Path | None) -> list[Path]:
    """Files that the hub's shared cache has are used from there. The rest go `into` a folder, or else to that cache."""
    set_verbosity(logging.ERROR)
    try:
        return [_file(source, names, into) for names in source.files]
    except ModelError:
        raise
    except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
        if isinstance(error, OSError) and error.errno:  # of the disk, not the network
            raise
        for link in (error, error.__cause__):
            if isinstance(link, HfHubHTTPError) and (refusal := _REFUSALS.get(link.response.status_code)):
                fix = "Check the name, or choose another model."
                raise ModelError(f"{refusal.format(source.repository)} {fix}") from error
        named = "" if source.name in CATALOG else f" {source.name.replace('--', '/')}"
        raise ModelError(
            f"Cannot download {source.name} from Hugging Face ({type(error).__name__}). "
            f"Connect to the network once and run `wakeful models --download{named}`."
        ) from error
