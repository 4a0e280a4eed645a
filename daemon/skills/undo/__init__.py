"""Putting it right: "undo that", "no, I said flour" and "what did you hear"."""
