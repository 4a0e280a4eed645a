# The names of the feasts in models/entities/holidays.yaml. It is model-written.
version: 1
rules:
  feast:
    "nouvel an|jour de l an": New Year's Day
    "saint sylvestre|réveillon du (nouvel an|jour de l an)": New Year's Eve
    "épiphanie": Epiphany
    "noël orthodoxe": Orthodox Christmas
    "chandeleur": Candlemas
    "(saint|st) valentin": Valentine's Day
    "(saint|st) patrick": Saint Patrick's Day
    "fête du travail": Labor Day
    "assomption": Assumption Day
    "halloween": Halloween
    "toussaint": All Saints' Day
    "armistice": Remembrance Day
    "(saint|st) nicolas": Saint Nicholas Day
    "réveillon de noël": Christmas Eve
    "[jour de] noël": Christmas
    "mardi gras": Shrove Tuesday
    "mercredi des cendres": Ash Wednesday
    "[dimanche des] rameaux": Palm Sunday
    "jeudi saint": Maundy Thursday
    "vendredi saint": Good Friday
    "samedi saint": Holy Saturday
    "[(dimanche|jour) de] pâques": Easter
    "lundi de pâques": Easter Monday
    "[jeudi de l] ascension": Ascension Day
    "[dimanche de] pentecôte": Pentecost
    "lundi de [la] pentecôte": Whit Monday
    "pâque[s] orthodoxe[s]": Orthodox Easter
    "thanksgiving|action de grâce[s]": Thanksgiving
    "black friday": Black Friday
    "fête des mères": Mother's Day
    "fête des pères": Father's Day
    "nouvel an (chinois|lunaire)": Chinese New Year
    "hanou[k]ka[h]": Hanukkah
    "pessa[c]h|pâque juive": Passover
    "(roch|rosh) (hachana|hashana)|nouvel an juif": Rosh Hashanah
    "[yom] kippour": Yom Kippur
    "diwali": Diwali
    "aïd (el|al) (adha|kébir)": Eid al-Adha
    "aïd (el|al) fitr": Eid al-Fitr
