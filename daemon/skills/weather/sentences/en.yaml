version: 1
language: en
skip_words: [please, could you, can you, would you]
intents:
  GetWeather:
    data:
      - sentences: ["(what's|what is) the weather [like] [today|tomorrow]", "will it rain [today|tomorrow]"]
        metadata: {reword: false}
      - sentences:
          - "[(what's|what is|how's|how is|tell me) the] (weather [forecast]|forecast) [going to be] [like] [<there_and_then>]"
          - "what will the weather be [like] [<there_and_then>]"
          - "(will it|is it going to) (rain|snow|be (sunny|windy|cold|hot|warm)) [<there_and_then>]"
          - "is it (raining|snowing|sunny|windy) [<there_and_then>]"
          - "(do|will) I need an umbrella [{weather_time:when}]"
          # Without a town or a day, these may be about a room.
          - "((what's|what is) the temperature|how (hot|cold|warm) (is it|will it be)) (outside [{weather_time:when}]|{weather_time:when}|in {weather_town:place} [{weather_time:when}])"
          - "(when|what time) (is [the] (sunrise|sunset)|does the sun (rise|set)) [<there_and_then>]"
        metadata: {exact: true}
expansion_rules:
  there_and_then: "(outside|[right] now|{weather_time:when} [in {weather_place:place}]|(in|for) {weather_place:place} [{weather_time:when}])"
lists:
  weather_time: {type: when}
  weather_town: {type: place}
  weather_place: {wildcard: true}
