# Times and dates within a reply. ../__init__.py explains the keys.
version: 1
time: "H:mm"
whole_hour: "H"
date: "EEEE, 'der' d. MMMM"
