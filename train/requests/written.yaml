# Model-written requests, as templates in Home Assistant's syntax. They cover the intents and slots that MASSIVE and
# CLINC150 lack, and near misses that no skill may act on. The recipe draws a few dozen sentences from each template.
# {values:slot} draws from `values` below and from MASSIVE's slots of that name, and marks the words as that slot.
# real_item and real_task are the words that `slot_patterns` in labels.yaml finds in real requests.
intents:
  StartTimer:
    - "(<make>|put on|give me|i need|run|get|begin) (a|an|another|the) [<label:name>] (timer|countdown) [going] (for|of) <length>"
    - "[<make>|give me|i need|put on] [a] <length> [<label:name>] (timer|countdown)"
    - "[<make> a] timer [for] <length> [(for the|for my|called|named) <label:name>]"
    - "(time|count down) [me for|for|from|the <label:name> for] <length>"
    - "(put <length> on the (clock|timer)|(tell me|let me know) when <length> (is up|are up|have passed)|(ping|buzz|alert|beep) me in <length>)"
    - "(<make>|i need) (a|a new) [<label:name>] timer"
  CancelTimer:
    - "(<drop>|stop|end|turn off|switch off|abort) (<timer>|(all|both) [of] [the|my] timers|every timer)"
    - "((turn|switch|shut|call) <timer> off|i am (done|finished) with <timer>)"
  PauseTimer:
    - "((pause|hold|freeze|suspend|halt) (<timer>|all timers) [for a (moment|bit|second)]|put <timer> on (hold|pause))"
  ResumeTimer:
    - "((resume|continue|unpause|unfreeze|carry on with) (<timer>|all timers)|(start|get) <timer> (again|going again|back up))"
  TimerStatus:
    - "how (long|much time|much longer|many minutes) [is|is there|do i have|have i got] (left|remaining|to go) [(on|for) (<timer>|the <label:name>)]"
    - "(how is <timer> (doing|going)|is <timer> (done|still running|still going|nearly up)|when (does|will) <timer> (go off|ring|end|finish))"
    - "((do i have|are there) any timers [running|set|going]|(list|show|check|what are) (my|the) timers|did (i|you) (set|start) (a|the) timer|how many timers are there)"
    - "(how (long|much longer) (has|have|does|do) the <label:name> (got|got left|have left|need)|(is|are) the {dish:name} (done|ready) yet)"
  ExtendTimer:
    - "(add|put|tack on) [another|an extra] <length> [more] (to|on|onto) (<timer>|it)"
    - "(give (it|<timer>|the <label:name>|me) (another <length>|<count> more minutes|an extra <length>)|(extend|increase|lengthen) (<timer>|it) [by <length>])"
    - "(make (it|<timer>) <length> longer|add [another] <length>|[i need] <count> more minutes on <timer>|add (more|some) time to <timer>)"
  ShortenTimer:
    - "(take|knock|shave|cut) <length> (off|off of|from|away from) (<timer>|it)"
    - "((shorten|reduce|decrease|cut) (<timer>|it) by <length>|(remove|subtract) <length> from <timer>|make (it|<timer>) <length> shorter|take <length> off)"
  ChangeTimer:
    - "((change|reset|switch|update|adjust|alter) <timer> to <length>|make <timer> <length> [instead]|(change it to|make it) <length> [instead])"
  SetAlarm:
    - "(<make>|put on|schedule|i need|i want|give me) (an|my|the|a <label:name>) alarm (for|at) <clock> [<day>] [(called|named|for) <label:name>]"
    - "(wake me [up]|get me up|get me out of bed|i (need|have|want) to (be|get|wake) up|make sure i am (up|awake)) [<day>] ((at|by) <clock>|in <length>)"
    - "(alarm (for|at) <clock> [<day>]|[<make> a] <clock> alarm [<day>]|(<make>|i need) an alarm [for <day>]|wake me up [<day>])"
    - "(i (have|have got) (a|an early) {event_name} [<day>]|{fact}|i am going to bed) [so] (wake me [up]|get me up|set an alarm) (at|for) <clock>"
  AlarmStatus:
    - "((what time|when) is (my|the) [next|first] alarm [set for] [<day>]|(is|did i set|did you set|have i got|do i have) (an|my|the) alarm [set|on] [for <clock>] [<day>])"
    - "((list|read|tell me|check|what are) (my|the|all my) alarms|(when|what time) (are you waking me|will you wake me|am i getting up) [<day>])"
  CancelAlarm:
    - "(<drop>|turn off|switch off|disable|skip) (my|the) (<clock>|<label:name>|<day>|next) alarm"
    - "(<drop>|turn off) ((my|the) alarm (for|at) <clock> [<day>]|(all|both) [of] [my|the] alarms|my <count> o'clock)"
  Snooze:
    - "(snooze [it|that|the alarm|my alarm] [for <length>|for another <length>]|(hit|press) (snooze|the snooze button))"
    - "(let me (sleep|lie in|doze|snooze) [for] (a bit longer|another <length>|<count> more minutes)|(ring|wake me) again in <length>)"
  SetReminder:
    - "(remind me|remind us|nudge me|ping me|don't let me forget|help me remember|<make> a reminder|i need a reminder) to <chore:task> [<when>]"
    - "(remind me|<make> a reminder [for]|give me a reminder|add a reminder) <when> (to <chore:task>|about <topic:task>|that {fact:task})"
    - "<when> (remind|tell) me (to <chore:task>|about <topic:task>)"
    - "(remind me (about|of)|[<make> a] reminder (for|about)) (<topic:task>|[my|the] {event_name:task}) [<when>]"
    - "(remind me that {fact:task} [<when>]|i (need|want) to be reminded to <chore:task> [<when>]|(remind me|<make> a reminder) [<when>])"
  ReminderStatus:
    - "((what|which) reminders (do i have|are set|have i got) [<day>]|when is (my next reminder|the reminder to {chore})|(read|list|tell me) my reminders)"
  CancelReminder:
    - "(<drop>|turn off) (my|the|that) (reminder (to <chore:task>|about <topic:task>|for <clock>|for <day>)|({occasion:task}|<clock>|last) reminder)"
    - "((<drop>|turn off) [all] [of] (my|the) reminders|(stop|quit) reminding me (to <chore:task>|about <topic:task>))"
  AddToList:
    - "(add|put|stick|pop|throw|write|jot down|note down|include|chuck) <items> (to|on|onto|in) <list>"
    - "(add|put|write) <chore:item> (to|on) <list>"
    - "((on|to) <list> (add|put) <items>|(add to|put on) <list> <items>|open <list> and add <items>|update <list> with <items>)"
    - "((i|we) (need|want) <items> (on|added to) <list>|make sure <items> (is on|gets added to|goes on) <list>|add <items>)"
    - "(we are out of|we have run out of|i ran out of|we need more|we are low on) <items> [[so] (add it to|put it on) <list>]"
    - "(add|put) [something|an item|this|that|this item|a new item|a thing] (to|on) <list>"
  RemoveFromList:
    - "(remove|delete|erase|drop|strike|cut|get rid of|clear) (<items>|<chore:item>) (from|off|on) <list>"
    - "(take|cross|tick|check|scratch|knock) ((<items>|<chore:item>) (off|off of|out of) <list>|off <items> [from <list>])"
    - "((i|we) (bought|got|found|picked up|already have) [the] <items> [so] (take (it|them) off|(remove|delete) (it|them) from) <list>|(remove|delete) (something|an item|this|that item|the item|item) [from <list>])"
  ReadList:
    - "(what is on|what do i have on|read|read me|read out|show me|tell me what is on|go through|how many things are on|is there anything on) <list>"
    - "((is|are|do i have|did i put|did you add) {food} (on|to) <list>|what do (i|we) need (to buy|from the (shop|store))|what lists (do i have|are there))"
  ClearList:
    - "((clear|empty|wipe|reset|erase|delete|clear out|get rid of|throw away|remove) <list>|(remove|delete|take|clear) (everything|all items|it all) (from|off|on) <list>)"
  CreateList:
    - "(create|make|start|begin|set up|i need|i want) (a|a new|another) (<list_name:list> list|list [(called|named|for|of) <list_name:list>])"
  Calculate:
    - "(what is|how much is|calculate|work out|tell me|what do you get for|compute|solve|what is the answer to) [the] <sum:expression>"
    - "(<sum:expression> [equals|is what|equals what|makes what]|what does <sum:expression> (make|equal|come to))"
    - "[what do you get if you] <order_to_calculate:expression>"
  ConvertUnits:
    - "(what is|convert|how much is|change|work out|how far is|how heavy is) <conversion:expression>"
    - "(<conversion:expression>|how many <units_in:expression>)"
  Spell:
    - "(how (do you|do i|would you|to) (spell|write)|spell|spell out|what is the spelling of|help me spell) [the word] {definition_word:word}"
    - "({definition_word:word} how (do you spell (it|that)|is (it|that) spelled))"
    - "(how is [the word] {definition_word:word} (spelled|spelt|written)|what are the letters in {definition_word:word})"
  GetTime:
    - "(what time is it|what is the [local|current] time|how late is it|tell me the time|time) [now|right now] [(in|over in) {place_name:place}]"
  GetDate:
    - "(what (day|day of the week|weekday|date) (is|was|will it be on) ({holiday}|<date>|tomorrow|yesterday|next {weekday})|(when|what day) (is|does) {holiday} [fall] [this year])"
    - "(what (day|date|month|year) is it [in {place_name:place}]|what (is|will be) the date (in <count> (days|weeks)|on {weekday}))"
  DaysUntil:
    - "(how many (days|weeks|sleeps|more days)|how long) [is it|are there|are left|to go] (until|till|to|before) ({holiday}|<date>|{weekday}|the weekend)"
    - "(how (far away|far off|soon) is ({holiday}|<date>)|days (until|left until|to) ({holiday}|<date>))"
  ConvertTime:
    - "(if|when) it is <clock> (in <zone:place>|here) (what time (is it|will it be)|what is the time) (in <zone:to_place>|here)"
    - "(what is|convert|what time is) <clock> [<zone:place> time|in <zone:place>] (in|to) <zone:to_place> [time]"
    - "what time (is it|will it be) in <zone:to_place> (when it is|at) <clock> (in <zone:place>|here|my time)"
    - "(what is the time difference (between (<zone:place>|here) and|to|with) <zone:to_place>|how many hours (ahead|behind) is <zone:to_place>)"
  GetWeather:
    - "(what is the weather [like]|will it (rain|snow|be sunny|be windy)|do i need (a coat|an umbrella)|how (hot|cold|warm) (is it|will it be)) [outside] [in {place_name:place}] [today|tomorrow|on {weekday}]"
  PlayMedia:
    - "<play> [some|something by|music by|songs by|anything from|a bit of] {artist_name:artist}"
    - "<play> [the song|the track] {song_name:song} [by {artist_name:artist}]"
    - "<play> (the album {title:album} [by {artist_name:artist}]|the {title:album} album|[the song] {title:song} by {artist_name:artist})"
    - "(<play>|i am in the mood for|i feel like|how about|i fancy|let's have) (some|a bit of) ({music_genre:genre} [music]|{artist_name:artist})"
    - "(<play>|shuffle|start) ((my|the) {mood:playlist} playlist|the playlist [called] {mood:playlist})"
    - "(<play>|tune in to|tune to|switch to|turn on) ({radio:station}|the (station|radio station) {radio:station}|the radio)"
    - "(play|put on) {title:query}"
    - "<play> (some music|music|something|a song|some tunes|anything)"
  Pause:
    - "((pause|stop|halt|hold|kill|cut|turn off|switch off) <media>|pause [it|that|this|for a (moment|second)]|put <media> on (pause|hold)|stop playing [music|that]|turn <media> off)"
    - "((pause|stop) <media> [for a (moment|minute|bit)]|(that is enough|enough) music)"
  Resume:
    - "((resume|unpause|continue|carry on with|continue playing|go on with) <media>|(resume|unpause) [it|playing]|(keep|carry on|continue) playing|(turn|put) <media> back on)"
    - "((start|play) the music again|pick up where (we|it|i) (left off|stopped))"
  Next:
    - "([play|go to|skip to|move on to|jump to] [the] next (song|track|one|tune|station)|skip [this|this one|this song|the track|it|ahead]|(play|put on) (something else|a different song|another song))"
  Previous:
    - "([play|go to|go back to|skip back to|return to] [the] previous (song|track|one|tune)|(go|skip|jump) back [a|one] (song|track)|(play|replay) the (last (song|track) again|song before [this one]))"
    - "(back (a|one) (song|track)|go back to the (last (song|track)|one before)|rewind to the last song)"
  NowPlaying:
    - "(what is (playing|on) [now|right now]|who (sings|is singing|plays|wrote) this [song]|(what|which) (song|track|album|band|station) is this|what is this song called)"
  SetVolume:
    - "((set|put|change|turn|make|bring) <sound> [up|down] (to|at) <number> [percent]|volume [level] <number> [percent]|[set it to] (half|full|maximum) volume)"
  VolumeUp:
    - "((turn|crank|bump|pump|put) (<sound>|it) up|(turn up|raise|increase|boost) <sound>|[make it|make the music] louder) [a bit|a little|a lot|a notch|by <number> [percent]]"
    - "((it|that|the music) is too (quiet|soft|low)|i can (barely|hardly) hear (you|it|the music))"
  VolumeDown:
    - "((turn|bring|put|tone) (<sound>|it) down|(turn down|lower|decrease|reduce|drop) <sound>|[make it|make the music] (quieter|softer)) [a bit|a little|a lot|a notch|by <number> [percent]]"
    - "((it|that|the music) is [much|way|a bit] too loud|keep it down|less (loud|volume)|(speak|talk) more (softly|quietly))"
  Mute:
    - "((mute|silence) [<sound>|yourself|it]|(hit|press|turn on|put it on) mute|(turn|switch) the sound off|(kill|cut) the (sound|audio)|go silent)"
  Unmute:
    - "(unmute [<sound>|yourself|it]|(turn|switch|put) the (sound|audio|volume) back on|(turn off|cancel|end|take it off) mute|(restore|bring back|turn on) the sound|sound on)"
  Help:
    - "(what (else can you|can you|are you able to) do|what (can|should) i (say|ask [you])|what (kind|sort) of things (can you do|do you (know|understand))|what are you (good|useful) (for|at)|(how do i use you|how does this work|show me your commands|give me some examples))"
    - "how do i (set (an alarm|a timer|a reminder)|use (lists|timers|alarms))"
  other iot:
    - "(turn|switch|shut|power) ((on|off|up|down) the [{room}] {device}|the [{room}] {device} (on|off|up|down)) [in <length>|at <clock>]"
    - "(open|close|lock|unlock|start|stop|pause|resume|dim|brighten|raise|lower|run|reset|check) the [{room}] {device}"
    - "(set|change|put|increase|decrease) the [{room}] ({device}|temperature|brightness|fan speed) (to|by) <number> [percent|degrees]"
    - "((is|are) the [{room}] {device} (on|off|open|locked|running|done)|how (long is left on|much longer for) the (dishwasher|washing machine|dryer))"
    - "((what is the (temperature|humidity)|how (warm|cold|humid) is it) (in the {room}|inside|in here|upstairs)|make (it|the {room}) (warmer|cooler|brighter|darker))"
    - "((arm|disarm) the (alarm|security system|house)|(set|turn off|test|silence) the (burglar|smoke|security|house|fire|car) alarm|(mute|unmute|turn off) (the|your) (microphone|mic))"
    - "(activate|start|run|set) [the] (movie|party|night|dinner|away) (mode|scene|routine)"
  other remark:
    - "(i|he|she|we|they|my (wife|son|mum)) [just|already|usually|never] (set an alarm for <clock>|added {food} to the list|played {artist_name}|cancelled the (timer|alarm)|cleared the list|turned the music (up|down|off)|woke up at <clock>)"
    - "(he|she|they|dad) (said|says|told me to|asked me to|wants to|is going to) (set a timer|play {artist_name}|{chore}|clear the list|cancel the alarm|turn it up)"
    - "(i will|i am going to|i might|we could|i forgot to) ({chore}|set an alarm later|make a list myself|play some music later)"
    - "((the|that|my) (alarm|timer|list|music|song|weather|radio) (was|has been) (great|awful|annoying|long|lovely|broken)|{fact}|i (love|hate|bought|ate|like) {food})"
    - "(why (did|does) (the|my) (alarm|timer|music) (go off|stop|ring)|who (set|cancelled|invented) the (alarm|timer|clock)|what is (an alarm|a timer|a playlist|a list))"
    - "(yes|no|okay|thanks|thank you|hello|good (morning|night)|sorry|well|right|you|the|what|and then|come here|wait|hang on|go|go on|left|on|off|{food}|<number>|<clock>|<length>|{weekday})"
    - "(stop|quit|keep) (playing|messing|fiddling) with (<sound>|the timer|the alarm|my list|your food)"
  other qa:
    - "(what time (does|do) the (shop|bank|game|match|film|train|pharmacy) (open|close|start|leave)|how long (does it take to|should i|do i) (boil|cook|bake) {dish}|how many calories are in {food})"
    - "(who is {artist_name}|when was {artist_name} born|how far is {place_name} from {place_name}|what is the (population|capital) of {place_name}|how much (is|does) {food} [cost])"
    - "(call|text|phone|email|message|remind) (mum|dad|john|my sister|the office) [at <clock>|that {fact}|to {chore}]"
    - "(order|buy|get me|bring me|make me|cook) [some] {food}"
    - "(describe the (picture|photo|camera)|what (do you|can you) see|who is at the door|play (the news|the headlines|my messages|my voicemail))"
