# The names of the languages that can be asked for, each with its code.
version: 1
rules:
  language:
    "arabe": ar
    "chinois|mandarin": zh
    "tchèque": cs
    "danois": da
    "néerlandais|hollandais": nl
    "anglais": en
    "finnois": fi
    "français": fr
    "allemand": de
    "grec": el
    "hindi": hi
    "hongrois": hu
    "italien": it
    "japonais": ja
    "coréen": ko
    "polonais": pl
    "portugais": pt
    "roumain": ro
    "russe": ru
    "espagnol": es
    "suédois": sv
    "turc": tr
    "ukrainien": uk
