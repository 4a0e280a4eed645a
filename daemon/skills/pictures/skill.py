from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import TYPE_CHECKING

from wakeful.config import Config
from wakeful.daemon.moves import Need, Outcome, Progress, Response, Run
from wakeful.daemon.skills.interface import Command, Models, Skill, handles
from wakeful.daemon.wording import Listed, Prose, Wording
from wakeful.errors import ConfigError, DeviceError, ModelError
from wakeful.models.languages.words import read_words
from wakeful.models.search.beam import BeamOptions
from wakeful.models.store.cache import StoredModel, location
from wakeful.models.store.catalog import CATALOG
from wakeful.models.store.fetcher import StillFetchingError

if TYPE_CHECKING:
    from wakeful.daemon.skills.pictures.describer import Describer

# In the config's name for a camera, these need not be said.
_GENERIC_WORDS = {"the", "my", "our", "cam", "camera", "kamera", "camara", "telecamera"}


def _words(name: str, code: str) -> list[str]:
    words = [word.text for word in read_words(name, code) if word.text.isalnum()]
    return [word for word in words if word not in _GENERIC_WORDS] or words


@cache
def _describer() -> "Describer":
    from wakeful.daemon.skills.pictures.describer import Describer

    return Describer()


class PicturesSkill(Skill):
    @classmethod
    def check(cls, models: Models) -> None:
        for name in models.config.cameras:
            from wakeful.daemon.pictures.cameras import camera_named

            if not _words(name, models.config.language.first_heard):
                raise models.config.error(("cameras", name), "this name cannot be said. Use words.")
            camera_named(models.config, name)

    @classmethod
    def diagnose(cls, config: Config) -> Iterator[str]:
        """Checks the model for `wakeful doctor`, and takes no picture."""
        if not config.cameras:
            return
        if not (folder := location(CATALOG["smolvlm"])).is_dir():
            yield "The model is fetched at the first request, or by `wakeful models --download`."
        elif not StoredModel(folder).is_intact():
            raise ModelError(f"{folder} is damaged. Run `wakeful models --repair`.")
        yield "Try a camera with `wakeful describe --camera NAME`."

    def situation(self) -> Mapping[str, Sequence[str]]:
        names = [_words(name, self.room.language) for name in self.room.config.cameras]
        return {"cameras": [*map(" ".join, names)], "camera_words": [word for words in names for word in words]}

    def _cameras_meant(self, command: Command) -> list[str]:
        """A "door" may be the front door and the back door, and a "Tür" the "Haustür". No name means any camera."""
        cameras = {name: _words(name, command.language) for name in self.room.config.cameras}
        if (name := str(command.slots.get("camera", ""))) in cameras:
            return [name]
        said = _words(name, command.language)
        meant = [name for name, words in cameras.items() if words == said] or [
            name for name, words in cameras.items() if all(any(word.endswith(one) for word in words) for one in said)
        ]
        nth = int(command.values.get("nth", 0))  # the last is -1
        return [meant[nth - (nth > 0)]] if 0 < abs(nth) <= len(meant) else meant

    def resolve(self, command: Command) -> Command:
        """The slot gets the config's name for the camera."""
        meant = self._cameras_meant(command) if command.slots or command.is_answer else []
        return replace(command, slots={"camera": meant[0]}) if len(meant) == 1 else command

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
