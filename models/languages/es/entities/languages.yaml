# The names of the languages that can be asked for, each with its code.
version: 1
rules:
  language:
    "árabe": ar
    "chino|mandarín": zh
    "checo": cs
    "danés": da
    "neerlandés|holandés": nl
    "inglés": en
    "finés": fi
    "francés": fr
    "alemán": de
    "griego": el
    "hindi": hi
    "húngaro": hu
    "italiano": it
    "japonés": ja
    "coreano": ko
    "polaco": pl
    "portugués": pt
    "rumano": ro
    "ruso": ru
    "español|castellano": es
    "sueco": sv
    "turco": tr
    "ucraniano": uk
