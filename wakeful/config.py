"""The config file's keys. Every one is optional."""

from collections.abc import Mapping
from ipaddress import IPv4Address, IPv6Address, ip_address
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self
from urllib.parse import urlsplit

import platformdirs
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PrivateAttr,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from wakeful.errors import ConfigError
from wakeful.models.voice.choices import split_speaker
from wakeful.yaml_file import BadKeyError, Location, Schema, Section, Text, YamlFile, as_list, first_fault

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

CONFIG_VERSION = 1
MAX_REQUEST_S = 25.0
MAX_TEXT_CHARACTERS = 10_000
MAX_HEARD_LANGUAGES = 4
SPEECH_MODELS = ("auto", "parakeet", "tiny", "base", "small")
VOICES = ("ljspeech", "john", "cori")


def _beside_config(path: Path, info: ValidationInfo) -> Path:
    return Path(info.context or "", path.expanduser())


def language_code(code: str) -> str:
    """`de-AT` and `de_AT` are German."""
    return code.strip().lower().replace("_", "-").partition("-")[0]


FilePath = Annotated[Path, AfterValidator(_beside_config)]
Files = Annotated[list[FilePath], BeforeValidator(as_list)]
Share = Annotated[float, Field(ge=0, le=1)]
Language = Annotated[Text, AfterValidator(language_code)]


class PhraseConfig(Section):
    text: Text
    sounds: Annotated[list[Text], BeforeValidator(as_list)] = []
    sensitivity: Share | None = None
    language: Language | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {"text": given}


class WakeConfig(Section):
    # None means "jarvis", unless there are models.
    phrases: Annotated[list[PhraseConfig] | None, BeforeValidator(as_list)] = None
    models: Files = []
    sensitivity: Share = 0.5


class AudioConfig(Section):
    input: Text = "default"
    channel: int = Field(default=0, ge=0, le=63)
    gain_db: float = Field(default=0, ge=-60, le=60)
    output: Text = "default"
    volume: Share = 1.0
    voice: Text = "ljspeech"
    echo_cancel: bool = True
    duck_db: float = Field(default=20, ge=0, le=60)
    chimes: bool = True
    zeros_s: float = Field(default=8, ge=0, le=86_400)

    @field_validator("voice")
    @classmethod
    def _name_or_file(cls, voice: str, info: ValidationInfo) -> str:
        if voice in VOICES:
            return voice
        file = _beside_config(Path(voice), info)
        if not Path(split_speaker(str(file))[0]).is_file():
            raise ValueError(f"{voice!r} is no voice and no file. Use {', '.join(VOICES)} or a Piper .onnx file.")
        return str(file)


def speech_plugin(model: str) -> "EntryPoint | None":
    """The entry point of the speech engine that an installed package offers under this name."""
    if model in SPEECH_MODELS or Path(model).is_dir():
        return None
    from importlib.metadata import entry_points

    return next(iter(entry_points(group="wakeful.speech_engines", name=model)), None)


class SpeechConfig(Section):
    model: Text = "base"
    head: FilePath | None = None
    beam: int = Field(default=4, ge=1, le=16)
    alpha: float = Field(default=0.7, ge=0, le=2)
    wait_s: float = Field(default=5, ge=1, le=20)
    max_request_s: float = Field(default=15, ge=2, le=MAX_REQUEST_S)

    @field_validator("model")
    @classmethod
    def _size_or_folder(cls, model: str, info: ValidationInfo) -> str:
        if model in SPEECH_MODELS:
            return model
        folder = _beside_config(Path(model), info)
        if folder.is_dir():
            return str(folder)
        if not speech_plugin(model):
            choices = f"{', '.join(SPEECH_MODELS)}, a Whisper folder or the name of an installed speech engine"
            raise ValueError(f"{model!r} is no size and no folder. Use {choices}.")
        return model


