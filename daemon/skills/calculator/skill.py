from dataclasses import replace
from fractions import Fraction

from pydantic import Field

from wakeful.daemon.moves import Need, Outcome, Response
from wakeful.daemon.skills.calculator.arithmetic import NoResultError, evaluate
from wakeful.daemon.skills.calculator.units import convert, unit_meant
from wakeful.daemon.skills.calculator.wording import (
    rounded,
    say_expression,
    say_number,
    say_quantity,
    say_result,
    say_unit,
)
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.wording import Wording, capitalized
from wakeful.models.entities.quantities import Quantity
from wakeful.models.entities.sums import Expression, Operation
from wakeful.models.languages.numerals import MOST_DIGITS
from wakeful.yaml_file import Section

_MOST_LETTERS = 50


def equation(given: Wording | str, result: Wording | str, is_exact: bool) -> Outcome:
    pattern = "{sum} is {result}." if is_exact else "{sum} is about {result}."
    return Outcome(Wording(pattern, sum=given, result=result).as_sentence())


def with_previous(command: Command) -> Command:
    """A conversion that follows another keeps whatever it does not say anew."""
    if command.intent != "ConvertUnits" or not command.previous:
        return command
    values = {**command.previous.values, **command.values}
    before = command.previous.value("source", Quantity) or command.previous.value("source", str)
    if before and (amount := command.value("source", Fraction)) is not None:
        values["source"] = Quantity(amount, before.unit if isinstance(before, Quantity) else before)
    return replace(command, values=values)


class CalculatorSkill(Skill):
    is_rehearsed = True

    class Settings(Section):
        imperial: bool = Field(
            default=False, description="Takes a plain pint, quart, gallon or fluid ounce for the British one."
        )

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover = Handover(room)
        self._last_result: Fraction | None = None

    def understands(self, command: Command) -> bool:
        return super().understands(command) and not self._handover.is_for_home_assistant(command)

    def resolve(self, command: Command) -> Command:
        return with_previous(command)

    def _work_out(self, expression: Expression) -> Outcome:
        try:
            value = self._last_result = evaluate(expression)
        except NoResultError as error:
            return Outcome(str(error))
        number = rounded(value)
        result = say_number(number)
        is_a_share = isinstance(expression, Operation) and expression.name == "as percentage"
        said = Wording("{a} percent", a=result) if is_a_share else result
        return equation(say_expression(expression), said, number == value)

    def _with_remainder(self, expression: Expression) -> Outcome:
        """Any sum but a division of whole numbers is worked out as usual."""
        if not (isinstance(expression, Operation) and expression.name in ("divided by", "over", "modulo")):
            return self._work_out(expression)
        try:
            dividend, divisor = map(evaluate, expression.operands)
        except NoResultError as error:
            return Outcome(str(error))
        if dividend < 0 or divisor <= 0 or dividend.denominator * divisor.denominator > 1:
            return self._work_out(expression)
        quotient, rest = divmod(dividend, divisor)
        self._last_result = Fraction(quotient)
        result = (
            Wording("{a}, remainder {b}", a=quotient, b=rest) if rest else Wording("{a}, with no remainder", a=quotient)
        )
        return equation(say_expression(Operation("divided by", expression.operands)), result, is_exact=True)

    @handles("Calculate", ("expression",))
    def calculate(self, command: Command) -> Response:
        operation, last = command.value("expression", Operation), self._last_result
        if (things := command.value("dividend", Fraction)) and (people := command.value("divisor", Fraction)):
            operation = Operation("divided by", (things, people))
        if not operation and command.has("remainder") and command.previous:
            operation = command.previous.value("expression", Operation)
        if not operation or ("last" in operation.names and (last is None or not command.previous)):
            return Need("expression", "What is the sum?")
        if any(number >= 10**MOST_DIGITS for number in operation.numbers()):
            return "That sum is too long for me."
        work_out = self._with_remainder if command.has("remainder") else self._work_out
        return self._handover.compute(command, lambda: work_out(operation.after(last or Fraction(0))))

    def _convert(self, source: Quantity, wanted: str) -> Outcome:
        target = unit_meant(wanted, source.unit, self.settings.imperial)
        unit = unit_meant(source.unit, wanted, self.settings.imperial)
        source = replace(source, unit=unit)
        try:
            value = convert(source, target)
        except NoResultError as error:
            return Outcome(str(error))
        if value is None:
            return Outcome(Wording("I can't convert {a} to {b}.", a=say_unit(source.unit), b=say_unit(target)))
        self._last_result, number = value, rounded(value, 2)
        return equation(say_quantity(source), say_result(number, target), number == value)

    @handles("ConvertUnits", ("expression",))
    def convert_units(self, command: Command) -> Response:
        """The source is a quantity, or a bare unit for one of it."""
        unit, target = command.value("source", str), command.value("target", str)
        if not (source := command.value("source", Quantity) or (unit and Quantity(Fraction(1), unit))):
            return Need("expression", "What shall I convert?")
        if not target:
            return Need("target", "Into which unit?")
        return self._handover.compute(command, lambda: self._convert(source, target), is_slow=True)

    @handles("Spell", ("word",))
    def spell(self, command: Command) -> Response:
        said = command.value("word", str) or ""
        words = [letters for word in said.split() if (letters := [one.upper() for one in word if one.isalnum()])]
        if not words:
            return Need("word", "Which word?")
        if sum(map(len, words)) > _MOST_LETTERS:
            return "That is too long for me to spell."
        reply = Wording(
            "{word} is spelled {letters}.", word=capitalized(said), letters="; ".join(map(", ".join, words))
        )
        return self._handover.compute(command, lambda: Outcome(reply.as_sentence()))
