# Times and dates within a reply. ../__init__.py explains the keys.
version: 1
time: "H:mm"
whole_hour: "H"
date: "EEEE d MMMM"
first_of_month: "EEEE 'primo' MMMM"
before_one_oclock:
  "sono le ": "è l'"
  "saranno le ": "sarà l'"
  "erano le ": "era l'"
  "le ": "l'"
  "alle ": "all'"
  "dalle ": "dall'"
  "delle ": "dell'"
