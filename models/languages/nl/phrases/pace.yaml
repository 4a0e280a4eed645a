# These phrases are model-written.
version: 1
phrases:
  speak: "praat | praten | spreek | spreken | je stem"
  again: "zeg dat nog (eens|een keer) | herhaal dat"
  slower: "[nog] (langzamer|trager) | langzaam | niet zo snel | minder snel"
  faster: "[nog] (sneller|vlugger) | niet zo langzaam"
  too_fast: "je (praat|spreekt) [veel] te snel | niet zo snel"
  too_slow: "je (praat|spreekt) [veel] te (langzaam|traag)"
  slow_down: "rustig aan"
  normally: "[weer] (normaal|gewoon) | op normale snelheid"
  little: "wat | iets | een beetje"
  much: "veel"
  more: "nog meer"
