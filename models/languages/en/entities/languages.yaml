# The names of the languages that can be asked for, each with its code.
version: 1
rules:
  language:
    "Arabic": ar
    "Chinese|Mandarin": zh
    "Czech": cs
    "Danish": da
    "Dutch": nl
    "English": en
    "Finnish": fi
    "French": fr
    "German": de
    "Greek": el
    "Hindi": hi
    "Hungarian": hu
    "Italian": it
    "Japanese": ja
    "Korean": ko
    "Polish": pl
    "Portuguese": pt
    "Romanian": ro
    "Russian": ru
    "Spanish": es
    "Swedish": sv
    "Turkish": tr
    "Ukrainian": uk
