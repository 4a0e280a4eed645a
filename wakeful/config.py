"""The config file's keys. Every one is optional."""

import re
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
    SerializerFunctionWrapHandler,
    TypeAdapter,
    ValidationError,
    ValidationInfo,
    field_serializer,
    field_validator,
    model_serializer,
    model_validator,
)

from wakeful.errors import ConfigError
from wakeful.models.voice.choices import split_speaker
from wakeful.rooms_config import THIS_ROOM, RoomConfig, split_address, with_checked_names
from wakeful.yaml_file import (
    BadKeyError,
    Location,
    Schema,
    Section,
    Text,
    UnknownKeyError,
    YamlFile,
    as_list,
    first_fault,
)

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
    """A language's code without its region: `de-AT` and `de_AT` give `de`."""
    return code.strip().lower().replace("_", "-").partition("-")[0]


FilePath = Annotated[Path, AfterValidator(_beside_config)]
Files = Annotated[list[FilePath], BeforeValidator(as_list)]
Share = Annotated[float, Field(ge=0, le=1)]
Language = Annotated[Text, AfterValidator(language_code)]


class PhraseConfig(Section):
    text: Text = Field(description="The words, as they are written.")
    sounds: Annotated[list[Text], BeforeValidator(as_list)] = Field(
        default=[],
        description="How the phrase is said, in IPA, where its spelling misleads. A list gives several ways.",
    )
    sensitivity: Share | None = Field(
        default=None, description="This phrase's own sensitivity, in place of `wake.sensitivity`."
    )
    language: Language | None = Field(
        default=None,
        description="The language in which the phrase is said. The default is the first of `language.heard`, or "
        "English.",
    )

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, given: Any) -> Any:
        return given if isinstance(given, dict) else {"text": given}

    @model_serializer(mode="wrap", when_used="json")
    def _as_written(self, dump: SerializerFunctionWrapHandler) -> Any:
        keys = {key: value for key, value in dump(self).items() if value not in (None, [])}
        return keys if len(keys) > 1 else self.text


class WakeConfig(Section):
    phrases: Annotated[list[PhraseConfig] | None, BeforeValidator(as_list)] = Field(
        default=None,
        description="The phrases that wake it, each as text or with the keys below. With no phrases and no models, it "
        'is "jarvis".',
    )
    models: Files = Field(default=[], description="Trained phrases, as files from `wakeful train wake`.")
    sensitivity: Share = Field(
        default=0.5,
        description="How easily it wakes. Raise this if it misses you, and lower it if other talk wakes it.",
    )


