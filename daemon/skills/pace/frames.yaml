# A bare "slower" or "speed up" may be for a fan, so it counts only just after a request about the voice.
version: 1
intents:
  SpeakSlower:
    may: little much pace_too speak slower slow_down too_fast lost light_verb
    flags: much again
    frames:
      - speak|again slower|slow_down
      - too_fast|slow_down|lessen
      - {needs: slower|more, after: SpeakSlower}
      - {needs: slower, after: SpeakFaster SpeakNormally Repeat ReadList Spell GetWeather Calculate GetTime GetDate}
  SpeakFaster:
    may: little much pace_too speak faster speed_up too_slow light_verb
    flags: much again
    frames:
      - speak|again faster|speed_up
      - too_slow|raise
      - {needs: faster|more|speed_up, after: SpeakFaster}
      - {needs: faster|speed_up, after: SpeakSlower SpeakNormally}
  SpeakNormally:
    may: pace_too light_verb
    frames:
      - speak normally
      - {needs: normally, after: SpeakSlower SpeakFaster}
