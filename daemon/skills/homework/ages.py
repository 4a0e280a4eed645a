"""How old someone is, and when they were born."""

from datetime import date

from dateutil.relativedelta import relativedelta

from wakeful.daemon.wording import Wording

NOT_BORN = "That birth is still to come."


def from_birthday(born: date, on: date, today: date) -> str:
    """Someone who was born on the 29th of February has a birthday on the 28th in other years."""
    if born > on:
        return NOT_BORN
    age = relativedelta(on, born)
    count, unit = (age.years, "year") if age.years else (age.months, "month") if age.months else (age.days, "day")
    length = Wording(f"1 {unit}") if count == 1 else Wording(f"{{count}} {unit}s", count=count)
    return Wording("That's {length} old." if on == today else "That's {length} old on that day.", length=length)


def from_year(born: int, year: int, today: date) -> str:
    if born > year:
        return NOT_BORN
    if year != today.year or born == year:
        return Wording("That's {age} in {year}.", age=year - born, year=year)
    return Wording(
        "That's {age} after this year's birthday, and {less} until then.", age=year - born, less=year - born - 1
    )


def birth_year(age: int, today: date) -> str:
    year = today.year - age
    return Wording(
        "That's {year}, or {earlier} if this year's birthday is still to come.",
        year=year,
        earlier=year - 1,
    )