rules:
  make: "(set|start|create|make|set up|add)"
  drop: "(cancel|delete|remove|clear|scrap|get rid of|kill|ditch|forget)"
  play: "(play|play|put on|play me|i want to (hear|listen to)|let me hear|let's listen to|start playing|stick on|queue up)"
  media: "(the music|the song|this song|the track|playback|the radio|the player|the podcast|music|the album)"
  sound: "(the volume|your volume|the sound|the music|the speaker|the radio|the audio)"
  count: "(2|3|5|10|1|45)"
  number: "(4|15|80|2.5|350|1)"
  length: "(<count> (minutes|minutes|seconds|hours)|half an hour|an hour [and a half]|a minute|<count> hours and <count> minutes)"
  clock: "(7|7|1|6:30 am|8 pm|9 o'clock|half past 6|quarter to 7|10 past 8|noon|midnight|7 in the (morning|evening))"
  day: "(tomorrow|tomorrow morning|tonight|today|on {weekday}|every {weekday}|on weekdays|every day|at the weekend)"
  date: "([the] (3rd|first|twentieth) of {month}|{month} (3rd|fifth|12))"
  when: "(at <clock>|in <length>|<day>|<day> at <clock>|at <clock> <day>|on <date>)"
  timer: "((the|my|that) (timer|timer|countdown)|(the|my) (<label:name>|<label:name>|<count> minute) timer|the timer for (the <label:name>|<length>))"
  list: "((the|my|our) [<list_name:list>|<list_name:list>] list|[the|my] <list_name:list> list|(the|my) list (of|for|called) <list_name:list>)"
  item: "({food}|{food}|{thing}|{food_type}|{real_item}|{ingredient}|[some|a|the] {definition_word} {definition_word}|{definition_word}|{food} {thing})"
  items: "(<item:item>|<item:item>|<item:item> [<item:item>] and <item:item>)"
  chore: "({chore}|{chore}|(buy|get|return|find|order|check) <item>|(call|email|meet|visit) ({person}|my {relation}))"
  topic: "({topic}|{real_task}|(the|my) {event_name})"
  label: "({dish}|{dish}|{occasion}|{food_type}|{definition_word})"
  list_name: "({list_kind}|{list_kind}|{list_kind}|{event_name}|{definition_word})"
  sum: "(<number> <operator> <number> [<operator> <number>]|<number> percent (of|off) <number>|(square|cube) root of <number>|<number> (squared|cubed)|(half|a third|3 quarters) of <number>|(sum|product) of <number> and <number>)"
  operator: "(plus|minus|times|x|divided by|multiplied by|over|to the power of|take away)"
  order_to_calculate: "((multiply|divide) <number> by <number>|add <number> (and|to) <number>|(subtract|take) <number> from <number>|(double|halve) <number>)"
  conversion: "(<number>|<number>|a|half a) {unit} (in|to|into) {unit}"
  units_in: "{unit} (in|are in|is|are there in|make|to) (a|<number>|a quarter|half a) {unit}"
  zone: "({place_name}|{time_zone})"
