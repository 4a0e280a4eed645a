"""What one config offers: its models, loaded once for all clients, and their description."""

from importlib.metadata import version
from pathlib import Path
from typing import Any

from wyoming import info
from wyoming.event import Event

from wakeful.config import Config
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.skills.interface import ClientIntents
from wakeful.daemon.skills.served import ServedIntents
from wakeful.daemon.transports.wyoming.evidence import CertainText, RecentReadings
from wakeful.daemon.transports.wyoming.voices import Voices
from wakeful.daemon.transports.wyoming.waking import WakeModels
from wakeful.models.intents.templates import TemplateMatcher

PROGRAM = "wakeful"


def _client_intents(registry: ModelRegistry) -> ClientIntents:
    """Skills do not run here, so one's intent is of use only if the client has a handler for it."""
    own = registry.own_libraries
    offers = (skill.client_intents(registry.config, own, registry.last_resort) for skill in registry.skills)
    return next(filter(None, offers), None) or ServedIntents(own)


class Services:
    def __init__(self, registry: ModelRegistry, offers_intents: bool) -> None:
        """Loads everything, so that no fault and no delay waits for the first request."""
        self.registry, self.config = registry, registry.config
        self.wake = WakeModels(registry.detector)
        self.grammars = {code: registry.grammar_in(code) for code in (*self.config.language.all_heard, "en")}
        registry.check_heard_language()
        self.voices = Voices(self.config)
        self.matcher = registry.matcher if offers_intents else None
        self.policy, self.recent = registry.policy, RecentReadings()
        # What the client is told of a transcript depends on who will find its intent.
        is_served = ServedIntents(registry.own_libraries).knows
        teller = (
            self.recent if offers_intents else CertainText(TemplateMatcher(registry.libraries), self.policy, is_served)
        )
        self.text_for = teller.text_for
        self.client_intents = _client_intents(registry)
        self.description = self._describe()

    @classmethod
    def load(cls, config: Config, offers_intents: bool) -> "Services":
        return cls(ModelRegistry(config), offers_intents)

    def reloaded(self, config: Config) -> "Services":
        return Services(self.registry.reloaded(config), self.matcher is not None)

    @property
    def summary(self) -> str:
        return "wake, speech, voice and intents" if self.matcher else "wake, speech and voice"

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

        program, size = artifact(PROGRAM, "Wakeful"), Path(self.config.speech.model).name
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
            intent=[info.IntentProgram(**program, models=[intent_model])] if self.matcher else [],
        ).event()
