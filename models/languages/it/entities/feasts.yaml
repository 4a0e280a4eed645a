# The names of the feasts in models/entities/holidays.yaml. It is model-written.
version: 1
rules:
  feast:
    "capodanno": New Year's Day
    "san silvestro|ultimo dell anno|vigilia di capodanno": New Year's Eve
    "epifania|befana": Epiphany
    "natale ortodosso": Orthodox Christmas
    "san valentino": Valentine's Day
    "festa della liberazione": Italian Liberation Day
    "festa (del lavoro|dei lavoratori)": May Day
    "festa della repubblica": Italian Republic Day
    "ferragosto": Assumption Day
    "halloween": Halloween
    "ognissanti|tutti i santi": All Saints' Day
    "vigilia di natale": Christmas Eve
    "natale": Christmas
    "santo stefano": Boxing Day
    "martedì grasso": Shrove Tuesday
    "mercoledì delle ceneri": Ash Wednesday
    "domenica delle palme": Palm Sunday
    "giovedì santo": Maundy Thursday
    "venerdì santo": Good Friday
    "sabato santo": Holy Saturday
    "[domenica di] pasqua": Easter
    "pasquetta|lunedì (dell angelo|di pasqua)": Easter Monday
    "pentecoste": Pentecost
    "pasqua ortodossa": Orthodox Easter
    "giorno del ringraziamento": Thanksgiving
    "black friday": Black Friday
    "festa della mamma": Mother's Day
    "festa del papà": Father's Day
    "capodanno (cinese|lunare)": Chinese New Year
    "[c]hanukkah": Hanukkah
    "pesach|pasqua ebraica": Passover
    "rosh hashana[h]|capodanno ebraico": Rosh Hashanah
    "yom kippur": Yom Kippur
    "diwali": Diwali
    "eid al adha": Eid al-Adha
    "eid al fitr": Eid al-Fitr
