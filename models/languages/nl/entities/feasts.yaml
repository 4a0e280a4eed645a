# The names of the feasts in models/entities/holidays.yaml. It is model-written.
version: 1
rules:
  feast:
    "nieuwjaar[sdag]": New Year's Day
    "oudejaars(dag|avond)|oudjaar[sdag]|oud en nieuw": New Year's Eve
    "driekoningen": Epiphany
    "orthodox[e] kerst[mis]": Orthodox Christmas
    "valentijn[sdag]": Valentine's Day
    "koningsdag": King's Day
    "dag van de arbeid": May Day
    "bevrijdingsdag": Dutch Liberation Day
    "maria hemelvaart": Assumption Day
    "halloween": Halloween
    "allerheiligen": All Saints' Day
    "sinterklaas[avond]|pakjesavond": Sinterklaas
    "kerstavond": Christmas Eve
    "kerst[mis]|[eerste|1e] kerstdag": Christmas
    "(tweede|2e) kerstdag": Boxing Day
    "aswoensdag": Ash Wednesday
    "palmzondag|palmpasen": Palm Sunday
    "witte donderdag": Maundy Thursday
    "goede vrijdag": Good Friday
    "stille zaterdag": Holy Saturday
    "pasen|paaszondag|(eerste|1e) paasdag": Easter
    "paasmaandag|(tweede|2e) paasdag": Easter Monday
    "hemelvaart[sdag]": Ascension Day
    "pinksteren|(eerste|1e) pinksterdag": Pentecost
    "pinkstermaandag|(tweede|2e) pinksterdag": Whit Monday
    "orthodox[e] pasen": Orthodox Easter
    "thanksgiving": Thanksgiving
    "black friday": Black Friday
    "moederdag": Mother's Day
    "vaderdag": Father's Day
    "chinees nieuwjaar": Chinese New Year
    "chanoeka": Hanukkah
    "pesach": Passover
    "rosj hasjana|joods nieuwjaar": Rosh Hashanah
    "jom ki[p]poer": Yom Kippur
    "di(w|v)ali": Diwali
    "offerfeest": Eid al-Adha
    "suikerfeest": Eid al-Fitr
