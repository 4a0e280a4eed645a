"""The models and files that a config names. Each is loaded when first needed, and shared by all rooms."""

import logging
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from hassil import Intents

from wakeful.config import Config, speech_plugin
from wakeful.daemon.actions.checks import slots_by_intent
from wakeful.daemon.session.languages import chosen_pairs, chosen_voices, own_libraries
from wakeful.daemon.session.policy import policy_of
from wakeful.daemon.session.recordings import RecordingTranscriber
from wakeful.daemon.session.speech_choice import chosen_model
from wakeful.daemon.session.wake_registry import WakeRegistry
from wakeful.daemon.skills.catalog import (
    enabled_skills,
    framed_skills,
    skill_sentences,
    taken_intents,
    withdraw_taken_sentences,
)
from wakeful.daemon.skills.interface import Skill
from wakeful.daemon.system.memory import give_back_memory
from wakeful.errors import InputError, ModelError
from wakeful.models.intents.encoders.embeddings import Embedder, PieceEmbedder, SentenceEmbedder
from wakeful.models.intents.frames.skills import SkillFrames
from wakeful.models.intents.interpretation import Policy
from wakeful.models.intents.learned.matcher import LearnedMatcher
from wakeful.models.intents.learned.tagger import OTHER_LANGUAGES, IntentTagger
from wakeful.models.intents.matcher import IntentMatcher
from wakeful.models.intents.sentences.files import code_of, load_intents
from wakeful.models.intents.sentences.templates import TemplateMatcher
from wakeful.models.languages.interface import language
from wakeful.models.lazy import lazy_property
from wakeful.models.search.beam import BeamOptions
from wakeful.models.speech.engine import SpeechEngine
from wakeful.models.speech.grammar.network import Grammar
from wakeful.models.speech.languages import check_language
from wakeful.models.speech.parakeet.engine import ParakeetEngine
from wakeful.models.speech.parakeet.networks import ParakeetEncoder, Transducer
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
from wakeful.models.weights import MULTILINGUAL_TAGGER

if TYPE_CHECKING:
    from wakeful.models.words.tone import ToneModel


def speech_sources(config: Config) -> list[Source]:
    """What must be downloaded for `speech.model`. A package's engine brings its own files."""
    if config.speech.model == "auto":  # it makes do with Whisper
        return [whisper_source(HEAD_MODEL)]
    if config.speech.model == "parakeet":
        return [CATALOG["parakeet"]]
    return [] if speech_plugin(config.speech.model) else [whisper_source(config.speech.model)]


@cache
def _answers(file: Path) -> Intents:
    return load_intents([file])


