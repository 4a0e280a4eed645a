# When each feast begins. An entry is [month, day], part of an iCalendar RRULE, [orthodox, days after that Easter], or
# `lunar` for a row of lunar_feasts.tsv. Where countries differ, it maps their codes to one of those.
version: 1
feasts:
  New Year's Day: [1, 1]
  Epiphany: [1, 6]
  Orthodox Christmas: [1, 7]
  Groundhog Day: [2, 2]
  Candlemas: [2, 2]
  Valentine's Day: [2, 14]
  Saint Patrick's Day: [3, 17]
  April Fools' Day: [4, 1]
  Italian Liberation Day: [4, 25]
  King's Day: BYMONTH=4;BYMONTHDAY=26,27;BYDAY=MO,TU,WE,TH,FR,SA;BYSETPOS=-1
  May Day: [5, 1]
  Dutch Liberation Day: [5, 5]
  Italian Republic Day: [6, 2]
  Juneteenth: [6, 19]
  Canada Day: [7, 1]
  Independence Day: {IN: [8, 15], elsewhere: [7, 4]}
  Bastille Day: [7, 14]
  Assumption Day: [8, 15]
  German Unity Day: [10, 3]
  Halloween: [10, 31]
  All Saints' Day: [11, 1]
  Bonfire Night: [11, 5]
  Veterans Day: [11, 11]
  Remembrance Day: [11, 11]
  Sinterklaas: {BE: [12, 6], elsewhere: [12, 5]}
  Saint Nicholas Day: [12, 6]
  Christmas Eve: [12, 24]
  Christmas: [12, 25]
  Boxing Day: [12, 26]
  New Year's Eve: [12, 31]
  Rose Monday: BYEASTER=-48
  Shrove Tuesday: BYEASTER=-47
  Ash Wednesday: BYEASTER=-46
  Mothering Sunday: BYEASTER=-21
  Palm Sunday: BYEASTER=-7
  Maundy Thursday: BYEASTER=-3
  Good Friday: BYEASTER=-2
  Holy Saturday: BYEASTER=-1
  Easter: BYEASTER=0
  Easter Monday: BYEASTER=1
  Ascension Day: BYEASTER=39
  Pentecost: BYEASTER=49
  Whit Monday: BYEASTER=50
  Corpus Christi: BYEASTER=60
  Orthodox Good Friday: [orthodox, -2]
  Orthodox Easter: [orthodox, 0]
  Orthodox Easter Monday: [orthodox, 1]
  Advent Sunday: BYYEARDAY=-35,-34,-33,-32,-31,-30,-29;BYDAY=SU
  Martin Luther King Day: BYMONTH=1;BYDAY=3MO
  Presidents' Day: BYMONTH=2;BYDAY=3MO
  Memorial Day: BYMONTH=5;BYDAY=-1MO
  Columbus Day: BYMONTH=10;BYDAY=2MO
  Thanksgiving: {CA: BYMONTH=10;BYDAY=2MO, elsewhere: BYMONTH=11;BYDAY=4TH}
  Black Friday: BYMONTH=11;BYDAY=FR;BYMONTHDAY=23,24,25,26,27,28,29
  Labor Day: {US CA: BYMONTH=9;BYDAY=1MO, NZ: BYMONTH=10;BYDAY=4MO, AU: null, elsewhere: [5, 1]}
  Mother's Day:
    GB IE: BYEASTER=-21
    FR: BYMONTH=5;BYDAY=-1SU
    ES PT: BYMONTH=5;BYDAY=1SU
    MX GT SV: [5, 10]
    AR: BYMONTH=10;BYDAY=3SU
    elsewhere: BYMONTH=5;BYDAY=2SU
  Father's Day:
    AU NZ: BYMONTH=9;BYDAY=1SU
    DE: BYEASTER=39
    AT BE: BYMONTH=6;BYDAY=2SU
    CH: BYMONTH=6;BYDAY=1SU
    ES IT PT: [3, 19]
    elsewhere: BYMONTH=6;BYDAY=3SU
  Chinese New Year: lunar
  Chinese New Year's Eve: lunar
  Hanukkah: lunar
  Passover: lunar
  Rosh Hashanah: lunar
  Yom Kippur: lunar
  Diwali: lunar
  Holi: lunar
  Eid al-Adha: lunar
  Eid al-Fitr: lunar
