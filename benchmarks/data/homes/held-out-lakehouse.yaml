# A made-up, model-written home, held out from tuning.
language: en
intents:
  HeatSpa:
    data:
      - sentences: ["heat [up] the {spa} [to {degrees} degrees]"]
  SpaTemperature:
    data:
      - sentences: ["how hot is the {spa}"]
  FixtureOn:
    data:
      - sentences: ["(switch|flip) on the {fixture}", "(switch|flip) the {fixture} on"]
  FixtureOff:
    data:
      - sentences: ["(switch|flip) off the {fixture}", "(switch|flip) the {fixture} off"]
  RaiseHoist:
    data:
      - sentences: ["raise the {hoist}"]
  LowerHoist:
    data:
      - sentences: ["lower the {hoist}"]
  LockBuilding:
    data:
      - sentences: ["lock the {building}"]
  UnlockBuilding:
    data:
      - sentences: ["unlock the {building}"]
  ArmSensors:
    data:
      - sentences: ["arm the (motion sensors|perimeter)"]
  OpenValve:
    data:
      - sentences: ["open the {valve} valve"]
  CloseValve:
    data:
      - sentences: ["close the {valve} valve"]
  LightStove:
    data:
      - sentences: ["(light|ignite) the {burner}"]
  RunJets:
    data:
      - sentences: ["run the jets for {minutes} minutes"]
  WindReport:
    data:
      - sentences: ["wind report", "how windy is it [on the lake]"]
  PackingList:
    data:
      - sentences: ["add {item} to the packing list"]
  GuestBook:
    data:
      - sentences: ["write {entry} in the guest book"]
lists:
  spa: {values: [Sauna, Steam Room, {in: "(hot tub|jacuzzi)", out: hot tub}]}
  fixture: {values: [Pier Lights, Path Lights, Ice Maker, Boot Dryer, Bubbler, Starlink, Moose Lamp]}
  hoist: {values: [Boat Lift, Swim Ladder, Storm Shutters, Flag]}
  building: {values: [Boathouse, Bunkhouse, Cabin, Woodshed]}
  valve: {values: [Main Water, Propane, Outdoor Shower]}
  burner: {values: [Pellet Stove, Fire Pit, Grill]}
  degrees: {range: {from: 80, to: 195}}
  minutes: {range: {from: 5, to: 40}}
  item: {wildcard: true}
  entry: {wildcard: true}
