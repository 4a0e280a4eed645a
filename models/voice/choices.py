"""Which voice speaks which language."""

import re
from pathlib import Path

from wakeful.errors import ModelError
from wakeful.models.store.catalog import CATALOG, Source, piper_source

ESPEAK = "espeak-ng"
_PIPER_NAME = re.compile(r"[a-z]{2,3}_[A-Z]{2}-\w+-(x_low|low|medium|high)")
_PIPER_VOICES = """
    ar_JO-kareem-medium bg_BG-dimitar-medium ca_ES-upc_ona-medium cs_CZ-jirka-medium cy_GB-gwryw_gogleddol-medium
    da_DK-talesyntese-medium de_DE-thorsten-medium el_GR-rapunzelina-medium es_ES-davefx-medium fa_IR-amir-medium
    fi_FI-harri-medium fr_FR-siwis-medium hi_IN-pratham-medium hu_HU-anna-medium id_ID-news_tts-medium
    is_IS-salka-medium it_IT-paola-medium ka_GE-natia-medium lb_LU-marylux-medium lv_LV-aivars-medium
    ml_IN-meera-medium ne_NP-chitwan-medium nl_NL-pim-medium no_NO-talesyntese-medium pl_PL-gosia-medium
    pt_BR-faber-medium ro_RO-mihai-medium ru_RU-dmitri-medium sk_SK-lili-medium sl_SI-artur-medium sv_SE-nst-medium
    sw_CD-lanfrica-medium te_IN-maya-medium tr_TR-dfki-medium uk_UA-lada-x_low vi_VN-vais1000-medium
    zh_CN-huayan-medium
"""
DEFAULT_VOICES = {"en": "ljspeech"} | {name.partition("_")[0]: name for name in _PIPER_VOICES.split()}


def split_speaker(voice: str) -> tuple[str, str]:
    """Splits `mine.onnx#anna` into the voice and its speaker, which is empty if none is named."""
    name, _, speaker = voice.rpartition("#")
    return (name, speaker) if name and not voice.endswith(".onnx") else (voice, "")


def voice_source(voice: str) -> Source | None:
    """Where a voice is downloaded from. None for a file, and for espeak-ng."""
    voice = split_speaker(voice)[0]
    return CATALOG.get(f"piper-{voice}") or (piper_source(voice) if _PIPER_NAME.fullmatch(voice) else None)


def checked_voice(voice: str, beside: Path) -> str:
    if voice == ESPEAK or voice_source(voice):
        return voice
    if not (beside / Path(split_speaker(voice)[0]).expanduser()).is_file():
        raise ModelError(
            f"{voice!r} is no voice and no file. Use {ESPEAK}, a .onnx file or a name like fr_FR-tom-medium."
        )
    return str(beside / Path(voice).expanduser())
