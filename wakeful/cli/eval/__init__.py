"""The subjects of `eval`. Each imports the `evaluate` extra only as it runs, so that `--help` works without it."""

import argparse

from wakeful.cli.eval import intents, speech, translate, wake, words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    subjects = parser.add_subparsers(metavar="SUBJECT", required=True)
    for name, module in (
        ("wake", wake),
        ("speech", speech),
        ("intents", intents),
        ("translate", translate),
        ("words", words),
    ):
        subject = subjects.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(subject)
        subject.set_defaults(run=module.run)


def run(arguments: argparse.Namespace) -> None:
    arguments.run(arguments)
