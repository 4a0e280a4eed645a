"""How much confidence the config asks of each intent."""

from wakeful.config import Config
from wakeful.models.intents.interpretation import Policy


def policy_of(config: Config) -> Policy:
    needed = {name: one.min_confidence for name, one in config.actions.items() if one.min_confidence is not None}
    return Policy(config.matching.threshold, needed)
