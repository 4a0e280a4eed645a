en:
  - "turn it up a bit"
  - "set the volume to 40"
  - "turn the music down by 20 percent"
  - "mute for 20 minutes"
  - "unmute"
