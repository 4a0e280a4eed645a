# A device with an HTTP interface. Change the address, and set DEVICE_TOKEN in the environment.
version: 1
intents: [cottage.yaml]
actions:
  SwitchOn:
    http: {url: "http://127.0.0.1:8080/devices/{device}", method: PUT, json: {on: true}}
    say: "The {device} is on."
  SwitchOff:
    http: {url: "http://127.0.0.1:8080/devices/{device}", method: PUT, json: {on: false}}
    say: "The {device} is off."
  OpenGate:
    confirm: true
    http:
      url: http://127.0.0.1:8080/gates
      headers: {Authorization: "Bearer {env:DEVICE_TOKEN}"}
      json: {open: "{gate}"}
    timeout_s: 5
    say: "{response.message}"