class AudioConfig(Section):
    input: Text = Field(default="default", description="The microphone, by its name in `wakeful devices`.")
    channel: int = Field(
        default=0,
        ge=0,
        le=63,
        description="The microphone's channel to take. An array's first is usually its cleaned speech.",
    )
    gain_db: float = Field(default=0, ge=-60, le=60, description="How much the microphone is amplified.")
    output: Text = Field(default="default", description="The loudspeaker, by its name in `wakeful devices`.")
    volume: Share = Field(
        default=1.0, description="How loud replies are. A change here outranks a volume that was set by voice."
    )
    voice: Text = Field(
        default="ljspeech",
        description="The voice: `ljspeech`, `john`, `cori` or a Piper `.onnx` file. Add `#NAME` to choose one of a "
        "file's speakers.",
    )
    echo_cancel: bool = Field(
        default=True, description="Lets it hear you over its own replies and over other programs' music."
    )
    duck_db: float = Field(
        default=20,
        ge=0,
        le=60,
        description="How far other programs are turned down while you talk to it. With 0 they are left alone.",
    )
    chimes: bool = Field(
        default=True, description="Plays a rising chime at a wake, and a falling one when a request fails."
    )
    zeros_s: float = Field(
        default=8,
        ge=0,
        le=86_400,
        description="A microphone that sends only zeros for this long is reported as faulty. Use 0, for never, with a "
        "noise gate.",
    )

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
    model: Text = Field(
        default="auto",
        description="The speech model: `auto`, `parakeet`, `tiny`, `base`, `small`, a Whisper folder in the "
        "`transformers` layout, or the name of a speech engine from a package.",
    )
    head: FilePath | None = Field(
        default=None, description="A CTC head that `wakeful train speech --adapt` has fitted to your voice."
    )
    beam: int = Field(
        default=4, ge=1, le=16, description="How many transcripts the search keeps. With 1 it is greedy, and fastest."
    )
    alpha: float = Field(
        default=0.7, ge=0, le=2, description="The search divides a text's log probability by its length to this power."
    )
    wait_s: float = Field(
        default=5, ge=1, le=20, description="How long it waits for you to speak after the wake phrase or a question."
    )
    max_request_s: float = Field(
        default=15, ge=2, le=MAX_REQUEST_S, description="The longest that it listens to one request."
    )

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
    heard: list[Language] = Field(
        default=["en"],
        description="The language of requests, by its code, or a list of up to four, such as `[de, en]`.",
    )
    reply: Language = Field(
        default="en",
        description="The language of replies. If this is not set and several languages are heard, each reply follows "
        "its request.",
    )
    models: dict[str, Text] = Field(
        default={},
        description="Translation models by pair, such as `{de-fr: opus-mt-de-fr}`. Each is an OPUS-MT name, a Marian "
        "repository or a folder.",
    )
    voices: dict[Language, Text] = Field(
        default={},
        description="Voices by language, such as `{fr: fr_FR-tom-medium}`. Each is a Piper voice's name, its `.onnx` "
        "file, or `espeak-ng`.",
    )
    wording: dict[str, Text] = Field(
        default={},
        description='Your own words for built-in replies, by their English pattern, such as `{"Done.": Jawohl.}`.',
    )

    @field_validator("heard", mode="before")
    @classmethod
    def _one_or_several(cls, given: Any) -> list[str]:
        heard = given if isinstance(given, list | tuple) else [given]
        if not 0 < len(heard) <= MAX_HEARD_LANGUAGES or not all(isinstance(one, str) for one in heard):
            raise ValueError(f"give 1 to {MAX_HEARD_LANGUAGES} languages by their codes, as in de or [de, en].")
        return [*dict.fromkeys(map(language_code, heard))]

    @field_serializer("heard", when_used="json")
    def _as_written(self, heard: list[str]) -> str | list[str]:
        return heard if len(heard) > 1 else heard[0]

    @property
    def heard_and_english(self) -> list[str]:
        return [*dict.fromkeys([*self.heard, "en"])]

    @property
    def first_heard(self) -> str:
        """The language of a request that gives no sign of another."""
        return self.heard[0]

    @property
    def all_replies(self) -> list[str]:
        """The languages of replies. The first also serves what is said unasked, such as a reminder."""
        return self.heard if len(self.heard) > 1 and "reply" not in self.model_fields_set else [self.reply]

    def reply_to(self, request_language: str) -> str:
        return request_language if request_language in self.all_replies else self.all_replies[0]


class MatchingConfig(Section):
    threshold: Share = Field(
        default=0.5, description="With less confidence than this, an intent is asked about or refused."
    )
    vectors: FilePath | None = Field(
        default=None,
        description="A word2vec or GloVe file that takes the sentence encoder's place in matching rewordings.",
    )


class HttpConfig(Section):
    url: Text = Field(description="The address. Its host cannot hold a placeholder, and no redirect is followed.")
    method: Annotated[
        Literal["GET", "POST", "PUT", "PATCH", "DELETE"] | None, BeforeValidator(lambda name: str(name).upper())
    ] = Field(default=None, description="The default is POST if there is `json`, and otherwise GET.")
    headers: dict[str, Text] = Field(default={}, repr=False, description="Headers by name.")
    body: Any = Field(None, alias="json", description="The request's body, which is sent as JSON.")

    @field_validator("url")
    @classmethod
    def _fixed_host(cls, url: str) -> str:
        scheme, _, rest = url.partition("://")
        host = rest.replace("?", "/").partition("/")[0]
        if scheme not in ("http", "https") or not host or "{" in host or "@" in host:
            raise ValueError("write it as http://HOST/… or https://HOST/…, with no {slot} or password in the host.")
        return url


