import re
from collections.abc import Iterator
from functools import cache, partial
from typing import TYPE_CHECKING

from hassil import Intents
from hassil.intents import TextSlotList

from wakeful.config import Config
from wakeful.daemon.moves import Need, Outcome, Progress, Response, Run
from wakeful.daemon.skills.interface import Command, Models, Skill, handles
from wakeful.daemon.wording import Listed, Prose, Wording
from wakeful.errors import ConfigError, DeviceError, ModelError
from wakeful.models.intents.files import load_intents
from wakeful.models.search.beam import BeamOptions
from wakeful.models.store.cache import StoredModel, location
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.fetcher import StillFetchingError

if TYPE_CHECKING:
    from wakeful.daemon.skills.pictures.describer import Describer

_SMALL_WORDS = {"the", "my", "our", "camera", "one", "please"}


def _words(name: str) -> list[str]:
    words = re.findall(r"[^\W_]+(?:'[^\W_]+)*", name.casefold().replace("’", "'"))
    return [word for word in words if word not in _SMALL_WORDS] or words


@cache
def _describer() -> "Describer":
    from wakeful.daemon.skills.pictures.describer import Describer

    return Describer()


class PicturesSkill(Skill):
    has_own_word_lists = True

    @classmethod
    def extend_sentences(cls, config: Config, own: list[Intents]) -> list[Intents]:
        """The same sentences again, with the cameras' names."""
        languages = dict.fromkeys([*config.language.all_heard, "en"]) if config.cameras else {}
        libraries = [load_intents([file]) for file in map(cls.sentence_file, languages) if file]
        names = [(" ".join(_words(name)), name) for name in config.cameras]
        for library in libraries:
            library.slot_lists["camera"] = TextSlotList.from_tuples(names, allow_template=False, name="camera")
        return own + libraries

    @classmethod
    def check(cls, models: Models) -> None:
        for name in models.config.cameras:
            from wakeful.daemon.pictures.cameras import camera_named

            if not _words(name):
                raise models.config.error(("cameras", name), "this name cannot be said. Use words.")
            camera_named(models.config, name)

    @classmethod
    def diagnose(cls, config: Config) -> Iterator[str]:
        """It takes no picture."""
        if not config.cameras:
            return
        if not (folder := location(CATALOG["smolvlm"])).is_dir():
            yield "The model is fetched at the first request, or by `wakeful models --download`."
        elif not StoredModel(folder).is_intact():
            raise ModelError(f"{folder} is damaged. Run `wakeful models --repair`.")
        yield "Try a camera with `wakeful describe --camera NAME`."

    def _cameras_meant(self, command: Command) -> list[str]:
        """The words "the door" may mean the front door and the back door. No name at all means any camera."""
        cameras, said = self.room.config.cameras, set(_words(str(command.slots.get("camera", ""))))
        same = [name for name in cameras if set(_words(name)) == said]
        return same or [name for name in cameras if said <= set(_words(name))]

    @handles("Describe", slots=["camera"])
    def describe(self, command: Command) -> Response:
        if not (cameras := self.room.config.cameras):
            return Wording("I have no camera yet. Add one under cameras in my config file.")
        if not (meant := self._cameras_meant(command)):
            name = command.slots["camera"]
            return Wording("I have no camera called {name}. I have {names}.", name=name, names=Listed([*cameras]))
        if len(meant) > 1:
            return Need("camera", Wording("I have {names}. Which camera?", names=Listed(meant)))
        return Run("Describe", partial(self._look, meant[0]))

    def _look(self, name: str, progress: Progress) -> Outcome:
        from wakeful.daemon.pictures.cameras import camera_named
        from wakeful.daemon.skills.pictures.describer import CancelledError

        config, describer = self.room.config, _describer()
        options = BeamOptions(config.speech.beam, config.speech.alpha)
        try:
            model, camera = self.room.models.fetcher.get(CATALOG["smolvlm"]), camera_named(config, name)
            if not describer.is_loaded:
                progress.say(Wording("Let me look."))
            return Outcome(Prose(describer.describe(model.folder, camera, options, progress.is_cancelled)))
        except CancelledError:
            return Outcome(None)
        except StillFetchingError as error:
            return Outcome("I'm downloading the model for pictures. Ask me again in a few minutes.", str(error))
        except (ConfigError, DeviceError) as error:
            return Outcome("Sorry, I get no picture from that camera.", str(error))
        except ModelError as error:
            return Outcome("Sorry, I can't describe pictures right now.", str(error))

    def close(self) -> None:
        if self.room.config.cameras:
            _describer().close()
