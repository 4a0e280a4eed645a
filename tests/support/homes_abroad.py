"""A typed dialogue in a home with the default skills and one language. It loads no speech or translation model."""

from fakes import FakeClock

from wakeful.config import Config
from wakeful.daemon.moves import Run, Say
from wakeful.daemon.session.dialogue import Dialogue
from wakeful.daemon.session.foreign import Heard
from wakeful.daemon.session.registry import ModelRegistry
from wakeful.daemon.session.replies.translation import Replies
from wakeful.daemon.session.room_skills import RoomSkills


class _NoTranslator:
    def __getattr__(self, name):
        raise AssertionError("a reply has no wording in this language")


class Home:
    def __init__(self, code, clock=None, **config):
        config = Config(language={"heard": code, "reply": code}, **config)
        registry = ModelRegistry(config)
        self._dialogue = Dialogue(RoomSkills(registry, clock or FakeClock()), registry.matcher, registry.answer_matcher)
        self._code, self._replies = code, Replies(config, _NoTranslator())

    def __call__(self, text):
        """All that is said in reply. Work that a skill starts is done at once."""
        output = self._dialogue.hear(Heard(text, self._code))
        for run in [one for one in output if isinstance(one, Run)]:
            output += self._dialogue.report(run, run.perform(lambda _: None))
        return " ".join(self._replies.reply(one.text, one.keep).text for one in output if isinstance(one, Say))
