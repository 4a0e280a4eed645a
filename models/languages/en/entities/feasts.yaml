# The names of the feasts in models/entities/holidays.yaml. It is model-written.
version: 1
macros:
  saint: "(st [.]|saint)"
  orthodox: "[greek|russian|eastern] orthodox"
rules:
  feast:
    "[the] new (year [s]|years) [day]": New Year's Day
    "new (year [s]|years) eve|hogmanay": New Year's Eve
    "epiphany|three kings day": Epiphany
    "<orthodox> christmas [day]": Orthodox Christmas
    "groundhog day": Groundhog Day
    "candlemas": Candlemas
    "[<saint>] (valentine s|valentines) [day]|valentine day": Valentine's Day
    "<saint> (patrick [s]|patricks|paddy s|paddys) day": Saint Patrick's Day
    "april (fool s|fools) [day]": April Fools' Day
    "italian liberation day": Italian Liberation Day
    "dutch liberation day": Dutch Liberation Day
    "italian republic day": Italian Republic Day
    "(king s|kings) day": King's Day
    "may day": May Day
    "juneteenth": Juneteenth
    "canada day": Canada Day
    "independence day": Independence Day
    "bastille day": Bastille Day
    "assumption day": Assumption Day
    "german unity day": German Unity Day
    "halloween|hallowe en": Halloween
    "all saints day": All Saints' Day
    "bonfire night|guy fawkes (night|day)": Bonfire Night
    "(veterans|veteran s) day": Veterans Day
    "(remembrance|armistice) day": Remembrance Day
    "sinterklaas": Sinterklaas
    "<saint> nicholas day": Saint Nicholas Day
    "(christmas|xmas) eve": Christmas Eve
    "(christmas|xmas) [day]": Christmas
    "boxing day|<saint> (stephen s|stephens) day": Boxing Day
    "rose monday": Rose Monday
    "shrove tuesday|pancake (day|tuesday)|mardi gras|fat tuesday": Shrove Tuesday
    "ash wednesday": Ash Wednesday
    "mothering sunday": Mothering Sunday
    "palm sunday": Palm Sunday
    "(maundy|holy) thursday": Maundy Thursday
    "good friday": Good Friday
    "(holy|easter) saturday|easter eve": Holy Saturday
    "easter [sunday|day]": Easter
    "easter monday": Easter Monday
    "ascension day": Ascension Day
    "pentecost|whitsun|whit sunday": Pentecost
    "(whit|pentecost) monday": Whit Monday
    "corpus christi": Corpus Christi
    "<orthodox> good friday": Orthodox Good Friday
    "(<orthodox>|greek) easter [sunday]": Orthodox Easter
    "<orthodox> easter monday": Orthodox Easter Monday
    "advent sunday": Advent Sunday
    "(martin luther king [jr [.]|junior]|mlk) day": Martin Luther King Day
    "(presidents|president s) day": Presidents' Day
    "memorial day": Memorial Day
    "columbus day": Columbus Day
    "thanksgiving [day]": Thanksgiving
    "black friday": Black Friday
    "labo[u]r day": Labor Day
    "(mothers|mother s) day": Mother's Day
    "(fathers|father s) day": Father's Day
    "[the] (chinese|lunar) new year [s day]": Chinese New Year
    "(chinese|lunar) new (year [s]|years) eve": Chinese New Year's Eve
    "[c]hanu[k]kah": Hanukkah
    "passover|pesach": Passover
    "rosh hashana[h]|[the] jewish new year": Rosh Hashanah
    "yom kippur": Yom Kippur
    "diwali": Diwali
    "holi": Holi
    "eid (al|ul) adha": Eid al-Adha
    "eid [(al|ul) fitr]": Eid al-Fitr
