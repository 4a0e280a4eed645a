# A made-up, model-written home, used to fit the calibration.
language: en
intents:
  gear_on:
    data:
      - sentences: ["{gear} on", "power (on|up) [the|my] {gear}"]
  gear_off:
    data:
      - sentences: ["{gear} off", "power (off|down) [the|my] {gear}"]
  light_level:
    data:
      - sentences: ["{light} [to|at] {percent} [percent]"]
  light_color:
    data:
      - sentences: ["[make] ([the] {light};{color})"]
  raise:
    data:
      - sentences: ["raise [the|my] {lift}", "{lift} up"]
  lower:
    data:
      - sentences: ["lower [the|my] {lift}", "{lift} down"]
  mute:
    data:
      - sentences: ["mute [the|my] {channel}"]
  unmute:
    data:
      - sentences: ["unmute [the|my] {channel}"]
  record:
    data:
      - sentences: ["(start|begin) recording", "roll camera"]
  connect:
    data:
      - sentences: ["connect [to] [the|my] {bluetooth}"]
  buzz_in:
    data:
      - sentences: ["unlock the (street|lobby) door", "buzz them in"]
  focus:
    data:
      - sentences: ["focus for {minutes} minutes", "start a {minutes} minute focus session"]
  aircon:
    data:
      - sentences: ["cool [the room] to {fahrenheit} [degrees]"]
        slots: {mode: cool}
      - sentences: ["heat [the room] to {fahrenheit} [degrees]"]
        slots: {mode: heat}
  gear_state:
    data:
      - sentences: ["is [the|my] {gear} (on|off)"]
  idea:
    data:
      - sentences: ["new idea {text}", "jot down {text}"]
  snooze:
    data:
      - sentences: [snooze]
  air_quality:
    data:
      - sentences: ["air quality", "how's the air [in here]"]
lists:
  gear:
    values: [amp, lamp, mixer, monitor, printer, projector, Roland, Marshall, Nanoleaf, rice cooker, air purifier, {in: "(PlayStation|console)", out: console}]
  light: {values: [key light, ring light, back light, black light, strip light]}
  lift: {values: [desk, screen, shade, backdrop]}
  channel: {values: [mic, speakers, guitar, doorbell]}
  bluetooth: {values: [headphones, Bose, keyboard, Kai's phone]}
  color: {values: [red, cyan, magenta, lime, gold, violet, ice blue]}
  percent: {range: {from: 0, to: 100}}
  minutes: {range: {from: 5, to: 120}}
  fahrenheit: {range: {from: 60, to: 85}}
  text: {wildcard: true}
