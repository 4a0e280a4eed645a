from wakeful.config import ActionConfig
from wakeful.daemon.actions.checks import check_actions
from wakeful.daemon.actions.runner import ActionRunner, Task, asks_for_tone
from wakeful.daemon.moves import Confirm, Response, Run
from wakeful.daemon.skills.interface import Command, Models, Skill
from wakeful.models.lazy import lazy_property


def _needs_tone(models: Models) -> bool:
    actions = [one for intent, one in models.config.actions.items() if "tone" not in models.slots.get(intent, ())]
    return any(map(asks_for_tone, [*actions, models.config.fallback]))


class ActionsSkill(Skill):
    rank = 0  # the user's own action outranks every other skill
    is_rehearsed = True

    @classmethod
    def check(cls, models: Models) -> None:
        check_actions(models.config, models.slots)

    @classmethod
    def prepare(cls, models: Models) -> None:
        if _needs_tone(models):
            _ = models.tone

    @lazy_property
    def _runner(self) -> ActionRunner:
        models = self.room.models
        return ActionRunner(
            models.config.folder, (lambda text: models.tone.is_liked(text)) if _needs_tone(models) else None
        )

    def _run(self, command: Command, action: ActionConfig) -> Run:
        slots = command.slots if command.intent else {}
        task = Task(command.intent or "fallback", action, slots, command.text, command.free_text)
        return Run(task.intent, lambda _: self._runner.perform(task), lambda: self._runner.rehearse(task))

    def understands(self, command: Command) -> bool:
        """An action that only sets `confirm` or `min_confidence` leaves the work to another skill."""
        action = self.room.config.actions.get(command.intent or "")
        return bool(action and action.does_something)

    def handle(self, command: Command) -> Run | None:
        return self._run(command, self.room.config.actions[str(command.intent)]) if self.understands(command) else None

    def fall_back(self, command: Command) -> Response:
        config = self.room.config
        if not (action := config.actions.get(command.intent) if command.intent else config.fallback):
            return None
        run = self._run(command, action)
        verdict = "act" if command.intent else self.room.guard.decide(command, "fallback")
        return run if verdict == "act" else Confirm("Shall I pass that on?", lambda: run) if verdict == "ask" else None

    def close(self) -> None:
        self._runner.stop()
