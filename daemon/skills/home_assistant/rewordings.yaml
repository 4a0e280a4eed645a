# The plain wordings that a reworded request is compared with. Each is one of Home Assistant's own sentences, so it can
# be sent there in the rewording's place. Its templates do not serve for this: they allow "kitchen red" and a bare name.
version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  HassTurnOn:
    data:
      - sentences: ["<turn> on [the] {name} [in [the] {area}]", "<turn> [the] {name} on"]
        requires_context: &switched {domain: [light, switch, fan, input_boolean, media_player, climate, humidifier]}
      - sentences:
          - "<turn> on the lights in [the] {area}"
          - "<turn> on [the] ({area}|{floor}) lights"
          - "<turn> [the] {area} lights on"
        slots: &lights {domain: light}
      - sentences: ["<turn> on the lights", "<turn> the lights on"]
        slots: *lights
        requires_context: &here {area: {slot: true}}
      - {sentences: ["<turn> on the fans in [the] {area}"], slots: &fans {domain: fan}}
      - {sentences: ["open the {device_class} in [the] ({area}|{floor})"], slots: &covers {domain: cover}}
      - {sentences: ["open the {device_class}"], slots: *covers, requires_context: *here}
  HassTurnOff:
    data:
      - sentences: ["<turn> off [the] {name} [in [the] {area}]", "<turn> [the] {name} off"]
        requires_context: *switched
      - sentences:
          - "<turn> off {all} the lights"
          - "<turn> off the lights in [the] {area}"
          - "<turn> off [the] ({area}|{floor}) lights"
          - "<turn> [the] {area} lights off"
        slots: *lights
      - {sentences: ["<turn> off the lights", "<turn> the lights off"], slots: *lights, requires_context: *here}
      - {sentences: ["<turn> off the fans in [the] {area}"], slots: *fans}
      - {sentences: ["close the {device_class} in [the] ({area}|{floor})"], slots: *covers}
      - {sentences: ["close the {device_class}"], slots: *covers, requires_context: *here}
  HassLightSet:
    data:
      - sentences: ["set [the] {name} [brightness] to {brightness} percent", "set [the] {name} [color] to {color}"]
        requires_context: *lights
      - sentences:
          - "set [the] ({area}|{floor}) brightness to {brightness} percent"
          - "set the lights in [the] {area} to ({brightness} percent|{color})"
        slots: *lights
      - sentences: ["set the brightness to {brightness} percent", "set the lights to {color}"]
        slots: *lights
        requires_context: *here
  HassFanSetSpeed:
    data:
      - sentences: ["set [the] {name} [speed] to {percentage} percent"]
        requires_context: {domain: fan}
  HassOpen:
    data:
      - sentences: ["open [the] {name}"]
        requires_context: &cover {domain: cover}
  HassClose:
    data:
      - sentences: ["close [the] {name}"]
        requires_context: *cover
  HassSetPosition:
    data:
      - sentences: ["set [the] {name} [position] to {position} percent"]
        requires_context: *cover
      - {sentences: ["set the {device_class} in [the] {area} to {position} percent"], slots: *covers}
      - {sentences: ["set the {device_class} to {position} percent"], slots: *covers, requires_context: *here}
  HassLock:
    data:
      - sentences: ["lock [the] {name}"]
        requires_context: &lock {domain: lock}
  HassUnlock:
    data:
      - sentences: ["unlock [the] {name}"]
        requires_context: *lock
  HassActivate:
    data:
      - sentences: ["activate [the] {name} [scene]"]
        requires_context: {domain: scene}
        slots: {domain: scene}
      - sentences: ["run [the] {name} [script]"]
        requires_context: {domain: script}
        slots: {domain: script}
  HassGetState:
    data:
      - {sentences: ["is [the] {name} on"], requires_context: &lit {domain: [light, switch, fan]}, slots: {state: "on"}}
      - {sentences: ["is [the] {name} off"], requires_context: *lit, slots: {state: "off"}}
      - {sentences: ["is [the] {name} open"], requires_context: *cover, slots: {state: open}}
      - {sentences: ["is [the] {name} closed"], requires_context: *cover, slots: {state: closed}}
      - {sentences: ["is [the] {name} locked"], requires_context: *lock, slots: {state: locked}}
      - {sentences: ["is [the] {name} unlocked"], requires_context: *lock, slots: {state: unlocked}}
      - {sentences: ["(what is|what's) [the] {name}"], requires_context: {domain: sensor}}
  HassClimateGetTemperature:
    data:
      - sentences: ["(what is|what's) the temperature in [the] {area}"]
      - {sentences: ["(what is|what's) the temperature"], requires_context: *here}
  HassClimateSetTemperature:
    data:
      - sentences: ["set [the] ({area}|{floor}) temperature to {temperature} degrees"]
      - {sentences: ["set [the] temperature to {temperature} degrees"], requires_context: *here}
      - sentences: ["set [the] {name} to {temperature} degrees"]
        requires_context: {domain: climate}
  HassGetWeather:
    data:
      - sentences: ["(what is|what's) the weather [like]"]
  HassMediaPause:
    data:
      - {sentences: ["pause the music"], requires_context: *here}
      - {sentences: ["pause [the] {name}"], requires_context: &player {domain: media_player}}
  HassMediaUnpause:
    data:
      - {sentences: ["resume the music"], requires_context: *here}
      - {sentences: ["resume [the] {name}"], requires_context: *player}
  HassMediaNext:
    data:
      - {sentences: ["next track"], requires_context: *here}
      - {sentences: ["next track on [the] {name}"], requires_context: *player}
  HassSetVolume:
    data:
      - {sentences: ["set [the] {name} volume to {volume_level} percent"], requires_context: *player}
  HassSetVolumeRelative:
    data:
      - {sentences: ["turn up [the] {name} volume"], slots: {volume_step: up}, requires_context: *player}
      - {sentences: ["turn down [the] {name} volume"], slots: {volume_step: down}, requires_context: *player}
  HassListAddItem:
    data:
      - {sentences: ["add {item} to (my|the) {name}"], requires_context: {domain: todo}}
  HassVacuumStart:
    data:
      - {sentences: ["start [the] {name}"], requires_context: &vacuum {domain: vacuum}}
  HassVacuumReturnToBase:
    data:
      - {sentences: ["return [the] {name} to base"], requires_context: *vacuum}
expansion_rules:
  turn: "(turn|switch)"
lists:
  # A slot, because as a plain word "all" is a filler, and the whole home would pass for this room.
  all: {values: [all]}
  brightness: &percent {range: {from: 0, to: 100, type: percentage}}
  percentage: *percent
  position: *percent
  volume_level: *percent
  temperature: {range: {from: 0, to: 100, type: temperature, fractions: halves}}
  color: {values: [white, red, orange, yellow, green, blue, purple, pink]}
  # Doors and gates are left out, since "the garage door" is nearly always one cover's name.
  device_class:
    values:
      - {in: awnings, out: awning}
      - {in: blinds, out: blind}
      - {in: curtains, out: curtain}
      - {in: shades, out: shade}
      - {in: shutters, out: shutter}
      - {in: windows, out: window}
  item: {wildcard: true}
