"""The pretrained models that Wakeful uses, each pinned to a revision on Hugging Face."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Source:
    name: str
    purpose: str
    repository: str
    revision: str
    files: tuple[str, ...]  # "a|b" is whichever of the two there is
    licence: str
    # The module whose convert(files, folder) makes our graphs; without one the files are used as they come.
    converter: str | None = None
    # Raise this when the converter's output changes, so that old conversions are made again.
    conversion: int = 1


WHISPER_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
WHISPER_CONVERTER = "wakeful.models.speech.whisper.graphs"
_CHECKPOINT = "model.safetensors|pytorch_model.bin"
T5_FILES = ("config.json", "tokenizer.json", _CHECKPOINT)
T5_CONVERTER = "wakeful.models.translate.t5_graphs"
MARIAN_FILES = ("config.json", "source.spm", "target.spm", "vocab.json", _CHECKPOINT)
MARIAN_CONVERTER = "wakeful.models.translate.marian_graphs"


def _whisper(size: str, revision: str) -> Source:
    name = f"whisper-{size}"
    return Source(name, "speech to text", f"openai/{name}", revision, WHISPER_FILES, "MIT", WHISPER_CONVERTER)


def marian_source(name: str) -> Source:
    """The model named `opus-mt-zh-en`, or by its repository in full.

    These are not pinned: there are over a thousand.
    """
    repository = name if "/" in name else f"Helsinki-NLP/{name}"
    stored_as = repository.removeprefix("Helsinki-NLP/").replace("/", "--")
    return Source(stored_as, "translation", repository, "main", MARIAN_FILES, "see its card", MARIAN_CONVERTER)


def piper_source(voice: str) -> Source:
    """The voice that has this name in Piper, such as `de_DE-thorsten-medium`."""
    locale, speaker, quality = voice.split("-")
    graph = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{voice}.onnx"
    revision = "787e2bde51f316fdd6727dbe37b765f37c766413"
    files = (graph, f"{graph}.json")
    return Source(f"piper-{voice}", "voice", "rhasspy/piper-voices", revision, files, "see its card")


def _english_voice(voice: str) -> Source:
    return replace(piper_source(voice), name=f"piper-{voice.split('-')[1]}", licence="MIT")


_SOURCES = (
    _whisper("tiny", "169d4a4341b33bc18d8881c4b69c2e104e1cc0af"),
    _whisper("base", "e37978b90ca9030d5170a5c07aadb050351a65bb"),
    _whisper("small", "973afd24965f72e36ca33b3055d56a652f456b4d"),
    Source(
        "parakeet",
        "speech to text",
        "nvidia/parakeet-tdt-0.6b-v3",
        "541d1f99c6b0c3cd0b11a95167540bb8edefd82b",
        ("config.json", "tokenizer.json", "model.safetensors"),
        "CC-BY-4.0",
        "wakeful.models.speech.parakeet.graphs",
    ),
    Source(
        "minilm",
        "sentence embeddings",
        "Xenova/all-MiniLM-L6-v2",
        "751bff37182d3f1213fa05d7196b954e230abad9",
        ("tokenizer.json", "onnx/model_quantized.onnx"),
        "Apache-2.0",
    ),
    Source(
        "multilingual-minilm",
        "sentence embeddings in other languages",
        "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        ("config.json", "sentencepiece.bpe.model", "model.safetensors"),
        "Apache-2.0",
        "wakeful.models.intents.encoders.bert_graph",
    ),
    Source(
        "t5-small",
        "translation",
        "google-t5/t5-small",
        "df1b051c49625cf57a3d0d8d3863ed4d13564fe4",
        T5_FILES,
        "Apache-2.0",
        T5_CONVERTER,
        conversion=2,
    ),
    Source(
        "smolvlm",
        "describing pictures",
        "HuggingFaceTB/SmolVLM-256M-Instruct",
        "d039ab0d4b9311b617e8ffec1d06c8464364aeb3",
        ("config.json", "tokenizer.json", "model.safetensors"),
        "Apache-2.0",
        "wakeful.models.vision.graphs",
    ),
    _english_voice("en_US-ljspeech-medium"),
    _english_voice("en_US-john-medium"),
    _english_voice("en_GB-cori-high"),
    Source(
        "kokoro",
        "training voices",
        "onnx-community/Kokoro-82M-v1.0-ONNX",
        "1939ad2a8e416c0acfeecc08a694d14ef25f2231",
        ("tokenizer.json", "onnx/model.onnx"),
        "Apache-2.0",
    ),
)
CATALOG = {source.name: source for source in _SOURCES}
