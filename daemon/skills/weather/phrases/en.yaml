# These phrases are model-written.
version: 1
phrases:
  weather:
    - "[local] (weather|climate) [conditions|report|update|details|info[rmation]] | [the] weather {place} | {place}
      weather | what's it like (outside|out)"
    - "[weather] forecast[ed] | weather outlook": {ahead: 1}
    - "(type|kind|sort) of weather | weather (prediction[s]|status|summary|news)"
  sky:
    - "rain[ing|y|fall] | shower[s] | drizzl(e|ing|y) | pour(ing) | precipitation": {topic: rain}
    - "snow[ing|y|fall] | sleet[ing]": {topic: snow}
    - "(wind[s] [speed]|windy|breezy|gusty)": {topic: wind}
    - "sunrise | sun (rise[s]|come[s] up) | dawn | get light": {topic: sunrise}
    - "sunset | sun (set[s]|go[es] down) | dusk | get dark": {topic: sunset}
    - "sunny | sunshine | sun (shine|shining|out|be out) | cloudy | overcast | fog[gy] | misty | storm[s|y] |
      thunder[storm[s]|ing] | hail[ing]"
    - "(rain|snow|sunny|dry) or (rain|rainy|snow)"
  feel:
    - "temperature[s] | temp | [how many] degrees | hot[ter] | warm[er] | cold[er] | chilly | cool | freez(e|ing) | frost[y] | icy": {topic: temperature}
    - "[the] (high[s|est]|low[s|est]|maximum|minimum) [temperature[s]]": {topic: temperature, ahead: 1}
    - "humid[ity] | muggy": {topic: humidity}
    - "wet | dry": {topic: rain}
    - "nice | pleasant | clear | fine | bad"
    - "(over|above|under|below|more than|less than) {number:threshold} [degrees]": {topic: temperature}
  clothes:
    - "<need> [a|an|my|the] (umbrella|brolly|rain[ ]coat|wellies|galoshes|rain (boots|jacket))": {topic: rain, ahead: 1}
    - "<need> [a|an|my|the|some] [warm|heavy|light|winter] (jacket|coat|sweater|jumper|scarf|gloves|mittens|hat|boots|shorts|sandals|sunglasses|sun[ ](screen|cream|block))": {ahead: 1}
    - "what (should|do|shall) I wear": {ahead: 1}
    - "[a|an] umbrella (necessary|needed|a good idea)": {topic: rain, ahead: 1}
    - "<need> (layers|warm clothes) | (wrap|bundle|dress) up [warm[ly]]": {ahead: 1}
  need:
    - "((do|will|would) (I|we)|(am I|are we) (going to|gonna)) (need|want|have to) [to] [wear|bring|take|carry] |
      (should|shall) (I|we) (wear|bring|take|carry|pack|put on)"
  days:
    - "[for|over|in] [the] (next|coming) {1..366:day_count} days | {1..366:day_count} day[s]"
    - "[for|over|in] [the] (next few|coming|next couple of) days": {day_count: 3}
    - "weekly | extended | when (will it|is it going to)": {day_count: 7}
  ahead:
    - "will [it|there] [be] | (going to|gonna|supposed to|expected to|likely to|meant to) [be|get] | later [on] | [the] (chance[s]|probability|risk|odds) [of] | expect[ed|ing]": {ahead: 1}
  now: "[right] now | at the moment | currently"
  outside: "outside | outdoors | out [there] | outdoor"
  here:
    - "[a]round here | here | near (me|us|by) | nearby | at home | locally | (in|for) (my|our|this|the) [local]
      (area|city|town|location|region) | where (I am|we are)"
  wording:
    - "when | what time | for (work|school) | to (work|school) | with me | very | too | be | get"
    - "can (I|we) expect | do you think | day | today's | going out | for (my|our|the) (walk|run|trip|outing|commute)"
  also: "and | what about | how about"
  of_a_thing:
    - "how (hot|cold|warm|wet|humid|high|low) (is|are|was) (the|a|an|my|your|our) {name} | temperature (of|on)
      (the|a|an|my) {name}"
  when: "{when:period}"
  place: "(in|for|at|of|over in) {place}"
  any_place: "{place}"
  town: "(in|for|at|of|over in) {name:place} [, {name:region}]"
