"""A request in another language as its gloss, for the rules of `learned.py`, which name English words."""

from dataclasses import replace
from functools import cache

from wakeful.models.intents.parts import read_clause
from wakeful.models.intents.request import Request
from wakeful.models.languages.interface import Language, Token, language


@cache
class _Glossed(Language):
    def __init__(self, code: str) -> None:
        super().__init__("en")
        self.code, self.classes["traits"] = code, language(code).classes["traits"]

    def tokenize(self, text: str) -> list[Token]:
        return language(self.code).glossed_tokens(text)


def in_english(request: Request) -> Request:
    if request.language.code == "en":
        return request
    glossed, own, mentions = _Glossed(request.language.code), request.clause.tokens, []
    clause = read_clause(glossed, glossed.tokenize(request.text))
    for one in request.mentions:
        start, stop = own[one.start].start, own[one.stop - 1].stop
        if places := [at for at, token in enumerate(clause.tokens) if start <= token.start < stop]:
            mentions.append(replace(one, start=places[0], stop=places[-1] + 1))
    return Request(request.text, clause, mentions, {})