class CallConfig(Section):
    name: Text = Field(description="The name of an entry point in the group `wakeful.actions`.")
    arguments: dict[str, Any] = Field({}, alias="with", description="The function's keyword arguments.")


class ActionConfig(Section):
    run: Annotated[list[Text], Field(min_length=1)] | None = Field(
        default=None,
        description="A program and its arguments, as a list. It starts in the config's folder, with no shell.",
    )
    http: HttpConfig | None = Field(default=None, description="An HTTP request to send.")
    call: CallConfig | None = Field(default=None, description="A Python function to call, from an installed package.")
    say: dict[Language, Text] | Text | None = Field(
        default=None,
        description='The reply, in English or by language, as in `{en: …, de: …}`. Without it the reply is "Done."',
    )
    confirm: bool | None = Field(
        default=None,
        description="With `true` it always asks first, and with `false` never. Otherwise it asks before a risky "
        "command, such as unlocking a door.",
    )
    min_confidence: Share | None = Field(
        default=None,
        description="With less confidence than this, it asks what was said. This replaces the usual thresholds.",
    )
    timeout_s: float = Field(
        default=10, gt=0, le=600, description="How long the action may take before it counts as failed."
    )

    @model_validator(mode="after")
    def _one_thing(self) -> Self:
        if sum(kind is not None for kind in (self.run, self.http, self.call)) > 1:
            raise ValueError("an action has only one of `run`, `http` and `call`. Remove the others.")
        return self

    @property
    def does_something(self) -> bool:
        return bool(self.run or self.http or self.call or self.say is not None)


class HooksConfig(Section):
    wake: ActionConfig | None = Field(default=None, description="Runs at a wake or at push-to-talk, with `{phrase}`.")
    done: ActionConfig | None = Field(default=None, description="Runs when that exchange is over.")
    state: ActionConfig | None = Field(
        default=None, description="Runs at each change of state, with `{state}`, which is `stopped` at the end."
    )
    trouble: ActionConfig | None = Field(default=None, description="Runs at each `trouble` event, with `{message}`.")
    ring: ActionConfig | None = Field(
        default=None,
        description="Runs when a timer, an alarm or a reminder starts to ring, with `{skill}` and `{name}`.",
    )


class HistoryConfig(Section):
    enabled: bool = Field(default=False, description="Keeps the audio and the transcript of each wake on disk.")
    max_mb: float = Field(
        default=20, ge=2, le=2000, description="The oldest wakes are deleted to stay under this size."
    )

    @model_validator(mode="before")
    @classmethod
    def _from_switch(cls, given: Any) -> Any:
        return given if isinstance(given, dict | cls) else {"enabled": given}


class ChatConfig(Section):
    url: Text = Field(description="The root of an OpenAI chat API. If it has no path, `/v1` is added.")
    model: Text = Field(description="The model's name on that server.")
    key: Text | None = Field(
        default=None,
        repr=False,
        description="A bearer token for the server. Write it out, or give `{env:NAME}` or `{file:PATH}`.",
    )
    prompt: Text | None = Field(
        default=None,
        description="The system prompt, which by default asks for one to three short sentences. Wakeful adds the "
        "date, the reply language, and that the model cannot act.",
    )
    timeout_s: float = Field(default=30, gt=0, le=600, description="The longest wait for each sentence of an answer.")
    follow_ups: int = Field(
        default=3, ge=0, le=20, description="How many requests in a row need no wake phrase after an answer."
    )

    @field_validator("url")
    @classmethod
    def _api_root(cls, url: str) -> str:
        parts = urlsplit(url.strip())
        is_plain = "@" not in parts.netloc and not parts.query and parts.port != 0
        if parts.scheme not in ("http", "https") or not parts.hostname or not is_plain:
            raise ValueError("write it as http://HOST:PORT/v1 or https://HOST/v1, and put a secret in `key`.")
        return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').removesuffix('/chat/completions') or '/v1'}"


