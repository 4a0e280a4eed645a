"""Times, dates, lengths and lists in a language other than English, from CLDR."""

from collections.abc import Sequence

from babel import Locale, dates, lists, units

from wakeful.daemon.wording import CalendarDate, ClockTime, Duration, UnitName

# CLDR has the forms of timetables, such as "09:05". These are the forms of a sentence.
_TIMES = {"de": "H:mm", "fr": "H 'h' mm"}
_WHOLE_HOURS = {"de": "H", "fr": "H 'h'"}
_DATES = {"de": "EEEE, 'der' d. MMMM", "fr": "EEEE d MMMM", "es": "EEEE d 'de' MMMM"}


def listed(parts: Sequence[str], language: str) -> str:
    return lists.format_list(parts, locale=Locale.parse(language))


def unit_name(unit: UnitName, language: str) -> str:
    count = 1 if unit.is_one else 2
    return " ".join(units.format_unit(count, unit.cldr_name, locale=language).replace(str(count), "", 1).split())


def localized(value: Duration | ClockTime | CalendarDate, language: str) -> str:
    locale = Locale.parse(language)
    if isinstance(value, Duration):
        parts = [units.format_unit(amount, f"duration-{unit}", locale=locale) for amount, unit in value.amounts]
        text = listed(parts, language)
    elif isinstance(value, ClockTime):
        text = dates.format_time(
            value.at, (_TIMES if value.at.minute else _WHOLE_HOURS).get(language, "short"), locale=locale
        )
    elif (language, value.at.day) == ("fr", 1):
        text = dates.format_date(value.at, "EEEE '1er' MMMM", locale)
    else:
        text = dates.format_date(value.at, _DATES.get(language, "full"), locale)
    return " ".join(text.split())  # with plain spaces
