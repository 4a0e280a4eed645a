# Times and dates within a reply. docs/languages.md explains the keys.
version: 1
time: "H:mm"
whole_hour: "H"
date: "EEEE, 'der' d. MMMM"
