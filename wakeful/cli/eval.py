import argparse

from wakeful.cli import eval_intents, eval_speech, eval_translate, eval_wake, eval_words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    subjects = parser.add_subparsers(metavar="SUBJECT", required=True)
    for name, module in (
        ("wake", eval_wake),
        ("speech", eval_speech),
        ("intents", eval_intents),
        ("translate", eval_translate),
        ("words", eval_words),
    ):
        subject = subjects.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(subject)
        subject.set_defaults(run=module.run)


def run(arguments: argparse.Namespace) -> None:
    arguments.run(arguments)