class ModelRegistry(WakeRegistry):
    _is_frugal = False

    def __init__(self, config: Config, built_in_intents: bool = True) -> None:
        super().__init__(config)
        self._built_in_intents, self.fetcher = built_in_intents, Fetcher()
        self._grammars: dict[str, Grammar] = {}

    def reloaded(self, config: Config) -> "ModelRegistry":
        """The registry for a changed config. It reads the user's files again, and shares the models that still fit."""
        fresh, old = ModelRegistry(config, self._built_in_intents), self.config
        shared = ["phoneme_model", "_base_encoder", "_base_decoder", "_shipped_head", "verifier", "minilm", "tone"]
        shared += ["talker_model", "multilingual"]
        model = fresh.speech_choice
        if config.speech == old.speech and not config.speech.head and model == vars(self).get("speech_model", model):
            shared += ["speech_model", "recognizer"]
        if model == "parakeet":
            shared.append("_parakeet")
        if config.audio.voice == old.audio.voice:
            shared.append("_piper")
        vars(fresh).update({name: vars(self)[name] for name in shared if name in vars(self)})
        return fresh

    @lazy_property
    def talker_model(self) -> TalkerModel:
        return TalkerModel()

    @lazy_property
    def _parakeet(self) -> tuple[ParakeetEncoder, Transducer]:
        stored = fetch(CATALOG["parakeet"])
        networks = ParakeetEncoder(stored), Transducer(stored)
        give_back_memory()
        return networks

    @lazy_property
    def speech_choice(self) -> str:
        return chosen_model(self.config)

    @lazy_property
    def speech_model(self) -> str:
        """The one in use. Under `auto`, a damaged Parakeet leaves the work to Whisper."""
        if self.config.speech.model == "auto" and self.speech_choice == "parakeet":
            try:
                _ = self._parakeet
            except ModelError as error:
                logging.getLogger(__name__).warning("wakeful: warning: %s Until then, Whisper is in use.", error)
                return HEAD_MODEL
        return self.speech_choice

    @lazy_property
    def recognizer(self) -> SpeechEngine:
        speech = self.config.speech.model_copy(update={"model": self.speech_model})
        if plugin := speech_plugin(speech.model):
            engine: SpeechEngine = plugin.load()()
            return engine
        options = BeamOptions(speech.beam, speech.alpha)
        head = PhonemeHead(speech.head) if speech.head else self._shipped_head
        # A head that hears only the nearest talker would drop a quieter speaker from a transcript.
        free_head, request_head = (head, None) if head.hears_every_talker else (self._shipped_head, head)
        if speech.model == HEAD_MODEL:
            return WhisperEngine(self._base_encoder, self._base_decoder, free_head, options, request_head)
        if speech.model == "parakeet":
            whisper = WhisperEngine(self._base_encoder, self._base_decoder, free_head, options, request_head)
            return ParakeetEngine(whisper, *self._parakeet)
        stored = fetch(whisper_source(speech.model))
        encoder, decoder = SpeechEncoder(stored), WhisperDecoder(stored)
        return WhisperEngine(encoder, decoder, free_head, options, request_head, lambda: self._base_encoder)

    @lazy_property
    def skills(self) -> list[type[Skill]]:
        return enabled_skills(self.config)

    @lazy_property
    def _user_libraries(self) -> list[Intents]:
        return own_libraries(self.config)

    @lazy_property
    def own_libraries(self) -> list[Intents]:
        own = self._user_libraries
        for skill in self.skills if self._built_in_intents else ():
            own = skill.extend_sentences(self.config, own)
        return own

    @lazy_property
    def own_intents(self) -> frozenset[str]:
        return frozenset(name for library in self.own_libraries for name in library.intents)

    @lazy_property
    def libraries(self) -> list[Intents]:
        """The sentences. The user's own come first, and so outrank the skills'."""
        of_skills = skill_sentences(self.skills, *self.config.language.heard) if self._built_in_intents else []
        withdraw_taken_sentences(taken_intents(self.config, self.own_libraries), of_skills)
        return self.own_libraries + of_skills

    @lazy_property
    def _frames(self) -> SkillFrames:
        codes = self.config.language.heard_and_english
        skills = framed_skills(self.skills, codes, bool(self.config.rooms)) if self._built_in_intents else []
        of_skills = self.libraries[len(self.own_libraries) :]
        return SkillFrames(skills, codes, of_skills, taken_intents(self.config, self.own_libraries))

    @lazy_property
    def slots(self) -> dict[str, list[str]]:
        """The slots of each intent.

        A skill with frames may have no sentence for an intent, or none with one of its slots.
        """
        slots = slots_by_intent([*self.libraries, *self.last_resort])
        for skill in framed_skills(self.skills, ()) if self._built_in_intents else ():
            slots |= {name: [*dict.fromkeys([*slots.get(name, ()), *sorted(own)])] for name, own in skill.slots.items()}
        return slots

    @lazy_property
    def last_resort(self) -> list[Intents]:
        _ = self.own_libraries  # a skill may have fetched what both need
        return [one for skill in self.skills if self._built_in_intents for one in skill.last_resort(self.config)]

    def answers_in(self, code: str) -> Intents:
        """Yes and no. They are the English ones where the language has none."""
        file = language(code).answers_file
        return _answers(file) if file.is_file() else self.answers

    @property
    def answers(self) -> Intents:
        return self.answers_in("en")

    @lazy_property
    def answer_matcher(self) -> TemplateMatcher:
        return TemplateMatcher([*map(self.answers_in, self.config.language.heard_and_english)])

    def grammar_in(self, code: str) -> Grammar:
        """The English one where there are no sentences in the language. Speech in that language does not follow it."""
        own = [intents for intents in self.libraries if code_of(intents) == code]
        if not own and code != "en":
            return self.grammar_in("en")
        if code not in self._grammars:
            self._grammars[code] = Grammar(own, code)
        return self._grammars[code]

    @property
    def grammar(self) -> Grammar:
        return self.grammar_in(self.config.language.first_heard)

    def needs_translation(self, code: str) -> bool:
        """Whether a request in the language may be meant for sentences that are only in English."""
        if self.matcher.in_language(code) is self.matcher:
            return code != "en"
        is_english = (code_of(one) == "en" and one.intents for one in self._user_libraries)
        skills = self.skills if self._built_in_intents else []
        return any(is_english) or any(one.sentence_file("en") and not one.sentence_file(code) for one in skills)

    @lazy_property
    def minilm(self) -> SentenceEmbedder:
        return SentenceEmbedder(fetch(CATALOG["minilm"]))

    @lazy_property
    def multilingual(self) -> PieceEmbedder:
        from wakeful.models.intents.encoders.multilingual import MultilingualEmbedder

        return MultilingualEmbedder(fetch(CATALOG["multilingual-minilm"]))

    @lazy_property
    def embedder(self) -> Embedder:
        if not self.config.matching.vectors:
            return self.minilm
        from wakeful.models.words.embedder import AveragingEmbedder

        try:
            return AveragingEmbedder.from_file(self.config.matching.vectors)
        except InputError as error:
            raise self.config.error(("matching", "vectors"), str(error)) from error

    def _learned(self, code: str = "en") -> LearnedMatcher | None:
        frames = self._frames.by_language.get(code)
        if not frames or self.config.matching.vectors or code not in ("en", *OTHER_LANGUAGES):
            return None
        with_actions = {name for name, action in self.config.actions.items() if action.does_something}
        tagger = IntentTagger(self.minilm) if code == "en" else IntentTagger(self.multilingual, MULTILINGUAL_TAGGER)
        return LearnedMatcher(tagger, frames, self.config.matching.threshold, self.own_intents, with_actions)

    @lazy_property
    def tone(self) -> "ToneModel":
        from wakeful.models.words.tone import ToneModel

        return ToneModel(self.minilm)

    @lazy_property
    def matcher(self) -> IntentMatcher:
        matcher = IntentMatcher(
            self.libraries, self.embedder, self.config.matching.threshold, self._learned(), frames=self._frames
        )
        matcher.last_resort = TemplateMatcher(self.last_resort)
        try:
            matcher.others = {code: self._other_matcher(code) for code in self._reworded_languages}
        except ModelError as error:  # an upgrade must not stop a home that has no network
            logging.getLogger(__name__).warning("wakeful: warning: %s Until then, only exact sentences count.", error)
        return matcher

    @property
    def _reworded_languages(self) -> list[str]:
        """The languages other than English that may be reworded.

        The user's own vectors serve every language by themselves.
        """
        codes = dict.fromkeys(map(code_of, self.libraries)) if not self.config.matching.vectors else {}
        return [code for code in codes if code != "en" and language(code).is_readable]

    def _other_matcher(self, code: str) -> IntentMatcher:
        threshold = self.config.matching.threshold
        matcher = IntentMatcher(self.libraries, self.multilingual, threshold, self._learned(code), code, self._frames)
        matcher.last_resort = TemplateMatcher([one for one in self.last_resort if code_of(one) == code])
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

    def compile_rules(self) -> None:
        """The rules for times and names are otherwise compiled on first use, which delays a reply by up to a second."""
        for code in self.config.language.heard:
            self.matcher.understand_in("5", code)

    def check_heard_language(self) -> None:
        """Refuses a language that the speech model lacks. For English it loads no model."""
        for heard in (code for code in self.config.language.heard if code != "en"):
            try:
                check_language(heard, self.recognizer.languages)
            except InputError as error:
                raise self.config.error(("language", "heard"), str(error)) from error

    def transcriber(
        self, language: str | None, grammar: Grammar | None = None, task: str = "transcribe"
    ) -> RecordingTranscriber:
        if language:
            check_language(language, self.recognizer.languages)
        return RecordingTranscriber(
            self.recognizer, self.phoneme_model, language, self.config.language.first_heard, grammar, task
        )