class HomeAssistantConfig(Section):
    url: Text = Field(
        description="The server, such as `http://homeassistant.local:8123`. No redirect or proxy is followed."
    )
    token: Text = Field(
        repr=False,
        description="An administrator's long-lived access token. Write it out, or give `{env:NAME}` or `{file:PATH}`.",
    )
    device: Text | None = Field(
        default=None, description='The device or area whose room "the lights" are in. The default is `room`.'
    )
    agent: Text | None = Field(
        default=None, description="The entity id of a conversation agent to use in place of Home Assistant's own."
    )
    timeout_s: float = Field(
        default=10, gt=0, le=600, description="The longest wait for one command, or for one fetch of the names."
    )
    refresh_s: float = Field(
        default=300,
        ge=1,
        le=86_400,
        description="How often the devices' names are fetched. After a fault, it tries every 15 s.",
    )

    @field_validator("url")
    @classmethod
    def _server_only(cls, url: str) -> str:
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or "@" in parts.netloc:
            raise ValueError("write it as http://HOST:8123 or https://HOST, with no password in it.")
        # One copied from a browser ends in a dashboard's path. Only the Supervisor's proxy, for add-ons, needs its own.
        return f"{parts.scheme}://{parts.netloc}{'/core' * (parts.path.rstrip('/') == '/core')}"


def _own_address(host: object) -> IPv4Address | IPv6Address:
    try:
        return ip_address("127.0.0.1" if host == "localhost" else str(host))
    except ValueError:
        raise ValueError("give one of this machine's IP addresses, or 0.0.0.0 for all of them.") from None


OwnAddress = Annotated[IPv4Address | IPv6Address, BeforeValidator(_own_address)]


class SatelliteConfig(Section):
    host: OwnAddress = Field(
        default=IPv4Address("127.0.0.1"),
        description="The IP address to listen on. `0.0.0.0` means all of this machine's IPv4 addresses.",
    )
    port: int = Field(default=6053, ge=0, le=65_535, description="The port to listen on.")
    name: Text | None = Field(
        default=None, max_length=100, description="The device's name in Home Assistant. The default is `room`."
    )
    key: Text | None = Field(
        default=None,
        repr=False,
        description="The encryption key. Write it out, or give `{env:NAME}` or `{file:PATH}`. The default is the file "
        "`satellite-key`, which is made if need be.",
    )
    hub_only: bool = Field(
        default=False,
        description="Makes it only a room of a Wakeful hub. It then loads nothing but the wake detector.",
    )
    discovery: bool = Field(
        default=False, description="Announces the satellite by zeroconf, so that Home Assistant offers to add it."
    )


