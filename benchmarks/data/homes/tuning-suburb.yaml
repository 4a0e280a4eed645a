# A made-up, model-written home, used for tuning.
language: en
intents:
  StartCharging:
    data:
      - sentences: ["start charging <car>", "charge <car>"]
  StopCharging:
    data:
      - sentences: ["stop charging <car>"]
  ChargeLimit:
    data:
      - sentences: ["set <car> charge limit to {limit} percent"]
  BatteryLevel:
    data:
      - sentences: ["how much (battery|charge) does <car> have"]
  Preheat:
    data:
      - sentences: ["(preheat|defrost) <car>"]
  OpenBay:
    data:
      - sentences: ["open [the] {bay}"]
  CloseBay:
    data:
      - sentences: ["close [the] {bay}"]
  ArmPanel:
    data:
      - sentences: ["arm the (alarm|system) [in] {mode} [mode]", "arm the (alarm|system)"]
  DisarmPanel:
    data:
      - sentences: ["disarm the (alarm|system)"]
  PanelStatus:
    data:
      - sentences: ["is the (alarm|system) armed"]
  StartWasher:
    data:
      - sentences: ["start the washer [on {cycle}]"]
  FanSpeed:
    data:
      - sentences: ["set the {room} fan to {speed}"]
  EnableCamera:
    data:
      - sentences: ["enable the {camera} camera"]
  SendMessage:
    data:
      - sentences: ["(text|message) {person} (that|saying) {message}"]
  Navigate:
    data:
      - sentences: ["send directions to {place} to <car>"]
expansion_rules:
  car: "[the] {car}"
lists:
  car: {values: [Kia, Rivian, {in: "(minivan|van)", out: minivan}]}
  bay: {values: [Left Garage, Right Garage, Driveway Gate, Parcel Box]}
  mode: {values: [stay, away, night]}
  cycle: {values: [delicates, heavy duty, quick wash, towels]}
  room: {values: [Gym, Nursery, Sunroom]}
  speed: {values: [low, medium, high]}
  camera: {values: [Backyard, Doorbell, Basement]}
  person: {values: [Tomas, Renee, Grandma]}
  limit: {range: {from: 50, to: 100}}
  message: {wildcard: true}
  place: {wildcard: true}
