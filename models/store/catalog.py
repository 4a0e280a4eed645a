"""The pretrained models that Wakeful uses, each pinned to a revision on Hugging Face."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Source:
    name: str
    purpose: str
    repository: str
    revision: str
    files: tuple[str, ...]
    licence: str
    # The module whose convert(files, folder) makes our graphs; without one the files are used as they come.
    converter: str | None = None


WHISPER_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
WHISPER_CONVERTER = "wakeful.models.speech.whisper_graphs"


def _whisper(size: str, revision: str) -> Source:
    name = f"whisper-{size}"
    return Source(name, "speech to text", f"openai/{name}", revision, WHISPER_FILES, "MIT", WHISPER_CONVERTER)


def _piper(locale: str, speaker: str, quality: str) -> Source:
    graph = f"en/{locale}/{speaker}/{quality}/{locale}-{speaker}-{quality}.onnx"
    revision = "787e2bde51f316fdd6727dbe37b765f37c766413"
    files = (graph, f"{graph}.json")
    return Source(f"piper-{speaker}", "voice", "rhasspy/piper-voices", revision, files, "MIT")


_SOURCES = (
    _whisper("tiny", "169d4a4341b33bc18d8881c4b69c2e104e1cc0af"),
    _whisper("base", "e37978b90ca9030d5170a5c07aadb050351a65bb"),
    _whisper("small", "973afd24965f72e36ca33b3055d56a652f456b4d"),
    Source(
        "minilm",
        "sentence embeddings",
        "Xenova/all-MiniLM-L6-v2",
        "751bff37182d3f1213fa05d7196b954e230abad9",
        ("tokenizer.json", "onnx/model_quantized.onnx"),
        "Apache-2.0",
    ),
    Source(
        "t5-small",
        "translation",
        "google-t5/t5-small",
        "df1b051c49625cf57a3d0d8d3863ed4d13564fe4",
        ("config.json", "tokenizer.json", "model.safetensors"),
        "Apache-2.0",
        "wakeful.models.translate.t5_graphs",
    ),
    _piper("en_US", "ljspeech", "medium"),
    _piper("en_US", "john", "medium"),
    _piper("en_GB", "cori", "high"),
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