def _host_name(name: str) -> str:
    if not re.fullmatch(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*", name := name.strip().lower()):
        raise ValueError("give only the name, such as wakeful.home.arpa, with no https://, port or *.")
    return name


class PageConfig(Section):
    host: OwnAddress = Field(
        default=IPv4Address("127.0.0.1"),
        description="The IP address to listen on. `0.0.0.0` opens the page to paired devices on the home network.",
    )
    port: int = Field(default=8750, ge=1, le=65_535, description="The port to listen on.")
    names: Annotated[list[Annotated[Text, AfterValidator(_host_name)]], BeforeValidator(as_list)] = Field(
        default=[],
        description="Host names that the page answers to, beside IP addresses, `localhost` and this machine's name. "
        "Pairing links use the first.",
    )
    certificate: FilePath | None = Field(
        default=None, description="A PEM file with a certificate and its chain. The page then uses TLS."
    )
    key: FilePath | None = Field(
        default=None, description="A PEM file with the certificate's private key, unless `certificate` holds that too."
    )

    def url_at(self, host: str) -> str:
        return f"{'https' if self.certificate else 'http'}://{f'[{host}]' if ':' in host else host}:{self.port}"

    @property
    def address(self) -> str:
        return self.url_at(str(self.host))

    @model_validator(mode="after")
    def _no_key_alone(self) -> Self:
        if self.key and not self.certificate:
            raise BadKeyError("key", "a key needs its `certificate`. Add that, or remove this.")
        return self


def _switch_or_settings(given: Any) -> Any:
    if given is None or isinstance(given, dict):
        return given
    try:
        return TypeAdapter(bool).validate_python(given)
    except ValidationError:
        raise ValueError("write `false` to turn the skill off, or give its settings as `key: value`.") from None


class Config(Section):
    version: int = Field(default=CONFIG_VERSION, description="The version of this file's format.")
    room: Text | None = Field(
        default=None,
        description='The room that this machine is in, which is the area of a request such as "lights on".',
    )
    rooms: Annotated[dict[Text, RoomConfig], BeforeValidator(with_checked_names)] = Field(
        default={}, description="The rooms that this Wakeful serves, by name. Without it there is one room."
    )
    wake: WakeConfig = Field(default=WakeConfig(), description="What wakes the assistant.")
    audio: AudioConfig = Field(default=AudioConfig(), description="The microphone, the loudspeaker and the voice.")
    speech: SpeechConfig = Field(default=SpeechConfig(), description="How speech is recognized.")
    language: LanguageConfig = Field(default=LanguageConfig(), description="The languages that are heard and spoken.")
    intents: Files = Field(
        default=[], description="Files with your own sentences, in Home Assistant's `custom_sentences` format."
    )
    matching: MatchingConfig = Field(default=MatchingConfig(), description="How a request is matched to an intent.")
    actions: dict[str, ActionConfig] = Field(
        default={},
        description="What each intent does, by the intent's name. An action has at most one of `run`, `http` and "
        "`call`.",
    )
    fallback: ActionConfig | None = Field(
        default=None, description="The action for requests that fit no intent. A config has either this or `chat`."
    )
    chat: ChatConfig | None = Field(
        default=None, description="A language model that answers what no skill understands."
    )
    cameras: dict[Text, Text] = Field(
        default={},
        repr=False,
        description="Cameras by name. Each is an `http`, `https`, `rtsp` or `rtsps` URL, Home Assistant's "
        "`camera.NAME`, a webcam such as `/dev/video0`, or a picture file.",
    )
    hooks: HooksConfig = Field(
        default=HooksConfig(), description="Actions that run when something happens, and give no reply."
    )
    history: HistoryConfig = Field(
        default=HistoryConfig(), description="A record of recent wakes. `history: true` turns it on."
    )
    home_assistant: HomeAssistantConfig | None = Field(
        default=None, description="The Home Assistant server whose devices Wakeful controls."
    )
    satellite: SatelliteConfig | None = Field(
        default=None, description="Makes `wakeful run` a voice satellite of Home Assistant."
    )
    routines: dict[Text, Annotated[list[Text], BeforeValidator(as_list), Field(min_length=1, max_length=30)]] = Field(
        default={}, description="Phrases of your own, each with the requests that it runs in order."
    )
    page: PageConfig | None = Field(
        default=None, description="A web page for the family's phones. `page:` with nothing after it turns it on."
    )
    skills: dict[str, Annotated[Any, AfterValidator(_switch_or_settings)]] = Field(
        default={}, description="Each skill's settings, by its name. `false` turns a skill off."
    )
    _file: YamlFile | None = PrivateAttr(None)

    @model_validator(mode="before")
    @classmethod
    def _known_version(cls, given: Any) -> Any:
        if isinstance(given, dict) and str(given.get("version") or CONFIG_VERSION) != str(CONFIG_VERSION):
            raise BadKeyError("version", f"this Wakeful reads version {CONFIG_VERSION}. Upgrade it, or correct this.")
        return given

    @model_validator(mode="after")
    def _a_device_for_each_room(self) -> Self:
        if self.rooms and self.satellite:
            raise BadKeyError("satellite", "a Wakeful with `rooms` is a hub, and no satellite. Remove one of the two.")
        owners: dict[tuple[str, int], str] = {}
        for name, room in self.rooms.items():
            if room.esphome and (owner := owners.setdefault(split_address(room.esphome), name)) != name:
                raise BadKeyError("rooms", f"{owner!r} and {name!r} name the same device. Correct one `esphome`.")
        return self

    def for_room(self, name: str | None) -> Self:
        """The config as one of its `rooms` sees it.

        Home Assistant then takes requests to come from the area of that name.
        """
        if name is None:
            return self
        home = self.home_assistant and self.home_assistant.model_copy(update={"device": None})
        audio = self.audio.model_copy(update=self.rooms[name].audio_keys)
        return self.model_copy(update={"room": name, "audio": audio, "home_assistant": home})

    def for_all_rooms(self) -> Self:
        """The config for the models that the `rooms` share."""
        return self.model_copy(update={"room": THIS_ROOM}) if self.rooms else self

    @model_validator(mode="before")
    @classmethod
    def _page_from_switch(cls, given: Any) -> Any:
        if not (isinstance(given, dict) and isinstance(switch := given.get("page", {}), bool | None)):
            return given
        return given | {"page": None if switch is False else {}}

    @property
    def path(self) -> Path:
        """The file that was read, or else the one that would be."""
        return self._file.path if self._file else default_path()

    @property
    def folder(self) -> Path:
        return self._file.path.absolute().parent if self._file else Path()

    def error(self, location: Location, message: str) -> ConfigError:
        """An error with a key's file and line, for a fault that shows only once the models or intents are loaded."""
        return self._file.error(location, message) if self._file else ConfigError(message)

    def validate_at(self, location: Location, given: Any, schema: type[Schema]) -> Schema:
        """Checks a section whose keys only a skill knows."""
        try:
            return schema.model_validate(given, context=self.folder)
        except ValidationError as failure:
            raise self.error(*_fault(failure, location)) from None


def _fault(failure: ValidationError, section: Location = ()) -> tuple[Location, str]:
    """Where the first fault is, and its fix. A key that belongs in another section is pointed there."""
    inner, message = first_fault(failure)
    location, cause = (*section, *inner), failure.errors()[0].get("ctx", {}).get("error")
    if isinstance(cause, UnknownKeyError) and not cause.is_misspelled:
        from wakeful.daemon.skills.config_keys import places_for  # only the skills know their keys

        if places := places_for(location):
            message = f"unknown key here. It belongs at {' or '.join(f'`{one}`' for one in places)}."
    return location, message


def default_path() -> Path:
    return platformdirs.user_config_path("wakeful") / "config.yaml"


def config_from_dict(given: Mapping[str, Any]) -> Config:
    """With the keys of the file. Relative paths start at the working folder."""
    try:
        return Config.model_validate(dict(given))
    except ValidationError as failure:
        location, message = _fault(failure)
        raise ConfigError(f"{'.'.join(map(str, location)) or 'The config'}: {message}") from None


def load_config(path: str | Path | None = None) -> Config:
    """Without a path: the user's config if there is one, else the defaults."""
    if path is None and not (default_path().exists() or default_path().is_symlink()):
        return Config()
    return config_in(YamlFile(default_path() if path is None else Path(path)))


def config_in(file: YamlFile) -> Config:
    try:
        config = Config.model_validate(file.content, context=file.path.absolute().parent)
    except ValidationError as failure:
        raise file.error(*_fault(failure)) from None
    config._file = file
    return config
