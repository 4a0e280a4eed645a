# A made-up, model-written home, used for tuning.
language: en
intents:
  feed_pet:
    data:
      - sentences: ["feed {pet}", "give {pet} {scoops} scoop[s]"]
  last_fed:
    data:
      - sentences: ["when was {pet} [last] fed", "has {pet} been fed"]
  lock_flap:
    data:
      - sentences: ["lock [the] {hatch}"]
  unlock_flap:
    data:
      - sentences: ["unlock [the] {hatch}"]
  water:
    data:
      - sentences: ["water [the] {bed} [for {minutes} minute[s]]"]
  stop_water:
    data:
      - sentences: ["stop (watering|the sprinklers)"]
  mow:
    data:
      - sentences: ["start (mowing|the mower)", "mow the grass"]
  dock_mower:
    data:
      - sentences: ["(dock|park) the mower"]
  extend_awning:
    data:
      - sentences: ["extend [the] awning"]
  outdoor_on:
    data:
      - sentences: ["turn (on;[the] {outdoor})"]
  outdoor_off:
    data:
      - sentences: ["turn (off;[the] {outdoor})"]
  vent:
    data:
      - sentences: ["set [the] greenhouse vent to {percent} percent"]
  soil:
    data:
      - sentences: ["how (dry|wet) (is|are) the {bed}"]
  seed_list:
    data:
      - sentences: ["add {item} to the garden list"]
  diary:
    data:
      - sentences: ["log that {entry}"]
lists:
  pet: {values: [Biscuit, Pickle, Mabel, {in: "the (koi|carp)", out: koi}]}
  hatch: {values: [Cat Flap, Dog Door, Tool Shed, Feed Store]}
  bed: {values: [Roses, Tomatoes, Herb Bed, Lawn, Strawberries]}
  outdoor: {values: [Fountain, Floodlight, Patio Heater, Bug Zapper, Grow Lamp, Festoon Lights]}
  scoops: {range: {from: 1, to: 4}}
  minutes: {range: {from: 1, to: 45}}
  percent: {range: {from: 0, to: 100}}
  item: {wildcard: true}
  entry: {wildcard: true}
