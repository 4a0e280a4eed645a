"""Keeps paused music paused where the user's hooks pause it at each wake and play it after each exchange."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from wakeful.config import ActionConfig, HooksConfig
from wakeful.daemon.skills.media.players import Players
from wakeful.errors import ActionError

_PAUSING = ("Pause", "HassMediaPause")
_STARTING = ("Resume", "PlayMedia", "Next", "Previous", "HassMediaUnpause", "HassMediaNext")


def only_resumes(hook: ActionConfig | None) -> bool:
    """Whether the hook is a command such as `playerctl play`, which does nothing else."""
    command = (hook and hook.run) or [""]
    return Path(command[0]).name in ("playerctl", "mpc") and command[-1] in ("play", "play-pause", "toggle")


class HookGuard:
    def __init__(self, players: Players, hooks: HooksConfig) -> None:
        self._players, self._hooks = players, hooks
        self.is_held = False  # the user has paused the music, and has not started it since

    def notice(self, intent: str | None) -> None:
        if intent in (*_PAUSING, *_STARTING):
            self.is_held = intent in _PAUSING and self._hooks.done is not None

    def _playing(self, pauses: bool) -> bool:
        if self._players.may_exist:
            with suppress(ActionError), self._players.connected(is_local=True) as players:
                playing = [player for player in players if player.status.state == "playing"]
                for player in playing if pauses else ():
                    player.control("pause")
                return bool(playing)
        return False

    def around(self, name: str, run: Callable[[], object]) -> None:
        """A `done` hook that may do more than play has to run, so what it starts is paused again."""
        if self.is_held and name == "wake" and self._playing(pauses=False):
            self.is_held = False  # it was started by hand
        if not (self.is_held and name in ("wake", "done")):
            run()
        elif not only_resumes(getattr(self._hooks, name)):
            is_guarded = name == "done" and not self._playing(pauses=False)
            run()
            if is_guarded:
                self._playing(pauses=True)
