# The names of the languages that can be asked for, each with its code.
version: 1
rules:
  language:
    "arabo": ar
    "cinese|mandarino": zh
    "ceco": cs
    "danese": da
    "olandese|neerlandese": nl
    "inglese": en
    "finlandese": fi
    "francese": fr
    "tedesco": de
    "greco": el
    "hindi": hi
    "ungherese": hu
    "italiano": it
    "giapponese": ja
    "coreano": ko
    "polacco": pl
    "portoghese": pt
    "rumeno": ro
    "russo": ru
    "spagnolo": es
    "svedese": sv
    "turco": tr
    "ucraino": uk
