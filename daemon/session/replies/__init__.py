"""Puts replies into the household's language.

A pattern is translated once, with stand-ins for its values, and kept in `~/.cache/wakeful/replies`. Names, numbers and
slot values are put in afterwards, so no model changes them and none reaches the disk. If the model loses a stand-in,
the whole reply stays in English, and its event says `en`.

`{output}` or a `{response.…}` is translated as text if it is the whole reply, or has four words or more. Its numbers
and the request's slot values must come through unchanged, and its translation is kept in memory only. For a program
that already answers in your language, write `say: {de: "{output}"}`.
"""
