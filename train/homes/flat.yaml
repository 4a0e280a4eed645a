# A made-up, model-written home, used to fit the calibration.
language: en
intents:
  PowerOn:
    data:
      - sentences: ["<turn> on [the] {thing}", "<turn> [the] {thing} on", "<turn> on [the] {room} light[s]"]
  PowerOff:
    data:
      - sentences: ["<turn> off [the] {thing}", "<turn> [the] {thing} off", "<turn> off [the] {room} light[s]"]
  DimTo:
    data:
      - sentences: ["(dim|set) [the] {room} light[s] to {level} percent", "{room} light[s] [to] {level} percent"]
  Tint:
    data:
      - sentences: ["make [the] {room} [light|lights] {colour}", "change [the] {room} colour to {colour}"]
  LockDoor:
    data:
      - sentences: ["lock [up] [the] {door}"]
  UnlockDoor:
    data:
      - sentences: ["unlock [the] {door}"]
  LockStatus:
    data:
      - sentences: ["did I lock [the] {door}", "is [the] {door} still locked"]
  VolumeUp:
    data:
      - sentences: ["turn [the] {speaker} up", "turn up [the] {speaker}", louder]
  VolumeDown:
    data:
      - sentences: ["turn [the] {speaker} down", "turn down [the] {speaker}", quieter]
  Mute:
    data:
      - sentences: ["mute [[the] {speaker}]"]
  Scene:
    data:
      - sentences: ["activate [the] {scene} [scene]"]
  Radiator:
    data:
      - sentences: ["(set|put) [the] {room} radiator (to|at) {degrees} [degrees]"]
  RoomTemperature:
    data:
      - sentences: ["how (warm|cold) is [it in] the {room}"]
  PlaySong:
    data:
      - sentences: ["play {song} on [the] {speaker}"]
  Groceries:
    data:
      - sentences: ["put {grocery} on the grocery list"]
  Bedtime:
    data:
      - sentences: [good night, bedtime]
expansion_rules:
  turn: "(turn|switch)"
lists:
  thing:
    values: [Desk Lamp, Deck Lamp, Hall Light, Wall Light, Fairy Lights, Toaster, Towel Rail, Mia's Lamp, Leah's Lamp, Dyson, Xbox, Extractor Fan, {in: "(telly|television)", out: television}]
  room: {values: [Lounge, Bedroom, Bathroom, Box Room, Kitchenette, Balcony]}
  door: {values: [Flat Door, Balcony Door, Bike Store]}
  speaker: {values: [Sonos, Soundbar, Bathroom Speaker]}
  scene: {values: [Film Night, Dinner, Early Start, Reading]}
  colour: {values: [amber, pink, purple, teal, warm white, cool white, orange]}
  level: {range: {from: 1, to: 100}}
  degrees: {range: {from: 12, to: 28}}
  song: {wildcard: true}
  grocery: {wildcard: true}
