# The names of the feasts in models/entities/holidays.yaml. It is model-written.
version: 1
rules:
  feast:
    "año nuevo": New Year's Day
    "nochevieja|noche vieja|fin de año": New Year's Eve
    "día de [los] reyes [magos]|reyes magos": Epiphany
    "navidad ortodoxa": Orthodox Christmas
    "san valentín|día de los enamorados": Valentine's Day
    "san patricio": Saint Patrick's Day
    "día del (trabajo|trabajador)": Labor Day
    "halloween": Halloween
    "[día de] todos los santos": All Saints' Day
    "nochebuena|noche buena": Christmas Eve
    "navidad": Christmas
    "san esteban": Boxing Day
    "martes de carnaval": Shrove Tuesday
    "miércoles de ceniza": Ash Wednesday
    "domingo de ramos": Palm Sunday
    "jueves santo": Maundy Thursday
    "viernes santo": Good Friday
    "sábado (santo|de gloria)": Holy Saturday
    "pascua|domingo de (pascua|resurrección)": Easter
    "lunes de pascua": Easter Monday
    "pentecostés": Pentecost
    "corpus christi": Corpus Christi
    "pascua ortodoxa": Orthodox Easter
    "acción de gracias": Thanksgiving
    "black friday|viernes negro": Black Friday
    "día de (la madre|las madres)": Mother's Day
    "día del padre": Father's Day
    "año nuevo (chino|lunar)": Chinese New Year
    "janucá|hanuk[k]a[h]": Hanukkah
    "pésaj|pascua judía": Passover
    "rosh hashan(á|ah)|año nuevo judío": Rosh Hashanah
    "yom kip[p]ur": Yom Kippur
    "diwali": Diwali
    "eid al adha|fiesta del cordero": Eid al-Adha
    "eid al fitr": Eid al-Fitr
