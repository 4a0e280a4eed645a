"""Converts between units with Pint, which is loaded only at the first conversion."""

from fractions import Fraction
from functools import cache
from typing import TYPE_CHECKING

from wakeful.daemon.skills.calculator.arithmetic import NoResultError
from wakeful.models.languages.en.quantities import Quantity

if TYPE_CHECKING:
    from pint import UnitRegistry


@cache
def _registry() -> "UnitRegistry[float]":
    from pint import UnitRegistry

    return UnitRegistry()


def convert(source: Quantity, target: str) -> Fraction | None:
    """None where the units measure different things."""
    from pint import DimensionalityError

    # To Pint, angles and bytes both have no dimension.
    if len({unit in ("degree", "radian") for unit in (source.unit, target)}) > 1:
        return None
    try:
        quantity = _registry().Quantity(float(source.amount), source.unit)
        value = quantity.to(target).magnitude
    except DimensionalityError:
        return None
    if quantity.check("[temperature]"):
        if quantity.to("kelvin").magnitude < -1e-9:
            raise NoResultError("Nothing is colder than absolute zero.")
        value = round(value, 9)  # the offset leaves an error that is not relative to the result
    return Fraction(f"{value:.13g}")
