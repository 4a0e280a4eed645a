"""What one config offers: its models, loaded once for all clients, and their description."""

from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from wyoming import info
from wyoming.event import Event

from wakeful.config import Config
from wakeful.daemon.actions.checks import check_confirms
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.skills.guard import Guard
from wakeful.daemon.transports.wyoming.evidence import Transcripts
from wakeful.daemon.transports.wyoming.recognition import Recognition
from wakeful.daemon.transports.wyoming.voices import Voices
from wakeful.daemon.transports.wyoming.waking import WakeModels
from wakeful.models.intents.sentences.files import code_of
from wakeful.models.speech.grammar.network import Grammar

PROGRAM = "wakeful"


def _check_confirms(config: Config, registry: ModelRegistry, offers_intents: bool) -> None:
    check_confirms(config, registry.slots, has_home=bool(config.home_assistant))
    for intent in (name for name, action in config.actions.items() if action.confirm and not offers_intents):
        fix = "Start it with --offer-intents, and choose Wakeful as the conversation agent."
        raise config.error(("actions", intent, "confirm"), f"`wakeful serve` cannot ask this question. {fix}")


def _grammar_with_answers(registry: ModelRegistry, code: str) -> Grammar:
    """A client does not say that speech answers a question, and a yes that is no sentence is never clear enough."""
    own = [one for one in (*registry.libraries, registry.answers_in(code)) if code_of(one) == code]
    return Grammar(own, code) if len(own) > 1 else registry.grammar_in(code)


class Services:
    def __init__(self, registry: ModelRegistry, offers_intents: bool) -> None:
        """Loads everything, so that no fault and no delay waits for the first request."""
        self.registry, self.config = registry, registry.config
        _check_confirms(self.config, registry, offers_intents)
        self.wake = WakeModels(registry.detector)
        grammar_in = partial(_grammar_with_answers, registry) if offers_intents else registry.grammar_in
        self.grammars = {code: grammar_in(code) for code in {*self.config.language.heard, "en"}}
        registry.check_heard_language()
        registry.compile_rules()
        self.voices = Voices(self.config)
        guard = Guard(registry)
        transcripts = Transcripts(registry, guard, offers_intents)
        self.text_for = transcripts.text_for
        self.recognition = Recognition(registry, guard, transcripts) if offers_intents else None
        self.description = self._describe()

    @classmethod
    def load(cls, config: Config, offers_intents: bool) -> "Services":
        return cls(ModelRegistry(config), offers_intents)

    def reloaded(self, config: Config) -> "Services":
        return Services(self.registry.reloaded(config), self.recognition is not None)

    @property
    def summary(self) -> str:
        return "wake, speech, voice and intents" if self.recognition else "wake, speech and voice"

    def _describe(self) -> Event:
        release = version("wakeful")

        def artifact(name: str, description: str, maker: str = "Wakeful", url: str = "") -> dict[str, Any]:
            made = info.Attribution(maker, url)
            return {
                "name": name,
                "attribution": made,
                "installed": True,
                "description": description,
                "version": release,
            }

        program, size = artifact(PROGRAM, "Wakeful"), Path(self.registry.speech_model).name
        wake_models = [
            info.WakeModel(**artifact(name, phrase.text), languages=[phrase.language], phrase=phrase.text)
            for name, phrase in self.wake.phrases.items()
        ]
        engine = self.registry.recognizer
        about_engine = artifact(size, f"{engine.name} {size}", engine.maker, engine.url)
        speech_model = info.AsrModel(**about_engine, languages=list(engine.languages))
        voices = [
            info.TtsVoice(
                **artifact(name, name),
                languages=[offer.language],
                speakers=[*map(info.TtsVoiceSpeaker, offer.speakers)] or None,
            )
            for name, offer in self.voices.offers.items()
        ]
        languages = sorted({intents.language for intents in self.registry.libraries})
        intent_model = info.IntentModel(**artifact("sentences", "Your sentences, and rewordings"), languages=languages)
        return info.Info(
            wake=[info.WakeProgram(**program, models=wake_models)],
            asr=[
                # The models ignore level and were trained in noise.
                info.AsrProgram(
                    **program,
                    models=[speech_model],
                    supports_transcript_streaming=True,
                    prefers_auto_gain_enabled=False,
                    prefers_noise_reduction_enabled=False,
                )
            ],
            tts=[info.TtsProgram(**program, voices=voices, supports_synthesize_streaming=True)],
            intent=[info.IntentProgram(**program, models=[intent_model])] if self.recognition else [],
        ).event()
