"""How something repeats. The class lies in `languages` for as long as the readers in `en/temporal` import it."""

from wakeful.models.languages.recurrence import WEEKEND, WORKING_DAYS, Recurrence, Unit

__all__ = ["WEEKEND", "WORKING_DAYS", "Recurrence", "Unit"]
