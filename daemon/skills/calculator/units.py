"""Converts between units with Pint, which is loaded only at the first conversion."""

from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from wakeful.daemon.skills.calculator.arithmetic import NoResultError
from wakeful.models.entities.quantities import TWO_SIZES, Quantity, measures

if TYPE_CHECKING:
    from pint import UnitRegistry

_OTHER_SCALE = {"degree_Celsius": "degree_Fahrenheit", "degree_Fahrenheit": "degree_Celsius"}


@cache
def _registry() -> "UnitRegistry[float]":
    from pint import UnitRegistry

    return UnitRegistry()


def unit_meant(unit: str, other: str, is_imperial: bool, is_weighed: bool = False) -> str:
    """Settles an unclear unit by the other one.

    Beside Celsius, a plain degree is Fahrenheit. Beside a volume, an ounce is fluid unless a cook would weigh it.
    """
    if unit == "degree":
        return _OTHER_SCALE.get(other, unit)
    if unit == "ounce" and measures(other) == "volume" and not is_weighed:
        unit = "fluid_ounce"
    return f"imperial_{unit}" if is_imperial and unit in TWO_SIZES else unit.removeprefix("US_")


def convert(source: Quantity, target: str) -> Fraction | None:
    """The amount in the target unit, or None where the units measure different things."""
    from pint import DimensionalityError

    if (measures(source.unit) == "angle") != (measures(target) == "angle"):  # to Pint, bytes have no dimension either
        return None
    quantity = _registry().Quantity(float(source.amount), source.unit)
    try:
        value = quantity.to(target).magnitude
    except DimensionalityError:
        return None
    if quantity.check("[temperature]"):
        if quantity.to("kelvin").magnitude < -1e-9:
            raise NoResultError("Nothing is colder than absolute zero.")
        value = round(value, 9)  # the offset leaves an error that is not relative to the result
    return Fraction(f"{value:.13g}")
