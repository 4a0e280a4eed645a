# Every key of format 1. Never edit this file: it stands for what users have stored.
version: 1
wake:
  phrases: [alexa, {text: hey Niamh, sounds: [heɪ niv], sensitivity: 0.6}]
  models: [version-1.wake]
  sensitivity: 0.4
audio: {input: default, channel: 0, gain_db: 3, output: default, volume: 0.8, voice: john}
speech: {model: base, head: ../../models/weights/ctc-head.onnx, beam: 2, alpha: 0.6, wait_s: 4, max_request_s: 12}
language: {heard: en, reply: fr}
intents: [../../examples/cottage.yaml]
matching: {threshold: 0.6}
actions:
  SwitchOn: {run: [echo, on, "{device}"], say: "{output}"}
  OpenGate:
    confirm: true
    http: {url: "http://127.0.0.1:8080/{gate}", method: put, headers: {Key: "{env:KEY}"}, json: {gate: "{gate}", fully: true}}
    say: "{response.message}"
fallback: {run: [echo, "--", "{text}"], timeout_s: 20, say: "{output}"}
hooks: {wake: {run: ["true"]}, done: {run: ["true"]}}
