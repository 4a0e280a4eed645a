# The names of the languages that can be asked for, each with its code.
version: 1
rules:
  language:
    "Arabisch[e]": ar
    "Chinesisch[e]|Mandarin": zh
    "Tschechisch[e]": cs
    "Dänisch[e]": da
    "Niederländisch[e]|Holländisch[e]": nl
    "Englisch[e]": en
    "Finnisch[e]": fi
    "Französisch[e]": fr
    "Deutsch[e]": de
    "Griechisch[e]": el
    "Hindi": hi
    "Ungarisch[e]": hu
    "Italienisch[e]": it
    "Japanisch[e]": ja
    "Koreanisch[e]": ko
    "Polnisch[e]": pl
    "Portugiesisch[e]": pt
    "Rumänisch[e]": ro
    "Russisch[e]": ru
    "Spanisch[e]": es
    "Schwedisch[e]": sv
    "Türkisch[e]": tr
    "Ukrainisch[e]": uk
