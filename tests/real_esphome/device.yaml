# ESPHome's own API server and voice assistant, built for Linux. Encryption needs a library that only PlatformIO has.
esphome: {name: desk}
host:
external_components: [{source: components}]
api: {port: 16053, reboot_timeout: 0s}
microphone:
media_player: [{platform: desk, id: player, name: Media Player}]
voice_assistant: {microphone: [{}], media_player: player}
