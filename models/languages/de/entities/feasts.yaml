# The names of the feasts in models/entities/holidays.yaml. It is model-written.
version: 1
rules:
  feast:
    "neujahr[stag]": New Year's Day
    "silvester|sylvester": New Year's Eve
    "heilige[n] drei könige|dreikönigstag": Epiphany
    "orthodoxe[s|n|m] weihnacht(en|sfest)": Orthodox Christmas
    "valentinstag": Valentine's Day
    "maifeiertag|tag der arbeit": May Day
    "mariä himmelfahrt|maria himmelfahrt": Assumption Day
    "tag der deutschen einheit": German Unity Day
    "halloween": Halloween
    "allerheiligen": All Saints' Day
    "nikolaus[tag]": Saint Nicholas Day
    "heiligabend|heilige[n|r] abend|weihnachtsabend": Christmas Eve
    "weihnachten|weihnachtstag|(erste[n|r]|1.) weihnachts[feier]tag": Christmas
    "(zweite[n|r]|2.) weihnachts[feier]tag|stephanstag|stefanitag": Boxing Day
    "rosenmontag": Rose Monday
    "faschingsdienstag|fastnachtsdienstag": Shrove Tuesday
    "aschermittwoch": Ash Wednesday
    "palmsonntag": Palm Sunday
    "gründonnerstag": Maundy Thursday
    "karfreitag": Good Friday
    "karsamstag|ostersamstag": Holy Saturday
    "ostern|ostersonntag": Easter
    "ostermontag": Easter Monday
    "[christi] himmelfahrt|himmelfahrtstag": Ascension Day
    "pfingsten|pfingstsonntag": Pentecost
    "pfingstmontag": Whit Monday
    "fronleichnam": Corpus Christi
    "orthodoxe[s|n|m] oster(n|fest)": Orthodox Easter
    "(erste[n|r]|1.) advent": Advent Sunday
    "thanksgiving": Thanksgiving
    "black friday": Black Friday
    "muttertag": Mother's Day
    "vatertag": Father's Day
    "chinesische[s|n] neujahr[sfest]": Chinese New Year
    "chanukka[h]|hanukka[h]": Hanukkah
    "pessach": Passover
    "rosch (haschana|ha schana)|jüdische[s|n] neujahr[sfest]": Rosh Hashanah
    "jom kippur": Yom Kippur
    "diwali": Diwali
    "opferfest": Eid al-Adha
    "zuckerfest": Eid al-Fitr