class LanguageConfig(Section):
    heard: Language = "en"
    reply: Language = "en"
    models: dict[str, Text] = {}  # by pair, such as zh-en
    voices: dict[Language, Text] = {}
    wording: dict[str, Text] = {}  # the user's own for built-in replies, by their English
    also_heard: list[Language] = []  # the rest, where `heard` is given as a list

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, given: Any) -> Any:
        if not (isinstance(given, dict) and isinstance(heard := given.get("heard"), list | tuple)):
            return given
        if not 0 < len(heard) <= MAX_HEARD_LANGUAGES or not all(isinstance(one, str) for one in heard):
            raise BadKeyError("heard", f"give 1 to {MAX_HEARD_LANGUAGES} languages by their codes, as in [de, en].")
        return given | {"heard": heard[0], "also_heard": heard[1:]}

    @property
    def all_heard(self) -> list[str]:
        return list(dict.fromkeys([self.heard, *self.also_heard]))

    @property
    def all_replies(self) -> list[str]:
        """The first is that of a reply to no request."""
        return self.all_heard if self.also_heard and "reply" not in self.model_fields_set else [self.reply]

    def reply_to(self, request_language: str) -> str:
        return request_language if request_language in self.all_replies else self.all_replies[0]


class MatchingConfig(Section):
    threshold: Share = 0.5
    vectors: FilePath | None = None


class HttpConfig(Section):
    url: Text
    method: Annotated[
        Literal["GET", "POST", "PUT", "PATCH", "DELETE"] | None, BeforeValidator(lambda name: str(name).upper())
    ] = None
    headers: dict[str, Text] = {}
    body: Any = Field(None, alias="json")

    @field_validator("url")
    @classmethod
    def _fixed_host(cls, url: str) -> str:
        scheme, _, rest = url.partition("://")
        host = rest.replace("?", "/").partition("/")[0]
        if scheme not in ("http", "https") or not host or "{" in host or "@" in host:
            raise ValueError("write it as http://HOST/… or https://HOST/…, with no {slot} or password in the host.")
        return url


class CallConfig(Section):
    name: Text
    arguments: dict[str, Any] = Field({}, alias="with")


class ActionConfig(Section):
    run: Annotated[list[Text], Field(min_length=1)] | None = None
    http: HttpConfig | None = None
    call: CallConfig | None = None
    say: dict[Language, Text] | Text | None = None  # by language, or English
    confirm: bool | None = None  # by default, only what unlocks, disarms or opens a door asks first
    min_confidence: Share | None = None  # with less, it asks first
    timeout_s: float = Field(default=10, gt=0, le=600)

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if sum(kind is not None for kind in (self.run, self.http, self.call)) > 1:
            raise ValueError("an action has only one of `run`, `http` and `call`. Remove the others.")
        return self

    @property
    def does_something(self) -> bool:
        return bool(self.run or self.http or self.call or self.say is not None)


class HooksConfig(Section):
    wake: ActionConfig | None = None
    done: ActionConfig | None = None
    state: ActionConfig | None = None
    trouble: ActionConfig | None = None
    ring: ActionConfig | None = None


class HistoryConfig(Section):
    enabled: bool = False
    max_mb: float = Field(default=20, ge=2, le=2000)

    @model_validator(mode="before")
    @classmethod
    def _from_switch(cls, given: Any) -> Any:
        return given if isinstance(given, dict | cls) else {"enabled": given}


class ChatConfig(Section):
    url: Text
    model: Text
    key: Text | None = Field(default=None, repr=False)  # itself, or as {env:NAME} or {file:PATH}
    prompt: Text | None = None
    timeout_s: float = Field(default=30, gt=0, le=600)  # for each sentence
    follow_ups: int = Field(default=3, ge=0, le=20)

    @field_validator("url")
    @classmethod
    def _api_root(cls, url: str) -> str:
        parts = urlsplit(url.strip())
        is_plain = "@" not in parts.netloc and not parts.query and parts.port != 0
        if parts.scheme not in ("http", "https") or not parts.hostname or not is_plain:
            raise ValueError("write it as http://HOST:PORT/v1 or https://HOST/v1, and put a secret in `key`.")
        return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/chat/completions') or '/v1'}"


