"""Writes the first days of the feasts of the Chinese, Hebrew, Hindu and Islamic calendars, a feast to a line.

    pip install holidays==0.111 && python scripts/make_lunar_feasts.py

The dates come from the `holidays` package (MIT), which would add 16 MB to an install.
"""

import warnings
from datetime import date, timedelta
from pathlib import Path

import holidays

TABLE = Path(__file__).parent.parent / "models/entities/lunar_feasts.tsv"
YEARS = range(1925, 2101)
# For each feast, a country that keeps it and the package's name for it.
FEASTS = {
    "Chinese New Year": ("CN", "Chinese New Year (Spring Festival)"),
    "Chinese New Year's Eve": ("CN", "Chinese New Year's Eve"),
    "Hanukkah": ("IL", "Hanukkah"),
    "Passover": ("IL", "Pesach"),
    "Rosh Hashanah": ("IL", "Rosh Hashanah"),
    "Yom Kippur": ("IL", "Yom Kippur"),
    "Diwali": ("IN", "Diwali"),
    "Holi": ("IN", "Holi"),
    "Eid al-Adha": ("SA", "Eid al-Adha"),
    "Eid al-Fitr": ("SA", "Eid al-Fitr"),
}


def first_days(country: str, name: str) -> list[date]:
    """The package lists every day of a feast."""
    categories = ("public", "school") if country == "IL" else ("public",)
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # of a year beyond its tables
        listed = holidays.country_holidays(
            country, years=YEARS, observed=False, language="en_US", categories=categories
        )
    days = set(listed.get_named(name, lookup="startswith"))
    return sorted(day for day in days if day - timedelta(1) not in days)


if __name__ == "__main__":
    rows = ((feast, *map(date.isoformat, first_days(*source))) for feast, source in FEASTS.items())
    TABLE.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
