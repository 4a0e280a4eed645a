name: Wakeful
version: 0.1.0
slug: wakeful
description: Typed wake phrases, speech to text and a voice for Assist, all offline
arch: [aarch64, amd64]
homeassistant_api: true
discovery: [wyoming]
map:
  - {type: app_config, read_only: true}
backup_exclude: ["*/cache/*"]
ports:
  10900/tcp: null
options:
  wake_phrases: [jarvis]
  sensitivity: 0.5
  voice: ljspeech
  language: en
  offer_intents: true
  nearest_room: false
schema:
  wake_phrases: [str]
  sensitivity: float(0,1)
  voice: list(ljspeech|john|cori)
  language: str
  offer_intents: bool
  nearest_room: bool