class HomeAssistantConfig(Section):
    url: Text
    token: Text = Field(repr=False)  # itself, or as {env:NAME} or {file:PATH}
    device: Text | None = None
    agent: Text | None = None
    timeout_s: float = Field(default=10, gt=0, le=600)
    refresh_s: float = Field(default=300, ge=1, le=86_400)

    @field_validator("url")
    @classmethod
    def _server_only(cls, url: str) -> str:
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or "@" in parts.netloc:
            raise ValueError("write it as http://HOST:8123 or https://HOST, with no password in it.")
        # One copied from a browser ends in a dashboard's path. Only the Supervisor's proxy, for add-ons, needs its own.
        return f"{parts.scheme}://{parts.netloc}{'/core' * (parts.path.rstrip('/') == '/core')}"


class SatelliteConfig(Section):
    host: IPv4Address | IPv6Address = IPv4Address("127.0.0.1")
    port: int = Field(default=6053, ge=0, le=65_535)
    name: Text | None = Field(default=None, max_length=100)
    key: Text | None = Field(default=None, repr=False)  # itself, or as {env:NAME} or {file:PATH}
    discovery: bool = False

    @field_validator("host", mode="before")
    @classmethod
    def _address(cls, host: object) -> IPv4Address | IPv6Address:
        try:
            return ip_address("127.0.0.1" if host == "localhost" else str(host))
        except ValueError:
            raise ValueError("give one of this machine's IP addresses, or 0.0.0.0 for all of them.") from None


def _switch_or_settings(given: Any) -> Any:
    if given is None or isinstance(given, dict):
        return given
    try:
        return TypeAdapter(bool).validate_python(given)
    except ValidationError:
        raise ValueError("write `false` to turn the skill off, or give its settings as `key: value`.") from None


class Config(Section):
    version: int = CONFIG_VERSION
    room: Text | None = None  # the area of a sentence such as "lights on"
    wake: WakeConfig = WakeConfig()
    audio: AudioConfig = AudioConfig()
    speech: SpeechConfig = SpeechConfig()
    language: LanguageConfig = LanguageConfig()
    intents: Files = []
    matching: MatchingConfig = MatchingConfig()
    actions: dict[str, ActionConfig] = {}
    fallback: ActionConfig | None = None
    chat: ChatConfig | None = None
    cameras: dict[Text, Text] = Field(default={}, repr=False)  # by name. A URL may hold a password
    hooks: HooksConfig = HooksConfig()
    history: HistoryConfig = HistoryConfig()
    home_assistant: HomeAssistantConfig | None = None
    satellite: SatelliteConfig | None = None
    skills: dict[str, Annotated[Any, AfterValidator(_switch_or_settings)]] = {}
    _file: YamlFile | None = PrivateAttr(None)

    @model_validator(mode="before")
    @classmethod
    def _known_version(cls, given: Any) -> Any:
        if isinstance(given, dict) and str(given.get("version") or CONFIG_VERSION) != str(CONFIG_VERSION):
            raise BadKeyError("version", f"this Wakeful reads version {CONFIG_VERSION}. Upgrade it, or correct this.")
        return given

    @property
    def folder(self) -> Path:
        return self._file.path.absolute().parent if self._file else Path()

    def error(self, location: Location, message: str) -> ConfigError:
        """For a fault that shows only once the models or intents are loaded."""
        return self._file.error(location, message) if self._file else ConfigError(message)

    def validate_at(self, location: Location, given: Any, schema: type[Schema]) -> Schema:
        """For a section whose keys only a skill knows."""
        try:
            return schema.model_validate(given, context=self.folder)
        except ValidationError as failure:
            inner, message = first_fault(failure)
            raise self.error((*location, *inner), message) from None


def default_path() -> Path:
    return platformdirs.user_config_path("wakeful") / "config.yaml"


def config_from_dict(given: Mapping[str, Any]) -> Config:
    """With the keys of the file. Relative paths start at the working folder."""
    try:
        return Config.model_validate(dict(given))
    except ValidationError as failure:
        location, message = first_fault(failure)
        raise ConfigError(f"{'.'.join(map(str, location)) or 'The config'}: {message}") from None


def load_config(path: str | Path | None = None) -> Config:
    """Without a path: the user's config if there is one, else the defaults."""
    if path is None and not (default_path().exists() or default_path().is_symlink()):
        return Config()
    file = YamlFile(default_path() if path is None else Path(path))
    config = file.validate(Config)
    config._file = file
    return config
