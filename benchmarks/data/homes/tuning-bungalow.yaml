# A made-up, model-written home, used for tuning.
language: en
intents:
  ApplianceOn:
    data:
      - sentences: ["put [the] {appliance} on", "switch on [the] {appliance}"]
  ApplianceOff:
    data:
      - sentences: ["put [the] {appliance} off", "switch off [the] {appliance}"]
  OpenCurtains:
    data:
      - sentences: ["open the {room} curtains"]
  CloseCurtains:
    data:
      - sentences: ["(close|shut) the {room} curtains"]
  SetThermostat:
    data:
      - sentences: ["set the thermostat to {degrees} [degrees]"]
  BoostWater:
    data:
      - sentences: ["boost the hot water [for {minutes} minutes]"]
  LockDoor:
    data:
      - sentences: ["lock the {door} door"]
  UnlockDoor:
    data:
      - sentences: ["unlock the {door} door"]
  DoorLocked:
    data:
      - sentences: ["is the {door} door locked"]
  PlayStation:
    data:
      - sentences: ["(play|tune to) {station}"]
  Phone:
    data:
      - sentences: ["(phone|call) {contact}"]
  RaiseBed:
    data:
      - sentences: ["raise the (bed|headrest)"]
  BinDay:
    data:
      - sentences: ["which bin goes out [this week]"]
  ChemistList:
    data:
      - sentences: ["put {item} on the chemist list"]
lists:
  appliance: {values: [Electric Blanket, Reading Lamp, Landing Light, Gas Fire, Tea Urn, Foot Warmer, Maud's Heater]}
  room: {values: [Sitting Room, Conservatory, Spare Room, Bedroom]}
  door: {values: [Porch, Patio, Scullery]}
  station: {values: [Classic FM, Radio Four, World Service, Smooth Jazz]}
  contact: {values: [Harriet, Colin, Nigel, {in: "(the surgery|the doctor)", out: surgery}]}
  degrees: {range: {from: 10, to: 26}}
  minutes: {range: {from: 10, to: 90}}
  item: {wildcard: true}
