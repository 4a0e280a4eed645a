# Wakeful's settings, each at its default. Copy this to ~/.config/wakeful/config.yaml.
# Every key is optional, and relative paths start at this file's folder. docs/reference/config.md has the details.
version: 1

wake:
  # Any words. jarvis, alexa, computer and hey wakeful have trained models, which are used by themselves.
  phrases:
    - jarvis
    # - {text: hey Siobhan, sounds: [heɪ ʃɪvɔn], sensitivity: 0.6}
    # - {text: hola guitarra, language: es}
  models: []          # files from `wakeful train wake`
  sensitivity: 0.5    # higher wakes more easily, on the phrase and on other talk

audio:
  input: default      # a name from `wakeful devices`
  channel: 0          # of a microphone array, usually the cleaned speech
  gain_db: 0
  output: default
  volume: 1.0
  voice: ljspeech     # ljspeech, john, cori, or a Piper .onnx file; file.onnx#NAME chooses its speaker
  echo_cancel: true   # lets it hear you over its replies and over other programs' music
  duck_db: 20         # how far other programs are turned down during an exchange; 0 for not at all
  chimes: true
  zeros_s: 8          # this much digital silence is a fault; 0 for a microphone with a noise gate

speech:
  model: auto         # parakeet if the machine suits it, and else base; also tiny, small or a folder
  # head: mine.onnx   # from `wakeful train speech --adapt`
  beam: 4             # 1 is greedy
  alpha: 0.7          # length normalization
  wait_s: 5           # for speech to start after the wake phrase
  max_request_s: 15

language:
  heard: en           # or a list, such as [de, en]. See docs/guides/languages.md
  # reply: en         # with a list in `heard`, each reply follows its request unless this is set
  models: {}          # by pair, such as {zh-en: opus-mt-zh-en}, or a folder
  voices: {}          # by language, such as {fr: fr_FR-tom-medium}, a Piper .onnx file, or espeak-ng
  wording: {}         # your own for built-in replies, such as {"Done.": Jawohl.}

# Home Assistant custom_sentences files. They outrank the built-in intents.
intents: []
# room: Kitchen       # the area of a sentence that needs one, such as "lights on"

matching:
  threshold: 0.5      # an intent with less confidence is not acted on
  # vectors: home.bin # word vectors in MiniLM's place, from `wakeful train words`

# Turns skills off, or gives their settings. docs/guides/household.md says more.
skills: {}
#  interpreter: false

# What each intent does. examples/ has whole set-ups.
actions: {}
#  LightOn:
#    run: [lampctl, "on", "{light}"]    # a program and its arguments, never a shell
#    say: "Turning on the {light}."
#  AddNote:
#    run: [sh, -c, 'echo "$WAKEFUL_NOTE" >> notes.txt']    # a script reads slots from its environment
#  HassUnlock: {confirm: false}         # unlocking, disarming, and opening a door, gate or garage ask first by default
#  OpenGate:
#    confirm: true                      # asks first, even where the words show no risk
#    min_confidence: 0.95               # with less, it asks what was said
#    http:
#      url: http://127.0.0.1:8080/gate
#      headers: {Authorization: "Bearer {env:GATE_TOKEN}"}
#      json: {open: true}
#    timeout_s: 5
#    say: "{response.message}"

# Hears Home Assistant's names, and has it carry out commands. See docs/guides/home-assistant.md.
# home_assistant:
#   url: http://homeassistant.local:8123
#   token: "{file:home-assistant-token}"
#   device: Kitchen     # a device or an area: where "the lights" are
#   agent: conversation.home_assistant
#   timeout_s: 10
#   refresh_s: 300

# Makes `wakeful run` a voice satellite of Home Assistant. See docs/guides/home-assistant.md.
# satellite:
#   host: 127.0.0.1     # any other address needs a key
#   port: 6053
#   key: "{file:satellite-key}"    # `wakeful pair` makes it
#   name: Kitchen
#   discovery: false

# A language model for what no skill understands, and cameras to describe. See docs/guides/chat-and-pictures.md.
# chat:
#   url: http://127.0.0.1:11434/v1
#   model: llama3.2
#   key: "{env:CHAT_KEY}"
#   prompt: You are a voice assistant. Answer briefly.
#   timeout_s: 30
#   follow_ups: 3       # requests in a row that need no wake phrase
# cameras:
#   front door: http://192.168.1.20/snapshot.jpg

# For requests that fit no intent, in place of `chat`.
# fallback:
#   run: [ask-my-model, "--", "{text}"]
#   timeout_s: 20
#   say: "{output}"

# skills:
#   media: {mpd: "localhost:6600", stations: {Jazz Radio: "https://radio.example/jazz.mp3"}}
#   weather: {place: "Leeds, UK"}   # asks Open-Meteo
#   lists: false                    # turns a skill off

# hooks:
#   wake: {run: [screen-control, wake]}
#   state: {run: [ring-light, "{state}"]}
#   ring: {run: [flash-lights, "--", "{skill}", "{name}"]}
#   trouble: {run: [notify-send, "--", Wakeful, "{message}"]}

# Recent wakes, with their audio and transcripts, for `wakeful explain --last`.
history:
  enabled: false
  max_mb: 20