values:
  weekday: monday, tuesday, wednesday, thursday, friday, saturday, sunday
  month: january, february, march, april, may, june, july, august, september, october, november, december
  holiday: christmas, christmas eve, easter, halloween, new year, new year's day, thanksgiving, valentine's day, boxing day
  dish: >-
    pasta, egg, eggs, rice, tea, pizza, laundry, oven, bread, chicken, potatoes, cake, homework, nap, soup, roast, coffee,
    cookies, workout, sauce, washing, parking, green beans, screen time, steak, noodle, dough, fish
  occasion: >-
    work, school, gym, medicine, school run, dentist, yoga, flight, church, football practice, pills, bins, nap, swimming
  list_kind: >-
    shopping, shopping, shopping, grocery, groceries, to do, to do, todo, packing, christmas, hardware, wish, reading, chores,
    work, camping, gift, party, holiday, garden, pharmacy, guest, movies, books, school supplies, costco, farmers market
  food: >-
    milk, eggs, bread, lemons, olive oil, butter, apples, two onions, coffee, tea bags, rice, tomatoes, cheddar, orange juice,
    peanut butter, flour, sugar, a dozen eggs, bananas, chicken thighs, yoghurt, garlic, sparkling water, 3 cans of beans,
    ice cream, salt, black pepper, oat milk, cereal, spinach, a bottle of wine, mince, honey, dark chocolate, pasta, carrots
  thing: >-
    batteries, light bulbs, toilet paper, dish soap, bin bags, toothpaste, shampoo, dog food, cat litter, stamps, a hammer,
    sunscreen, my passport, socks, printer ink, nappies, paper towels, a birthday card, an alarm clock, duct tape, plasters,
    a phone charger, washing up liquid, aspirin, candles, screws, a kitchen timer, towels, the tent
  chore: >-
    take the bins out, call mum, water the plants, pay the rent, feed the cat, take my pills, pick up the kids, buy milk,
    check the oven, book the dentist, walk the dog, turn off the stove, send the report to anna, lock the back door,
    charge my phone, get the washing in, renew the insurance, go to the post office, stretch, leave for the station,
    put the chicken in the fridge, email the landlord, move the car, cancel the subscription, mow the lawn, drink some water,
    return the library books, ring the bank about the loan, play tennis with sam, fix the tap, order flowers for grandma,
    clean the bathroom, switch on the heating, pack my bag, defrost the fish, bring the keys to work, do my homework
  topic: >-
    the dentist, my appointment, the meeting, the laundry, dad's birthday, the parcel, football practice, the rent, my pills,
    the school play, lunch with kate, the bins, the car service, my flight, the plumber
  fact: >-
    the plumber is coming, the rent is due, the car needs fuel, dinner is ready, we have guests, the shop closes early,
    it is bin day, the keys are in the drawer, i have a meeting, the cake is in the oven
  unit: >-
    cups, cup, tablespoons, teaspoons, ounces, grams, kilos, kilograms, pounds, stone, miles, kilometers, kilometres, feet,
    inches, meters, centimeters, litres, liters, gallons, pints, millilitres, fahrenheit, celsius, degrees fahrenheit,
    degrees celsius, yards, acres, miles per hour, fluid ounces, seconds, hours, days, quarts
  title: >-
    abbey road, kind of blue, rumours, the wall, back to black, blue train, thriller, let it be, here comes the sun,
    don't stop me now, no woman no cry, wake me up, yesterday, time, stormy weather, after the gold rush, if i were a boy
  mood: workout, dinner, chill, road trip, morning, party, running, focus, sleep, sunday, kids, summer hits, cooking
  radio: >-
    radio 4, bbc radio 2, classic fm, jazz fm, npr, kexp, radio paradise, capital, fip, the world service, triple j, soma fm
  room: kitchen, bedroom, living room, hall, garage, office, bathroom, porch, nursery, garden, basement
  device: >-
    lights, lamp, fan, heating, thermostat, door, front door, blinds, curtains, window, tv, oven, kettle, dishwasher,
    washing machine, vacuum, sprinklers, gate, air conditioning, heater, coffee machine, plug, dryer, charger, camera
