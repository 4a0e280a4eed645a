# Times and dates within a reply. docs/languages.md explains the keys.
version: 1
date: "EEEE d 'de' MMMM"
before_one_oclock: {"son las ": "es la ", "serán las ": "será la ", "eran las ": "era la ", "las ": "la "}
