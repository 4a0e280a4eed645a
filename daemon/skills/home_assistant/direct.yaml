# Commands that Home Assistant has no sentence for. direct.py carries them out. The lists are those of rewordings.yaml.
version: 1
language: en
intents:
  HassClimateChangeTemperature:
    data:
      - sentences:
          - "turn the heating up [[by] {degrees} degrees] [in the ({area}|{floor})]"
          - "make it [{degrees} degrees] warmer [in the ({area}|{floor})]"
        slots: &up {direction: up}
      - sentences:
          - "turn the heating down [[by] {degrees} degrees] [in the ({area}|{floor})]"
          - "make it [{degrees} degrees] cooler [in the ({area}|{floor})]"
        slots: &down {direction: down}
      - {sentences: ["turn the {name} up [[by] {degrees} degrees]"], slots: *up, requires_context: &climate {domain: climate}}
      - {sentences: ["turn the {name} down [[by] {degrees} degrees]"], slots: *down, requires_context: *climate}
  HassClimateGetTarget:
    data:
      - sentences: ["what is the thermostat [in the ({area}|{floor})] set to"]
      - {sentences: ["what is the {name} set to"], requires_context: *climate}
  HassLightChangeBrightness:
    data:
      - {sentences: ["brighten the lights [in the ({area}|{floor})] [by {percent} percent]", "brighten {all} the lights"], slots: *up}
      - {sentences: ["dim the lights [in the ({area}|{floor})] [by {percent} percent]", "dim {all} the lights"], slots: *down}
      - {sentences: ["brighten the {name} [by {percent} percent]"], slots: *up, requires_context: &light {domain: light}}
      - {sentences: ["dim the {name} [by {percent} percent]"], slots: *down, requires_context: *light}
  HassLock:
    data:
      # Rewordings meet "everything", for which "the doors" may stand and "the door" may not.
      - {sentences: ["lock everything"], slots: &all {all: all}}
      - {sentences: ["lock [all] the doors"], slots: *all, metadata: {reword: false}}
  HassOpen:
    data:
      - sentences: ["open {all} the {device_class}"]
  HassClose:
    data:
      - sentences: ["close {all} the {device_class}"]
lists:
  degrees: {range: {from: 1, to: 10, type: temperature, fractions: halves}}
  percent: {range: {from: 1, to: 100, type: percentage}}
