"""Keeps paused music paused where the user's hooks pause it at each wake and play it after each exchange."""

from contextlib import suppress
from pathlib import Path

from wakeful.config import ActionConfig
from wakeful.daemon.skills.media.players import Players
from wakeful.errors import ActionError

_PAUSING = ("Pause", "HassMediaPause")
_STARTING = ("Resume", "PlayMedia", "Next", "Previous", "HassMediaUnpause", "HassMediaNext")


def only_resumes(hook: ActionConfig | None) -> bool:
    """Whether the hook is a command such as `playerctl play`, which does nothing else."""
    command = (hook and hook.run) or [""]
    return Path(command[0]).name in ("playerctl", "mpc") and command[-1] in ("play", "play-pause", "toggle")


class HookGuard:
    def __init__(self, players: Players) -> None:
        self._players, self._is_held = players, False

    def notice(self, intent: str | None) -> None:
        if intent in (*_PAUSING, *_STARTING):
            self._is_held = intent in _PAUSING

    def allows(self, name: str, hook: ActionConfig) -> bool:
        """It may block, and runs on the hooks' thread just before the hook."""
        if self._is_held and name == "wake" and self._players.may_exist:
            with suppress(ActionError), self._players.connected() as players:
                self._is_held = not any(player.status.state == "playing" for player in players)  # started by hand
        return not (self._is_held and only_resumes(hook))

    def after(self, name: str) -> None:
        """Any other hook must run, since it may do more than play. What it started is paused again."""
        if self._is_held and name == "done" and self._players.may_exist:
            with suppress(ActionError), self._players.connected() as players:
                for player in players:
                    if player.status.state == "playing":
                        player.control("pause")
