# The names of the languages that can be asked for, each with its code.
version: 1
rules:
  language:
    "Arabisch[e]": ar
    "Chinees[e]|Mandarijn": zh
    "Tsjechisch[e]": cs
    "Deens[e]": da
    "Nederlands[e]": nl
    "Engels[e]": en
    "Fins[e]": fi
    "Frans[e]": fr
    "Duits[e]": de
    "Grieks[e]": el
    "Hindi": hi
    "Hongaars[e]": hu
    "Italiaans[e]": it
    "Japans[e]": ja
    "Koreaans[e]": ko
    "Pools[e]": pl
    "Portugees[e]": pt
    "Roemeens[e]": ro
    "Russisch[e]": ru
    "Spaans[e]": es
    "Zweeds[e]": sv
    "Turks[e]": tr
    "Oekraïens[e]": uk
