# A made-up, model-written home, used to fit the calibration.
language: en
intents:
  DeviceOn:
    data:
      - sentences: ["[<ask>] (turn|switch) (on;<device>) [please]", "[<ask>] turn on (all|every one of) the {floor} lights"]
  DeviceOff:
    data:
      - sentences: ["[<ask>] (turn|switch) (off;<device>) [please]", "[<ask>] turn off (all|every one of) the {floor} lights"]
  DeviceStatus:
    data:
      - sentences: ["is <device> [still] (on|off)", "did (I|we|anyone) leave <device> on"]
  LockEntry:
    data:
      - sentences: ["[<ask>] (lock|secure) the {entry}"]
  UnlockEntry:
    data:
      - sentences: ["[<ask>] unlock the {entry}"]
  OpenCover:
    data:
      - sentences: ["[<ask>] open the {cover}"]
  CloseCover:
    data:
      - sentences: ["[<ask>] close the {cover}"]
  CoverPosition:
    data:
      - sentences: ["[<ask>] (set|move) the {cover} to {position} percent"]
  ArmSecurity:
    data:
      - sentences: ["arm (the security system|SimpliSafe) [in {arm_mode} mode]"]
  ActivateMode:
    data:
      - sentences: ["[<ask>] activate {mode} mode"]
  DeactivateMode:
    data:
      - sentences: ["[<ask>] deactivate {mode} mode"]
  Thermostat:
    data:
      - sentences: ["[<ask>] set the [{floor}] (thermostat|Nest) to {temperature} [degrees]"]
  Warmer:
    data:
      - sentences: ["turn the heat up [{floor}]", "increase the temperature [{floor}]"]
  Cooler:
    data:
      - sentences: ["turn the heat down [{floor}]", "decrease the temperature [{floor}]"]
  StartRoomba:
    data:
      - sentences: ["start the Roomba [in the {room}]", "vacuum the {room}"]
  BlockInternet:
    data:
      - sentences: ["(block|pause) the internet for {child}", "block {child} for {hours} hour[s]"]
  Announce:
    data:
      - sentences: ["announce [that] {message}"]
  AddChore:
    data:
      - sentences: ["add {chore} to the chore (chart|list)"]
  Leaving:
    data:
      - sentences: [goodbye, "we're leaving"]
expansion_rules:
  ask: "(please|can you|could you)"
  device: "[the] {device}"
lists:
  device:
    values: [Stoop Light, Stair Light, Chandelier, Fireplace, Ceiling Fan, Space Heater, Humidifier, Dehumidifier, Peloton, Roku, Ellie's Night Light, Ollie's Night Light, Priya's Blanket, Curling Iron, Fish Tank]
  entry: {values: [Street Door, Back Door, Deck Door, Basement Door, Wine Cabinet]}
  cover: {values: [Skylight, Awning, Study Shades, Nursery Shades, Carport]}
  floor: {values: [upstairs, downstairs]}
  room: {values: [Den, Dining Room, Living Room, Foyer, Playroom]}
  arm_mode: {values: [home, away, night]}
  mode: {values: [guest, vacation, babysitter, quiet]}
  child: {values: [Ellie, Ollie, Marcus]}
  position: {range: {from: 0, to: 100}}
  temperature: {range: {from: 55, to: 80}}
  hours: {range: {from: 1, to: 8}}
  message: {wildcard: true}
  chore: {wildcard: true}
