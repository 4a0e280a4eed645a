"""The keys under `skills: calendar:` in the config."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from wakeful.yaml_file import Section, Text, as_list


class Source(Section):
    ics: Text | None = Field(
        default=None,
        repr=False,
        description="An ICS file or its address, which may be kept secret as `{env:NAME}` or `{file:PATH}`.",
    )
    caldav: Text | None = Field(
        default=None, repr=False, description="The address of a CalDAV server, or of one calendar on it."
    )
    username: Text | None = Field(default=None, description="The login, if the address needs one.")
    password: Text | None = Field(
        default=None, repr=False, description="Its password: itself, or as `{env:NAME}` or `{file:PATH}`."
    )
    calendars: Annotated[list[Text], BeforeValidator(as_list)] = Field(
        default_factory=list, description="The names of the CalDAV account's calendars to read. By default, all."
    )

    @model_validator(mode="after")
    def _has_one_address(self) -> Self:
        if bool(self.ics) == bool(self.caldav):
            raise ValueError("give either `ics` or `caldav`.")
        if self.caldav and not self.caldav.startswith(("http://", "https://", "{")):
            raise ValueError("write `caldav` as an address, such as https://HOST/dav/.")
        if self.calendars and self.ics:
            raise ValueError("`calendars` chooses among those of a `caldav` account. Remove it.")
        return self


def _as_source(written: Any) -> Any:
    return {"ics": written} if isinstance(written, str) else written


class CalendarSettings(Section):
    sources: dict[Text, Annotated[Source, BeforeValidator(_as_source)]] = Field(
        default_factory=dict,
        description="The calendars by name. Each is an ICS file or address, or has the keys below.",
    )
