import math
import random
from dataclasses import replace
from fractions import Fraction

from wakeful.daemon.moves import Outcome, Response
from wakeful.daemon.skills.handover import YieldingSkill
from wakeful.daemon.skills.interface import Command, handles
from wakeful.daemon.wording import Listed, Wording

_MOST_AT_ONCE = 20
_USUAL_SIDES, _USUAL_HIGHEST = 6, 100


def _count(command: Command) -> int:
    return (command.value("count", int) or 1) * (command.value("times", int) or 1)


def _range(command: Command) -> range:
    """The whole numbers that the command allows. A user's own sentence may give its bounds as plain slots."""
    said = {name: Fraction(one) for name, one in command.slots.items() if isinstance(one, int | float)}
    highest = math.ceil(said["below"]) - 1 if "below" in said else said.get("highest", _USUAL_HIGHEST)
    lowest, highest = sorted((said.get("lowest", 1), highest))
    return range(math.ceil(lowest), math.floor(highest) + 1)


class GamesSkill(YieldingSkill):
    def resolve(self, command: Command) -> Command:
        """ "Again" does the same as before."""
        if command.previous and not command.values:
            return replace(command, values=command.previous.values, slots=command.previous.slots)
        return command

    def _say(self, command: Command, reply: Wording) -> Response:
        return self._handover.compute(command, lambda: Outcome(reply.as_sentence()))

    @handles("FlipCoin", ("count", "times"))
    def flip_coin(self, command: Command) -> Response:
        if (count := _count(command)) > _MOST_AT_ONCE:
            return Wording("I can do at most {count} at once.", count=_MOST_AT_ONCE)
        sides = [Wording(side) for side in random.choices(("heads", "tails"), k=count)]
        return self._say(command, Wording("{result}.", result=Listed(sides) if count > 1 else sides[0]))

    @handles("RollDice", ("count", "times", "sides"))
    def roll_dice(self, command: Command) -> Response:
        if (count := _count(command)) > _MOST_AT_ONCE:
            return Wording("I can do at most {count} at once.", count=_MOST_AT_ONCE)
        rolls = [random.randint(1, command.value("sides", int) or _USUAL_SIDES) for _ in range(count)]
        if count == 1:
            return self._say(command, Wording("I rolled {number}.", number=rolls[0]))
        return self._say(
            command, Wording("I rolled {numbers}, which makes {sum}.", numbers=Listed(rolls), sum=sum(rolls))
        )

    @handles("PickNumber", ("count", "lowest", "highest", "below"))
    def pick_number(self, command: Command) -> Response:
        """Several numbers all differ, as in a lottery."""
        if (count := _count(command)) > _MOST_AT_ONCE:
            return Wording("I can do at most {count} at once.", count=_MOST_AT_ONCE)
        numbers = _range(command)
        if numbers.stop - numbers.start < count:
            return "There are too few whole numbers in that range."
        picked: set[int] = set()
        while len(picked) < count:
            picked.add(random.randrange(numbers.start, numbers.stop))
        return self._say(command, Wording("I pick {numbers}.", numbers=Listed(sorted(picked))))
