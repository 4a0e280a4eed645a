# A made-up, model-written home, used to fit the calibration.
language: en
intents:
  StartMachine:
    data:
      - sentences: ["start [up] <machine>", "get <machine> going"]
  StopMachine:
    data:
      - sentences: ["stop <machine>", "shut down <machine>", "shut <machine> down"]
  RunFor:
    data:
      - sentences: ["run <machine> for {minutes} minute[s]", "run <machine> for {hours} hour[s]"]
  MachineRunning:
    data:
      - sentences: ["is <machine> (running|going)"]
  OpenUp:
    data:
      - sentences: ["open [up] [the] {opening}"]
  Shut:
    data:
      - sentences: ["(close|shut) [the] {opening}"]
  ArmAlarm:
    data:
      - sentences: ["arm [the] {zone} alarm", "arm the alarm in the {zone}"]
  DisarmAlarm:
    data:
      - sentences: ["disarm [the] {zone} alarm", "disarm the alarm in the {zone}"]
  LightsOn:
    data:
      - sentences: ["put the {place} light[s] on", "light[s] on in the {place}"]
  LightsOff:
    data:
      - sentences: ["put the {place} light[s] (off|out)", "light[s] (off|out) in the {place}"]
  EnableFence:
    data:
      - sentences: ["enable [the] {field} fence"]
  DisableFence:
    data:
      - sentences: ["disable [the] {field} fence"]
  Boiler:
    data:
      - sentences: ["heat the {place} to {degrees} degrees"]
  TankLevel:
    data:
      - sentences: ["how full is the {tank} tank", "how much is left in the {tank} tank"]
  CallIn:
    data:
      - sentences: ["(call|page) {person}", "ring the bell for {person}"]
  Logbook:
    data:
      - sentences: ["make a note that {note}", "write {note} in the logbook"]
  Rainfall:
    data:
      - sentences: [rainfall, "how much rain (fell|did we get) [last night]"]
expansion_rules:
  machine: "[the] {machine}"
lists:
  machine:
    values: [Well Pump, Sump Pump, Generator, Grain Dryer, Milk Cooler, Heat Lamp, Heat Pump, Incubator, Compressor, {in: "(Husqvarna|mower)", out: mower}]
  opening: {values: [Barn Door, Yard Gate, Lane Gate, Main Gate, Hen House, Pen Gate, Roof Vent]}
  zone: {values: [House, Barn, Tractor Shed]}
  place: {values: [Stable, Dairy, Pantry, Boot Room, Loft, Parlour, Tack Room]}
  field: {values: [North Field, Top Field, Paddock, Orchard]}
  tank: {values: [oil, water, diesel]}
  person: {values: [Dan, Anne, Jan, Grandad, Rory]}
  minutes: {range: {from: 1, to: 90}}
  hours: {range: {from: 1, to: 12}}
  degrees: {range: {from: 5, to: 25}}
  note: {wildcard: true}
