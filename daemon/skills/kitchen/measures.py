"""Weighs and measures ingredients. A cup is the US one of 237 ml, with 16 tablespoons of 3 teaspoons."""

import csv
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path

from wakeful.daemon.skills.calculator.units import convert
from wakeful.models.entities.quantities import Quantity, measures

STICK = "stick"  # of butter
_STICK_SIZES = {True: Quantity(Fraction(1, 4), "pound"), False: Quantity(Fraction(1, 2), "cup")}  # weighed or not


@dataclass(frozen=True)
class Ingredient:
    cup_g: Fraction
    is_liquid: bool


@cache
def ingredients() -> dict[str, Ingredient]:
    """From the USDA's National Nutrient Database for Standard Reference, release 28. Each row names its entry there."""
    with Path(__file__).with_name("ingredients.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return {row["name"]: Ingredient(Fraction(row["cup_g"]), row["state"] == "liquid") for row in rows}


def is_a_weight(unit: str) -> bool:
    return unit != STICK and measures(unit) == "mass"


def measured(source: Quantity, target: str, ingredient: Ingredient | None) -> Fraction:
    """The amount in the target's unit. Between a weight and a volume it needs the ingredient."""
    if source.unit == STICK:
        return source.amount * measured(_STICK_SIZES[is_a_weight(target)], target, None)
    if target == STICK:
        return source.amount / measured(Quantity(Fraction(1), STICK), source.unit, None)
    if is_a_weight(source.unit) == is_a_weight(target):
        value = convert(source, target)
        assert value is not None
        return value.limit_denominator(10**6)  # Pint's floats lose the thirds
    assert ingredient
    if is_a_weight(target):
        return measured(Quantity(measured(source, "cup", None) * ingredient.cup_g, "gram"), target, None)
    return measured(Quantity(measured(source, "gram", None) / ingredient.cup_g, "cup"), target, None)
