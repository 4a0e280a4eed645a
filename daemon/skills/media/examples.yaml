en:
  - "play the Beatles"
  - "pause the music"
  - "resume"
  - "next song"
  - "previous track"
  - "what's playing"
  - "play the album Abbey Road"
  - "play the radio"
