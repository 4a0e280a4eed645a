from collections.abc import Callable
from datetime import date

from wakeful.daemon.moves import Need, Outcome, Response
from wakeful.daemon.skills.handover import YieldingSkill
from wakeful.daemon.skills.homework import ages
from wakeful.daemon.skills.homework.capitals import capital_of, ruled_from
from wakeful.daemon.skills.homework.dictionary import Entry, look_up, nearest
from wakeful.daemon.skills.interface import Command, handles
from wakeful.daemon.wording import Listed, Prose, Wording, capitalized, joined
from wakeful.models.entities.dates import NO_SUCH_DAY, Days
from wakeful.models.entities.places import Place


def _defined(entry: Entry, is_a_thing: bool) -> Wording:
    first, *others = [sense for sense in entry.senses if sense.is_noun or not is_a_thing] or entry.senses
    meaning = Wording("{word} means: {meaning}.", word=capitalized(entry.word), meaning=Prose(first.definition))
    return joined(
        [meaning, *(Wording("It can also mean: {meaning}.", meaning=Prose(one.definition)) for one in others)]
    )


def _synonyms(entry: Entry) -> Wording | None:
    pattern = "Other words for {word} are {others}." if entry.synonyms[1:] else "Another word for {word} is {others}."
    return Wording(pattern, word=entry.word, others=Listed(entry.synonyms)) if entry.synonyms else None


def _opposite(entry: Entry) -> Wording | None:
    return (
        Wording("The opposite of {word} is {other}.", word=entry.word, other=entry.opposite) if entry.opposite else None
    )


class HomeworkSkill(YieldingSkill):
    def resolve(self, command: Command) -> Command:
        """ "What is …" asks for a definition only if the rest is one of the dictionary's nouns."""
        if command.has("thing"):
            entry = look_up(command.value("word", str) or "")
            if not (entry and entry.names_a_thing(has_an_article=command.has("counted"))):
                return Command(command.text, language=command.language)
        return command

    def _about_a_word(self, command: Command, say: Callable[[Entry], Wording | None], lacking: str) -> Response:
        """With no word of its own, it asks about that of the request before, as "what does it mean" does."""
        word = command.value("word", str) or (command.previous and command.previous.value("word", str))
        if not word:
            return Need("word", "Which word?")

        def answer() -> Outcome:
            if not (entry := look_up(word)):
                unknown, near = Wording("I don't know the word {word}.", word=word), nearest(word)
                return self._handover.unknown(command, joined([unknown, *filter(None, [near and say(near)])]))
            reply = say(entry)
            return Outcome(reply) if reply else self._handover.unknown(command, Wording(lacking, word=word))

        return self._handover.compute(command, answer, is_slow=True)

    @handles("DefineWord", ("word",))
    def define(self, command: Command) -> Response:
        return self._about_a_word(command, lambda entry: _defined(entry, command.has("thing")), "")

    @handles("GetSynonyms", ("word",))
    def synonyms(self, command: Command) -> Response:
        return self._about_a_word(command, _synonyms, "I know no other word for {word}.")

    @handles("GetOpposite", ("word",))
    def opposite(self, command: Command) -> Response:
        return self._about_a_word(command, _opposite, "I know no opposite of {word}.")

    def _capital(self, command: Command) -> Outcome:
        """A name that a country and a state share, such as Georgia, gets both answers."""
        reply = self.room.reply_language
        places: tuple[Place, ...] = command.value("place", tuple) or ()
        name = places[0].name if places else command.value("place", str)
        found: dict[str, Place] = {}
        for one in (one for one in places if one.state or not command.has("state")):
            if capital := capital_of(one, command.language, reply):
                found.setdefault(capital, one)
        if not found:
            return self._handover.unknown(command, Wording("I know no capital of {place}.", place=name))
        first, *others = found
        name = found[first].name.removeprefix("The ")
        has_article = command.has("article") or name != found[first].name
        pattern = "The capital of the {place} is {city}." if has_article else "The capital of {place} is {city}."
        states = (Wording("That of the state is {city}.", city=city) for city in others if found[city].state)
        return Outcome(joined([Wording(pattern, place=name, city=first), *states]))

    @handles("GetCapital", ("place",))
    def capital(self, command: Command) -> Response:
        return self._handover.compute(command, lambda: self._capital(command), is_slow=True)

    def _country(self, command: Command) -> Outcome:
        towns: tuple[Place, ...] = command.value("city", tuple) or ()
        for town in towns:
            if region := ruled_from(town, self.room.reply_language):
                return Outcome(Wording("{city} is the capital of {place}.", city=town.name, place=region))
        name = towns[0].name if towns else command.value("city", str)
        return self._handover.unknown(command, Wording("I don't know {city} as a capital.", city=name))

    @handles("GetCountryOfCapital", ("city",))
    def country(self, command: Command) -> Response:
        return self._handover.compute(command, lambda: self._country(command), is_slow=True)

    def _age(self, command: Command, today: date) -> str:
        born, on = command.value("born", Days), command.value("on", Days)
        if NO_SUCH_DAY in (born, on):
            return "There is no such date."
        if age := command.value("age", int):
            return ages.birth_year(age, today)
        year = command.value("in_year", int) or (on.first.year if on else today.year)
        if born and born.earlier:  # the words fit a day in any year
            return "For that I need the year of birth too."
        if born and not command.has("in_year"):
            day = on.first if on else today
            # A month of birth tells the age too, except during that month.
            if born.first == born.last or born.first.month == born.last.month != day.month:
                return ages.from_birthday(born.first, day, today)
        return ages.from_year(born.first.year if born else command.value("born", int) or year, year, today)

    @handles("GetAge", ("born",))
    def age(self, command: Command) -> Response:
        return self._handover.compute(command, lambda: Outcome(self._age(command, self.room.clock.now().date())))
