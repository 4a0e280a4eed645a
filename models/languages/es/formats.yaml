# Times and dates within a reply. ../__init__.py explains the keys.
version: 1
date: "EEEE d 'de' MMMM"
before_one_oclock: {"son las ": "es la ", "serán las ": "será la ", "eran las ": "era la ", "las ": "la "}
