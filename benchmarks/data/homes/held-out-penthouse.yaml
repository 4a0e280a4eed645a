# A made-up, model-written home, held out from tuning.
language: en
intents:
  Watch:
    data:
      - sentences: ["[<please>] (watch|stream) {title} on {service}"]
  SelectInput:
    data:
      - sentences: ["[<please>] (switch|change) the input to [the] {source}"]
  ZoneVolume:
    data:
      - sentences: ["[set] [the] {zone} volume [to] {volume}"]
  MuteZone:
    data:
      - sentences: ["[<please>] mute the {zone}"]
  UnmuteZone:
    data:
      - sentences: ["[<please>] unmute the {zone}"]
  Rewind:
    data:
      - sentences: ["rewind {seconds} seconds"]
  Subtitles:
    data:
      - sentences: ["(enable|show) [the] subtitles", "subtitles on"]
        slots: {state: shown}
      - sentences: ["(disable|hide) [the] subtitles", "subtitles off"]
        slots: {state: hidden}
  NowPlaying:
    data:
      - sentences: ["what's playing in the {zone}"]
  BlindsUp:
    data:
      - sentences: ["[<please>] (open|raise) the {side} blinds"]
  BlindsDown:
    data:
      - sentences: ["[<please>] (close|lower) the {side} blinds"]
  LampColor:
    data:
      - sentences: ["[<please>] (turn|make) the {lamp} {color}"]
  FloorHeat:
    data:
      - sentences: ["warm the {zone} floor to {degrees} [degrees]"]
  Ambience:
    data:
      - sentences: ["[<please>] (activate|launch) {ambience} [mode]"]
  Secure:
    data:
      - sentences: ["[<please>] (lock|secure) the {access}"]
  Release:
    data:
      - sentences: ["[<please>] (unlock|release) the {access}"]
  Elevator:
    data:
      - sentences: ["[<please>] (call|summon) the elevator"]
  Concierge:
    data:
      - sentences: ["tell the concierge [that] {message}"]
expansion_rules:
  please: "(please|kindly)"
lists:
  service: {values: [Netflix, Hulu, Plex, Mubi]}
  source: {values: [Turntable, Apple TV, Blu-ray, Chromecast]}
  zone: {values: [Library, Salon, Ensuite, Dressing Room]}
  side: {values: [east, west, river, gallery]}
  lamp: {values: [Arc Lamp, Art Lights, Bar Lights, Cove Lights]}
  color: {values: [crimson, indigo, peach, turquoise, soft white]}
  ambience: {values: [Cocktail, Cinema, Yoga, Deep Sleep]}
  access: {values: [Roof Hatch, Service Door, Safe, Humidor]}
  volume: {range: {from: 0, to: 60}}
  seconds: {range: {from: 5, to: 90}}
  degrees: {range: {from: 18, to: 30}}
  title: {wildcard: true}
  message: {wildcard: true}
