"""The models and files that a config names. Each is loaded when first needed, and shared by all rooms."""

from typing import TYPE_CHECKING

from hassil import Intents

from wakeful.config import Config, speech_plugin
from wakeful.daemon.actions.checks import slots_by_intent
from wakeful.daemon.session.languages import chosen_pairs, chosen_voices, own_libraries
from wakeful.daemon.session.policy import policy_of
from wakeful.daemon.session.recordings import Transcriber
from wakeful.daemon.skills.catalog import enabled_skills, skill_sentences, withdraw_taken_sentences
from wakeful.daemon.skills.interface import Skill
from wakeful.daemon.system.memory import give_back_memory
from wakeful.errors import InputError
from wakeful.models.frontend.frames import PhonemeModel
from wakeful.models.intents.embeddings import Embedder, SentenceEmbedder
from wakeful.models.intents.files import load_intents
from wakeful.models.intents.interpretation import Policy
from wakeful.models.intents.learned import LearnedMatcher
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.tagger import IntentTagger
from wakeful.models.intents.templates import TemplateMatcher
from wakeful.models.languages.interface import language
from wakeful.models.lazy import lazy_property
from wakeful.models.search.beam import BeamOptions
from wakeful.models.speech.engine import SpeechEngine
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.speech.talker import TalkerModel
from wakeful.models.speech.whisper.decoder import WhisperDecoder
from wakeful.models.speech.whisper.encoder import SpeechEncoder, whisper_source
from wakeful.models.speech.whisper.head import HEAD_MODEL, PhonemeHead
from wakeful.models.speech.whisper.recognizer import WhisperEngine
from wakeful.models.store.cache import fetch
from wakeful.models.store.catalog import CATALOG, Source
from wakeful.models.store.fetcher import Fetcher
from wakeful.models.translate.translator import Translator
from wakeful.models.voice.piper import PiperVoice
from wakeful.models.voice.speaking import Voice
from wakeful.models.wake.detector import WakeDetector
from wakeful.models.wake.phrases import DEFAULT_PHRASE, Phrase, find_model, shipped_model, trained_phrase, typed_phrase
from wakeful.models.wake.verifier import Verifier
from wakeful.models.wake.weakness import weakness

if TYPE_CHECKING:
    from wakeful.models.words.tone import ToneModel


def speech_sources(config: Config) -> list[Source]:
    """What must be downloaded for `speech.model`. A package's engine brings its own files."""
    return [] if speech_plugin(config.speech.model) else [whisper_source(config.speech.model)]


