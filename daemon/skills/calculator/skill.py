import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction

from wakeful.daemon.moves import Need, Outcome, Response
from wakeful.daemon.skills.calculator.arithmetic import NoResultError, evaluate
from wakeful.daemon.skills.calculator.units import convert
from wakeful.daemon.skills.calculator.wording import (
    rounded,
    say_amount,
    say_expression,
    say_number,
    say_quantity,
    say_unit,
)
from wakeful.daemon.skills.follow_ups import continuation
from wakeful.daemon.skills.handover import Handover
from wakeful.daemon.skills.interface import Command, RoomContext, Skill, handles
from wakeful.daemon.wording import Wording
from wakeful.models.languages.en.conversions import Conversion, as_meant, read_conversion
from wakeful.models.languages.en.exact_numbers import read_number, split_words
from wakeful.models.languages.en.quantities import Quantity
from wakeful.models.languages.en.sums import Operation, is_too_long, read_sum
from wakeful.yaml_file import Section

_MOST_LETTERS = 50
_MOST_OPENING_WORDS = 12
_SPELLED = re.compile(
    r"(?i)\b(?:spell(?: out)?|spelling (?:of|for))(?: the (?:word|name))? (.+)|\bis (.+) spel(?:t|led)"
)
_NO_WORD = re.compile(r"(?i)it|that|this|something|(?:a|this|that) word|")


def _without_openings(text: str) -> Iterator[str]:
    """The text, and then the text less each further word before its first number."""
    words = text.split()
    for at, word in enumerate(words[:_MOST_OPENING_WORDS]):
        yield " ".join(words[at:])
        if re.search(r"\d", word) or read_number(split_words(word)):
            return


class CalculatorSkill(Skill):
    class Settings(Section):
        imperial: bool = False  # a plain pint, quart, gallon or fluid ounce is the British one

    def __init__(self, room: RoomContext) -> None:
        super().__init__(room)
        self._handover = Handover(room)
        self._last_result: Fraction | None = None
        self._last_conversion: tuple[Quantity, str] | None = None

    def understands(self, command: Command) -> bool:
        return super().understands(command) and not self._handover.is_for_home_assistant(command)

    def _conversion_in(self, text: str) -> Conversion | None:
        found = read_conversion(text, self.settings.imperial)
        return found if found and not found.has_other_words else None

    def _work_out(self, expression: Operation) -> Outcome:
        try:
            value = self._last_result = evaluate(expression)
        except NoResultError as error:
            return Outcome(str(error))
        number = rounded(value)
        result = say_number(number)
        result = Wording("{a} percent", a=result) if expression.name == "as percentage" else result
        pattern = "{sum} is {result}." if number == value else "{sum} is about {result}."
        return Outcome(Wording(pattern, sum=say_expression(expression), result=result).as_sentence())

    def _convert(self, source: Quantity, target: str) -> Outcome:
        source, target = as_meant(source, target, self.settings.imperial)
        try:
            value = convert(source, target)
        except NoResultError as error:
            return Outcome(str(error))
        if value is None:
            return Outcome(Wording("I can't convert {a} to {b}.", a=say_unit(source.unit), b=say_unit(target)))
        self._last_result, self._last_conversion, number = value, (source, target), rounded(value, 2)
        pattern = "{sum} is {result}." if number == value else "{sum} is about {result}."
        given, result = say_quantity(say_amount(source.amount), source.unit), say_quantity(say_number(number), target)
        return Outcome(Wording(pattern, sum=given, result=result).as_sentence())

    @handles("Calculate", ("expression",))
    @handles("ConvertUnits", ("expression",))
    def calculate(self, command: Command) -> Response:
        """The whole request goes first, since a slot's words may be only a part of the sum."""
        if is_too_long(command.english):
            return "That sum is too long for me."
        said = command.english_slot("expression")
        for text in filter(None, (*_without_openings(command.english), said)):
            if expression := read_sum(text, self._last_result):
                return self._handover.compute(command, lambda: self._work_out(expression))
        conversions = [one for text in (said, command.english) if (one := self._conversion_in(text)) and one.source]
        for found in conversions:
            if (source := found.source) and (target := found.target):
                return self._handover.compute(command, lambda: self._convert(source, target), is_slow=True)
        if conversions:
            return Need("expression", "Into which unit?")
        return Need("expression", "What shall I convert?" if command.intent == "ConvertUnits" else "What is the sum?")

    @handles("Spell", ("word",))
    def spell(self, command: Command) -> Response:
        found = _SPELLED.search(command.english)
        said = str(command.slots.get("word") or (found and command.own_words(found[1] or found[2])) or "")
        said = re.sub(r"(?i)^the (?:word|name) | for me$", "", unicodedata.normalize("NFC", said).strip(" .,!?\"'“”‘’"))
        words = [letters for word in said.split() if (letters := [one.upper() for one in word if one.isalnum()])]
        if _NO_WORD.fullmatch(said) or not words:
            return Need("word", "Which word?")
        if sum(map(len, words)) > _MOST_LETTERS:
            return "That is too long for me to spell."
        reply = Wording("{word} is spelled {letters}.", word=said, letters="; ".join(map(", ".join, words)))
        return self._handover.compute(command, lambda: Outcome(reply.as_sentence()))

    def _next_conversion(self, words: str) -> str | None:
        """The whole conversion for "and in miles?" or "what about 400?"."""
        if not self._last_conversion:
            return None
        (source, target), found, tokens = self._last_conversion, self._conversion_in(words), split_words(words)
        number = read_number(tokens, int(tokens[:1] in (["minus"], ["-"])))
        if number and number[1] == len(tokens):
            return f"{words} {say_unit(source.unit)} in {say_unit(target)}"
        if found and not found.source and found.target:
            amount = str(say_amount(source.amount)).replace(" over ", "/")
            return f"{amount} {say_unit(source.unit)} in {say_unit(found.target)}"
        return f"{words} in {say_unit(target)}" if found and not found.target else None

    def follow_up(self, last: Command, text: str) -> Command | None:
        words = continuation(text)
        if last.intent == "Spell":
            is_word = words and words.isalpha() and not self.room.models.matcher.exact(words)
            return Command(text, "Spell", {"word": words}) if is_word else None
        if self._last_result is not None and read_sum(words or text, self._last_result):
            return Command(text, "Calculate", {"expression": (words or text).strip(" .?")})
        is_short_form = words or re.match(r"(?i)(?:in|what(?:'s| is) that in|how many .* is that)\b", text)
        whole = (
            self._next_conversion(words or text.strip(" .?"))
            if is_short_form and last.intent == "ConvertUnits"
            else None
        )
        return Command(text, "ConvertUnits", {"expression": whole}) if whole else None
