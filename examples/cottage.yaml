# Sentences for a small home, in Home Assistant's custom_sentences format.
language: en
intents:
  SwitchOn:
    data:
      - sentences: ["(turn|switch) on [the] {device}", "(turn|switch) [the] {device} on"]
  SwitchOff:
    data:
      - sentences: ["(turn|switch) off [the] {device}", "(turn|switch) [the] {device} off"]
  SetHeating:
    data:
      - sentences: ["set [the] {room} heating to {degrees} degrees"]
  OpenGate:
    data:
      - sentences: ["open [the] {gate}"]
  CloseGate:
    data:
      - sentences: ["close [the] {gate}"]
  GateState:
    data:
      - sentences: ["is [the] {gate} (open|closed)"]
  AddErrand:
    data:
      - sentences: ["add {errand} to [the|my] errands"]
  # Plain examples are enough for an intent that has no slots.
  TellJoke:
    data:
      - sentences: [tell me a joke, say something funny, do you know any jokes, make me laugh]
lists:
  device:
    values:
      - Porch Light
      - Kettle
      - Radio
      - Zoë's Heater
      - {in: "(dehumidifier|cellar dryer)", out: dehumidifier}
      - {in: Skärgård Lamp, sounds: ʃɛɹɡɔɹd læmp}
  room: {values: [Attic, Hallway, Workshop]}
  gate: {values: [Garden Gate, Side Gate]}
  degrees: {range: {from: 2, to: 50}}
  errand: {wildcard: true}
