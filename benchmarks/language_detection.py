"""How often a sentence's language is told rightly, where English is expected."""

from corpus import argument_parser

from wakeful.cli.output import print_table
from wakeful.config import Config, language_code
from wakeful.daemon.session.registry import ModelRegistry

if __name__ == "__main__":
    corpus = argument_parser(__doc__).parse_args().corpus
    transcriber, rows = ModelRegistry(Config()).transcriber(None), []
    for folder in ("en", "zh-CN", "fr", "de"):
        heard = [transcriber.transcribe([samples]).language for _, samples in corpus.load(f"speech-{folder}", 1)]
        rows.append((folder, len(heard), heard.count(language_code(folder))))
    print_table(("language", "clips", "right"), rows)
