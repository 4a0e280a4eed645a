"""What the page is told when something goes wrong."""

import re

from wakeful.errors import InputError

_URL = re.compile(r"\b([a-z][a-z0-9+]{1,10}://)(?:[^\s/]*@)?([^\s/?#\"']*)[^\s\"']*", re.IGNORECASE)


class Refusal(InputError):
    """A refusal of a slip that anybody may make.

    The page words it in the home's language, as `refusal.KEY` of `page.yaml`.
    """

    def __init__(self, key: str, **values: object) -> None:
        super().__init__(key)
        self.values = values


def without_secrets(message: str) -> str:
    """The message with its addresses shortened.

    Only the host of an address stays, since the rest may hold a password, a key or a webhook's id.
    """
    return _URL.sub(r"\1\2", message)