class ModelRegistry:
    def __init__(self, config: Config, built_in_intents: bool = True) -> None:
        self.config, self._built_in_intents = config, built_in_intents
        self.fetcher = Fetcher()

    def reloaded(self, config: Config) -> "ModelRegistry":
        """The registry for a changed config. It reads the user's files again, and shares the models that still fit."""
        fresh, old = ModelRegistry(config, self._built_in_intents), self.config
        shared = ["phoneme_model", "_base_encoder", "_base_decoder", "_shipped_head", "verifier", "minilm", "tone"]
        shared.append("talker_model")
        if config.speech == old.speech and not config.speech.head:
            shared.append("recognizer")
        if config.audio.voice == old.audio.voice:
            shared.append("_piper")
        vars(fresh).update({name: vars(self)[name] for name in shared if name in vars(self)})
        return fresh

    @lazy_property
    def phoneme_model(self) -> PhonemeModel:
        return PhonemeModel()

    @lazy_property
    def talker_model(self) -> TalkerModel:
        return TalkerModel()

    @lazy_property
    def _base_encoder(self) -> SpeechEncoder:
        return SpeechEncoder(fetch(whisper_source(HEAD_MODEL)))

    @lazy_property
    def _base_decoder(self) -> WhisperDecoder:
        return WhisperDecoder(fetch(whisper_source(HEAD_MODEL)))

    @lazy_property
    def _shipped_head(self) -> PhonemeHead:
        return PhonemeHead()

    @lazy_property
    def verifier(self) -> Verifier:
        """Always with the shipped head, for which the wake scores are calibrated."""
        return Verifier(self._base_encoder, self._shipped_head, self._base_decoder)

    @lazy_property
    def phrases(self) -> list[Phrase]:
        wake, phrases = self.config.wake, []
        if wake.phrases is None and not wake.models:
            return [trained_phrase(DEFAULT_PHRASE, wake.sensitivity)]
        for index, entry in enumerate(wake.phrases or []):
            sensitivity = wake.sensitivity if entry.sensitivity is None else entry.sensitivity
            try:
                if not entry.sounds and (model := shipped_model(entry.text)):
                    phrases.append(trained_phrase(model, sensitivity))
                else:
                    phrases.append(typed_phrase(entry.text, entry.sounds, sensitivity))
            except InputError as error:
                raise self.config.error(("wake", "phrases", index), str(error)) from error
        for model in wake.models:
            phrases.append(trained_phrase(find_model(model), wake.sensitivity))
        if not phrases:
            raise self.config.error(("wake", "phrases"), "nothing would wake it. Add a phrase or a model.")
        return phrases

    def phrase_warnings(self) -> list[str]:
        return [warning for phrase in self.phrases if (warning := weakness(phrase, self._base_decoder))]

    @lazy_property
    def detector(self) -> WakeDetector:
        return WakeDetector(self.phrases, self.phoneme_model, self.verifier)

    @lazy_property
    def recognizer(self) -> SpeechEngine:
        speech = self.config.speech
        if plugin := speech_plugin(speech.model):
            engine: SpeechEngine = plugin.load()()
            return engine
        options = BeamOptions(speech.beam, speech.alpha)
        if speech.model != HEAD_MODEL:
            stored = fetch(whisper_source(speech.model))
            return WhisperEngine(SpeechEncoder(stored), WhisperDecoder(stored), None, options)
        head = PhonemeHead(speech.head) if speech.head else self._shipped_head
        if not head.hears_every_talker:  # it would drop a quieter speaker from a transcript
            return WhisperEngine(self._base_encoder, self._base_decoder, self._shipped_head, options, head)
        return WhisperEngine(self._base_encoder, self._base_decoder, head, options)

    @lazy_property
    def skills(self) -> list[type[Skill]]:
        return enabled_skills(self.config)

    @lazy_property
    def own_libraries(self) -> list[Intents]:
        own = own_libraries(self.config)
        for skill in self.skills if self._built_in_intents else ():
            own = skill.extend_sentences(self.config, own)
        return own

    @lazy_property
    def own_intents(self) -> frozenset[str]:
        return frozenset(name for library in self.own_libraries for name in library.intents)

    @lazy_property
    def libraries(self) -> list[Intents]:
        """The sentences. The user's own come first, and so outrank the skills'."""
        of_skills = skill_sentences(self.skills, self.config.language.heard) if self._built_in_intents else []
        withdraw_taken_sentences(self.config, self.own_libraries, of_skills)
        return self.own_libraries + of_skills

    @lazy_property
    def slots(self) -> dict[str, list[str]]:
        return slots_by_intent([*self.libraries, *self.last_resort])

    @lazy_property
    def last_resort(self) -> list[Intents]:
        _ = self.own_libraries  # a skill may have fetched what both need
        return [one for skill in self.skills if self._built_in_intents for one in skill.last_resort(self.config)]

    @lazy_property
    def answers(self) -> Intents:
        return load_intents([language("en").answers_file])

    @lazy_property
    def grammar(self) -> Grammar:
        return Grammar([intents for intents in self.libraries if intents.language.startswith("en")])

    @lazy_property
    def minilm(self) -> SentenceEmbedder:
        return SentenceEmbedder(fetch(CATALOG["minilm"]))

    @lazy_property
    def embedder(self) -> Embedder:
        if not self.config.matching.vectors:
            return self.minilm
        from wakeful.models.words.embedder import AveragingEmbedder

        try:
            return AveragingEmbedder.from_file(self.config.matching.vectors)
        except InputError as error:
            raise self.config.error(("matching", "vectors"), str(error)) from error

    def _learned(self) -> LearnedMatcher | None:
        """It gives no intent that has the user's own sentences or action, which may need other slots."""
        if not self._built_in_intents or self.config.matching.vectors:
            return None
        own = self.own_intents | {name for name, action in self.config.actions.items() if action.does_something}
        served = {name: slots for one in self.skills for name, slots in one.intents().items() if name not in own}
        return LearnedMatcher(IntentTagger(self.minilm), served, self.config.matching.threshold, self.own_intents)

    @lazy_property
    def tone(self) -> "ToneModel":
        from wakeful.models.words.tone import ToneModel

        return ToneModel(self.minilm)

    @lazy_property
    def matcher(self) -> IntentMatcher:
        matcher = IntentMatcher(self.libraries, self.embedder, self.config.matching.threshold, self._learned())
        matcher.last_resort = TemplateMatcher(self.last_resort)
        return matcher

    @lazy_property
    def policy(self) -> Policy:
        return policy_of(self.config)

    @lazy_property
    def translator(self) -> Translator:
        return Translator(chosen_pairs(self.config), self.fetcher, give_back_memory)

    @lazy_property
    def _piper(self) -> PiperVoice:
        return PiperVoice(self.config.audio.voice)

    @lazy_property
    def voice(self) -> Voice:
        return Voice(self._piper, chosen_voices(self.config), self.fetcher)

    def _check_language(self, language: str) -> None:
        if language not in (known := self.recognizer.languages):
            raise InputError(f"The speech model does not know the language {language!r}. Use one of: {' '.join(known)}")

    def check_heard_language(self) -> None:
        """For English it loads no model."""
        if (heard := self.config.language.heard) != "en":
            try:
                self._check_language(heard)
            except InputError as error:
                raise self.config.error(("language", "heard"), str(error)) from error

    def transcriber(
        self, language: str | None, grammar: Grammar | None = None, task: str = "transcribe"
    ) -> Transcriber:
        if language:
            self._check_language(language)
        return Transcriber(self.recognizer, self.phoneme_model, language, self.config.language.heard, grammar, task)
