version: 1
intents:
  GetWeather:
    effect: answers
    lenient: true
    may: when days ahead now outside here place wording
    flags: now here
    several: topic
    unless: of_a_thing
    frames:
      - weather|sky|clothes [town] [feel] [sky]
      # Without a town, a time or "outside", these may be about a room.
      - feel when|days|outside|place|ahead
      - {needs: "[also] when|days|place", after: GetWeather HassGetWeather}
      - {needs: also sky|feel|now|here|town|any_place, after: GetWeather HassGetWeather}
