# `sound` can only be one of these sounds. `bare` has words such as "rain", which need a verb to be no weather.
version: 1
intents:
  StopNoise:
    may: stop_too later light_verb
    frames:
      - stop sound|bare
      - {needs: stop it, during: noise}
      - {needs: later|lasting, asked: length}
  PlayNoise:
    may: lasting play_too light_verb
    frames:
      - sound [play|put]
      - play|put bare
      - {needs: "bare instead|switch [instead]", during: noise}
      - {needs: sound switch, during: noise}
      - {needs: lasting, asked: length}
