"""The keys under `skills: media:` in the config."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, field_validator

from wakeful.yaml_file import Section, Text


def _stream_url(url: str) -> str:
    if not urlsplit(url := url.strip()).netloc or not url.isprintable():
        raise ValueError("write the stream's address, such as https://HOST/stream.mp3.")
    return url


def mpd_address(written: str) -> tuple[str, int | None]:
    """A socket's path, or a host and its port."""
    if written.startswith(("/", "~", "@")):
        return written, None
    parts = urlsplit(f"//{written.strip()}")
    try:
        if parts.hostname and not parts.path and "@" not in parts.netloc:
            return parts.hostname, parts.port or 6600
    except ValueError:
        pass
    raise ValueError("write it as HOST, HOST:PORT or the path of MPD's socket.")


class MediaSettings(Section):
    mpd: Text | None = Field(
        default=None,
        description="The Music Player Daemon, as `HOST`, `HOST:PORT` or a socket's path. The default is "
        "`$XDG_RUNTIME_DIR/mpd/socket`, if that exists.",
    )
    mpd_password: Text | None = Field(
        default=None, repr=False, description="MPD's password. Write it out, or give `{env:NAME}` or `{file:PATH}`."
    )
    stations: dict[Text, Annotated[Text, AfterValidator(_stream_url)]] = Field(
        default_factory=dict,
        description="Radio stations by their spoken names, each with the address of its stream or of its `.m3u` or "
        "`.pls` file.",
    )

    @field_validator("mpd")
    @classmethod
    def _is_an_address(cls, written: str) -> str:
        mpd_address(written)
        return written
