"""Types text into the focused window, through whichever of the usual tools is installed."""

import os
import shutil
import subprocess
import unicodedata

from anyascii import anyascii

from wakeful.errors import ServiceError

# Each reads the text from its standard input, where none of it can be taken for an option.
TOOLS = {
    "wtype": ("-",),
    "ydotool": ("type", "--file", "-"),
    "xdotool": ("type", "--clearmodifiers", "--file", "-"),
}
_TIMEOUT_S = 60


def find_tool(wanted: str | None) -> str:
    if wanted:
        fitting = [wanted]
    elif os.environ.get("WAYLAND_DISPLAY"):
        # GNOME and KDE lack the protocol that wtype uses.
        lacks_protocol = any(name in os.environ.get("XDG_CURRENT_DESKTOP", "") for name in ("GNOME", "KDE"))
        fitting = ["ydotool"] if lacks_protocol else ["wtype", "ydotool"]
    elif os.environ.get("DISPLAY"):
        fitting = ["xdotool", "ydotool"]
    else:
        raise ServiceError("There is no X11 or Wayland display to type into. Run this from your desktop.")
    if not (tool := next(filter(shutil.which, fitting), None)):
        raise ServiceError(f"Typing needs {' or '.join(fitting)}. Install it.")
    return tool


def as_typed(tool: str, text: str) -> str:
    """ydotool has only the keys of a US keyboard, and presses others at random for any byte beyond ASCII."""
    return anyascii(text) if tool == "ydotool" else text


def type_text(tool: str, text: str) -> None:
    """Control characters become spaces, so that heard text never presses Enter, Tab or Escape."""
    text = as_typed(tool, text)
    keys = "".join(" " if unicodedata.category(one) in ("Cc", "Cs", "Zl", "Zp") else one for one in text)
    in_utf8 = os.environ | {"LC_ALL": "C.UTF-8"}
    try:
        done = subprocess.run(
            [tool, *TOOLS[tool]], input=keys.encode(), capture_output=True, timeout=_TIMEOUT_S, env=in_utf8
        )
    except subprocess.TimeoutExpired:
        raise ServiceError(f"{tool} did not finish typing. Try it by hand, or choose another with --tool.") from None
    if done.returncode:
        cause = " ".join((done.stderr or done.stdout).decode(errors="replace").split())[:200].rstrip(".")
        raise ServiceError(f"{tool} could not type: {cause}. Try it by hand, or choose another with --tool.")
