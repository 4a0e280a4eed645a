from dataclasses import replace
from fractions import Fraction

from wakeful.daemon.moves import Need, Outcome, Response
from wakeful.daemon.skills.calculator.skill import equation, with_previous
from wakeful.daemon.skills.calculator.units import unit_meant
from wakeful.daemon.skills.calculator.wording import say_amount, say_fraction
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.skills.kitchen import ovens
from wakeful.daemon.skills.kitchen.amounts import say_for_a_cook, say_measure
from wakeful.daemon.skills.kitchen.measures import STICK, Ingredient, ingredients, is_a_weight, measured
from wakeful.daemon.wording import Listed, Wording, joined
from wakeful.models.entities.quantities import Quantity, measures

_COOKS_UNITS = {"cup", "tablespoon", "teaspoon", STICK}
_SAID_TOGETHER = (("source", "amount", "sticks", "factor", "parts"), ("ingredient", "food"))
_MOST_OF_A_UNIT = 10**6


def _number(command: Command, slot: str) -> Fraction | None:
    value = command.values.get(slot)
    return Fraction(value) if isinstance(value, Fraction | int | float) else None


def _is_for_food(unit: str) -> bool:
    return unit == STICK or measures(unit) in ("mass", "volume")


def _source(command: Command) -> Quantity | None:
    if (sticks := _number(command, "sticks")) is not None:
        return Quantity(sticks, STICK)
    unit = command.value("source", str)
    return Quantity(_number(command, "amount") or Fraction(1), unit) if unit else command.value("source", Quantity)


def _ingredient(command: Command) -> Ingredient | None:
    return ingredients().get(command.value("ingredient", str) or "")


def _factor(command: Command) -> Fraction | None:
    return 1 / parts if (parts := _number(command, "parts")) else _number(command, "factor")


def _target(command: Command, source: Quantity) -> str:
    """Unless one is named, a scaled amount keeps its unit, a weight goes into cups, and the rest into grams."""
    if target := command.value("target", str):
        return target
    if _factor(command) and not command.has("weigh"):
        return source.unit
    return "cup" if is_a_weight(source.unit) else "gram"


def _with_previous(command: Command) -> Command:
    """A follow-up keeps what it does not say anew, but a new amount is not scaled as the last one was."""
    if not command.previous:
        return command
    anew = [name for name in command.values if name not in ("factor", "parts")]
    dropped = {name for group in _SAID_TOGETHER if set(group).intersection(anew) for name in group}
    values = with_previous(command).values
    return replace(command, values={name: values[name] for name in values if name not in dropped or command.has(name)})


class KitchenSkill(Skill):
    rank = 45  # before the calculator, which would convert cups too

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover = Handover(room)

    def understands(self, command: Command) -> bool:
        if not super().understands(command) or self._handover.is_for_home_assistant(command):
            return False
        if command.intent != "ConvertUnits":
            return True
        whole = _with_previous(command)
        source, target = _source(whole), whole.value("target", str)
        if not source or any(map(whole.has, ("ingredient", "food", "factor", "parts"))):
            return bool(source)
        units = {source.unit, target or ("gram" if source.unit == STICK else "")}
        return "" not in units and bool(units & _COOKS_UNITS) and all(map(_is_for_food, units))

    def resolve(self, command: Command) -> Command:
        if command.intent == "ConvertOven" and command.previous:
            kept = {
                name: one for name, one in command.previous.values.items() if name not in ("scale", "in_a_fan_oven")
            }
            return replace(command, values=kept | dict(command.values))
        return _with_previous(command)

    def _say_given(self, command: Command, source: Quantity) -> Wording:
        given, factor = say_measure(source), _factor(command)
        if food := Wording(name) if (name := command.value("ingredient", str)) else command.value("food", str):
            given = Wording("{quantity} of {ingredient}", quantity=given, ingredient=food)
        if not factor:
            return given
        if share := say_fraction(factor):
            return Wording("{a} of {b}", a=share, b=given)
        return Wording("twice {a}", a=given) if factor == 2 else Wording("{a} times {b}", a=say_amount(factor), b=given)

    def _units_meant(self, command: Command, unit: str, target: str) -> tuple[str, str]:
        if STICK in (unit, target):
            return unit, target
        calculator, ingredient = self.room.skills.get("calculator"), _ingredient(command)
        is_imperial = bool(calculator and calculator.settings.imperial)
        is_weighed = command.has("weigh") or (not ingredient.is_liquid if ingredient else command.has("food"))
        return unit_meant(unit, target, is_imperial, is_weighed), unit_meant(target, unit, is_imperial, is_weighed)

    def _convert(self, command: Command, source: Quantity, target: str) -> Outcome:
        scaled = Quantity(source.amount * (_factor(command) or 1), source.unit)
        amount = scaled.amount if source.unit == target else measured(scaled, target, _ingredient(command))
        said, is_exact = say_for_a_cook(amount, target)
        is_estimate = is_a_weight(source.unit) != is_a_weight(target)
        return equation(self._say_given(command, source), said, is_exact and not is_estimate)

    @handles("ConvertUnits", ("expression", "ingredient"))
    def convert(self, command: Command) -> Response:
        source = _source(command)
        assert source
        target = _target(command, source) if _is_for_food(source.unit) else command.value("target", str) or source.unit
        if source.unit != target and not (_is_for_food(source.unit) and _is_for_food(target)):
            return "I can convert food only between weights and volumes."
        if not 0 < source.amount * (1 if (factor := _factor(command)) is None else factor) < _MOST_OF_A_UNIT:
            return "I can't measure that amount."
        unit, target = self._units_meant(command, source.unit, target)
        if is_a_weight(unit) != is_a_weight(target) and STICK not in (unit, target) and not _ingredient(command):
            if not (food := command.value("food", str)):
                return Need("ingredient", "Of which ingredient?")
            unknown = Wording("I don't know what a cup of {food} weighs.", food=food)
            return self._handover.compute(command, lambda: self._handover.unknown(command, unknown))
        given = replace(source, unit=unit)
        return self._handover.compute(command, lambda: self._convert(command, given, target), is_slow=True)

    @handles("ConvertOven")
    def convert_oven(self, command: Command) -> Response:
        """With no scale named, a gas mark is given in both Celsius and Fahrenheit."""
        if (value := _number(command, "gas_mark")) is None:
            value = _number(command, "degrees") or Fraction(0)
        source = "gas" if command.has("gas_mark") else command.value("from_scale", str) or ovens.likely_scale(value)
        wanted = command.value("scale", str)
        if command.has("in_a_fan_oven") and wanted == "gas":  # "which gas mark is 160 in a fan oven"
            source = "fan"
        targets = ["fan"] if command.has("in_a_fan_oven") and source != "fan" else [wanted] if wanted else []
        targets = targets or [scale for scale in ("celsius", "fahrenheit") if scale != source]
        if not (command.has("gas_mark") or command.has("from_scale")) and targets == [source]:
            source = "celsius" if source == "fahrenheit" else "fahrenheit"
        heats = [
            ovens.say_heat(heat, one) for one in targets if (heat := ovens.converted(value, source, one)) is not None
        ]
        if not heats:
            return "Gas marks go from a quarter to 9, which is 110 to 240 degrees Celsius."
        outcome = equation(ovens.say_heat(value, source), joined([Listed(heats)]), is_exact=source == "gas")
        return self._handover.compute(command, lambda: outcome)
