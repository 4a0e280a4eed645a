# The common commands of a home. Home Assistant's own agent understands every sentence here, so any of them can be
# sent to it in the place of a rewording. sentences.py fills the empty lists with the home's names.
version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  HassTurnOn:
    data:
      - sentences: ["<turn> on [the] {switch:name}", "<turn> [the] {switch:name} on"]
      - sentences: ["<turn> on [the] {switch:name} in [the] {area}"]
      - sentences:
          - "<turn> on the lights [in here]"
          - "<turn> the lights on"
          - "<turn> on {all} the lights"
          - "<turn> on [all] the lights in [the] {area}"
          - "<turn> (on [the] {area} lights|[the] {area} lights on)"
          - "<turn> on [the] {floor} lights"
        slots: {domain: light}
  HassTurnOff:
    data:
      - sentences: ["<turn> off [the] {switch:name}", "<turn> [the] {switch:name} off"]
      - sentences: ["<turn> off [the] {switch:name} in [the] {area}"]
      - sentences:
          - "<turn> off the lights [in here]"
          - "<turn> the lights off"
          - "<turn> off {all} the lights"
          - "<turn> off [all] the lights in [the] {area}"
          - "<turn> (off [the] {area} lights|[the] {area} lights off)"
          - "<turn> off [the] {floor} lights"
        slots: {domain: light}
  HassLightSet:
    data:
      - sentences: ["set [the] {light:name} [brightness] to {brightness} percent", "set [the] {light:name} to {color}"]
      - sentences: ["set [the] {area} (lights|brightness) to {brightness} percent", "set [the] {area} lights to {color}"]
        slots: {domain: light}
  HassFanSetSpeed:
    data:
      - sentences: ["set [the] {fan:name} [speed] to {percentage} percent"]
  HassOpen:
    data:
      - sentences: ["open [the] {cover:name}"]
  HassClose:
    data:
      - sentences: ["close [the] {cover:name}"]
  HassSetPosition:
    data:
      - sentences: ["set [the] {cover:name} [position] to {position} percent"]
  HassLock:
    data:
      - sentences: ["lock [the] {lock:name}"]
  HassUnlock:
    data:
      - sentences: ["unlock [the] {lock:name}"]
  HassActivate:
    data:
      - sentences: ["activate [the] {scene:name} [scene]"]
        slots: {domain: scene}
      - sentences: ["run [the] {script:name} [script]"]
        slots: {domain: script}
  HassGetState:
    data:
      - sentences: ["is [the] {switch:name} on"]
        slots: {state: "on"}
      - sentences: ["is [the] {switch:name} off"]
        slots: {state: "off"}
      - sentences: ["is [the] {cover:name} open"]
        slots: {state: open}
      - sentences: ["is [the] {cover:name} closed"]
        slots: {state: closed}
      - sentences: ["is [the] {lock:name} locked"]
        slots: {state: locked}
      - sentences: ["is [the] {lock:name} unlocked"]
        slots: {state: unlocked}
      - sentences: ["(what is|what's) [the] {sensor:name}"]
  HassClimateGetTemperature:
    data:
      - sentences: ["(what is|what's) the temperature [in [the] {area}]"]
  HassClimateSetTemperature:
    data:
      - sentences:
          - "set [the] [{area}] temperature to {temperature} degrees"
          - "set [the] {thermostat:name} to {temperature} degrees"
  HassGetWeather:
    data:
      - sentences: ["(what is|what's) the weather [like]"]
  HassMediaPause:
    data:
      - sentences: ["pause [the] {player:name}", "pause the music"]
  HassMediaUnpause:
    data:
      - sentences: ["resume [the] {player:name}", "resume the music"]
  HassMediaNext:
    data:
      - sentences: ["next track [on [the] {player:name}]"]
  HassSetVolume:
    data:
      - sentences: ["set [the] {player:name} volume to {volume_level} percent"]
  HassListAddItem:
    data:
      - sentences: ["add {item} to (my|the) {todo:name}"]
  HassVacuumStart:
    data:
      - sentences: ["start [the] {vacuum:name}"]
  HassVacuumReturnToBase:
    data:
      - sentences: ["return [the] {vacuum:name} to base"]
expansion_rules:
  turn: "(turn|switch)"
lists:
  # A slot, because as a plain word "all" is a filler, and the whole home would pass for this room.
  all: {values: [all]}
  brightness: {range: {from: 0, to: 100, type: percentage}}
  percentage: {range: {from: 0, to: 100, type: percentage}}
  position: {range: {from: 0, to: 100, type: percentage}}
  volume_level: {range: {from: 0, to: 100, type: percentage}}
  temperature: {range: {from: 0, to: 100, type: temperature}}
  color: {values: [white, red, orange, yellow, green, blue, purple, pink]}
  item: {wildcard: true}
  switch: {values: []}
  light: {values: []}
  fan: {values: []}
  cover: {values: []}
  lock: {values: []}
  player: {values: []}
  scene: {values: []}
  script: {values: []}
  sensor: {values: []}
  thermostat: {values: []}
  todo: {values: []}
  vacuum: {values: []}
