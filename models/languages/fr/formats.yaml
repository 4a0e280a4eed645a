# Times and dates within a reply. ../__init__.py explains the keys.
version: 1
time: "H 'h' mm"
whole_hour: "H 'h'"
date: "EEEE d MMMM"
first_of_month: "EEEE '1er' MMMM"
