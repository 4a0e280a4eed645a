# How the requests of MASSIVE and CLINC150 become examples of the skills' intents. The rules are model-written.

# The slots that each intent can have. The skills read times, dates and numbers from the text themselves.
slots:
  AddToList: [list, item]
  RemoveFromList: [list, item]
  ReadList: [list]
  ClearList: [list]
  CreateList: [list]
  SetReminder: [task]
  CancelReminder: [task]
  StartTimer: [name]
  CancelTimer: [name]
  PauseTimer: [name]
  ResumeTimer: [name]
  TimerStatus: [name]
  ExtendTimer: [name]
  ShortenTimer: [name]
  ChangeTimer: [name]
  SetAlarm: [name]
  CancelAlarm: [name]
  GetTime: [place]
  GetDate: [place]
  ConvertTime: [place, to_place]
  GetWeather: [place]
  PlayMedia: [station, playlist, album, artist, song, genre, query]
  Calculate: [expression]
  ConvertUnits: [expression]
  Spell: [word]

# Our slots that each of MASSIVE's may be. Training accepts any of them that the intent has, and "none" is no slot.
massive_slots:
  list_name: [list]
  place_name: [place, to_place, task, item, none]
  time_zone: [place, to_place]
  event_name: [task, name, item, list, none]
  artist_name: [artist]
  song_name: [song]
  music_album: [album]
  music_genre: [genre]
  playlist_name: [playlist]
  radio_name: [station]
  music_descriptor: [query, playlist, genre, none]
  podcast_name: [query]
  audiobook_name: [query]
  time: [none]
  date: [none]
  timeofday: [none]
  general_frequency: [none]
# MASSIVE does not mark these, so any other word may be in one. The written requests teach where they are.
unmarked_slots: [item, task, expression, word]
# Where one of these is found in a request of the intent, its named groups are all of the request's slots.
slot_patterns:
  AddToList:
    - &onto '\b(?:add|put|place|throw|include|remove|take|delete|erase|cross|get rid of) (?!(?:it|that|this|an|a new|new|the item|item|everything|to|off|away|on)\b)(?P<item>.+?) (?:to|on|onto|in|from|off|off of|out from) (?:my |the |our )(?:(?P<list>to[ -]?do|\w+) )?list(?: please| for me)?$'
  RemoveFromList: [*onto]
  SetReminder:
    - '\b(?:remind me|reminder|reminded)\b.*? (?:to|about) (?!do (?:this|that|it|some))(?P<task>.+?)(?: (?:please|later|today|tomorrow|tonight|every|next|this|(?:at|in|on|by) (?:\d|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|noon|an hour|half|\w+ty|\w+day|\w+uary|march|april|may|june|july|august|\w+ber)).*)?$'
  Spell:
    - '\b(?:spell(?: out)?|spelling (?:of|for))(?: the word)? "?(?P<word>\w+)"?(?: for me| please| correctly)?$'
    - '\b(?P<word>\w+)"? (?:is )?(?:spelled|spelt)$'
  GetTime: [&place '\bin (?!the |my |this |a |an |another )(?P<place>[a-z,]+(?: [a-z]+)??)(?: timezone| time zone| right now| now| today| tomorrow| please| this \w+)?$']
  GetWeather: [*place]

# For each of their intents, the first rule whose regular expression is found in the text gives the class. Where a rule
# names several, training accepts any of them. "skip" leaves the request out, and an intent with no rule is one that no
# skill serves.
massive:
  alarm_set: [[\btimer|countdown, StartTimer], [remind.* (to|about|of) , SetReminder SetAlarm], ["", SetAlarm]]
  alarm_query: [[alarm|wak|get up|remind, AlarmStatus], ["", skip]]
  alarm_remove: [[alarm|wak|remov|cancel, CancelAlarm], ["", skip]]
  lists_createoradd:
    - ['\b(add|added|put(?! together)|insert|include|enter|entry|note|we need|need more|update|contain)\b', AddToList]
    - [\b(create|creating|new|start|make|prepare|blank)\b, CreateList]
    - [list, AddToList CreateList]
    - ["", skip]
  lists_query: [[\b(alarm|remind), skip], ["", ReadList]]
  lists_remove:
    - [^(tell|open) , skip]
    - [\b(everything|all items|all the items)\b, ClearList]
    - [\b(from|off|of the list|item|entry)\b, RemoveFromList]
    - [\b(list|playlist)\b, ClearList]
    - ["", RemoveFromList]
  datetime_query:
    - [how (many days|long) .*(until|till|to)\b, DaysUntil]
    - [difference, ConvertTime]
    - [\b(time|hour|clock|late)\b, GetTime]
    - [\b(date|day|month|year|today|when)\b, GetDate]
    - ["", GetTime GetDate]
  datetime_convert: [[difference|convert|\bif\b|\bto\b|\bwill\b|\bwhen\b, ConvertTime], ["", ConvertTime GetTime]]
  qa_maths: [[meter|inch|foot|feet|mile|ounce|pound|gram|liter|celsius, ConvertUnits], ["", Calculate]]
  audio_volume_up:
    - [unmute, Unmute]
    - [lower|fire, skip]
    - &level ['\b(to|at) (\w+ty|\w+teen|ten|one|five|eight|nine)\b', SetVolume]
    - ["", VolumeUp]
  audio_volume_down: [*level, ["", VolumeDown]]
  audio_volume_mute: [[unmute, Unmute], [pause the music, Pause], ["", Mute]]
  audio_volume_other: [*level, ["", skip]]
  play_music: [[\b(resume|left off|continue)\b, Resume PlayMedia], [\bnext (song|track), Next], ["", PlayMedia]]
  play_radio: [["", PlayMedia]]
  play_podcasts: &spoken_media
    - [\b(next|skip)\b, Next]
    - [\b(previous|go back)\b, Previous]
    - [\b(resume|continue|left off|keep|unpause)\b, Resume]
    - [\b(play|listen|hear)\b, PlayMedia]
    - ["", skip]
  play_audiobook: *spoken_media
  music_query: [["", NowPlaying]]
  music_settings: [[skip|change, Next], ["", other music]]
  music_dislikeness: [[skip, Next], ["", other music]]
  weather_query: [["", GetWeather]]
  calendar_set: [[calendar, other calendar], [\b(remind|notify me|alert me), SetReminder], [alarm|alert|notif, skip]]
  calendar_query: [[remind, ReminderStatus], [how many days|what (day|date), skip]]
  calendar_remove: [[remind, CancelReminder]]
  general_quirky: [[\b(weather|time|alarm|list|play|song|music|help|can you do)\b, skip]]
clinc150:
  timer: [["", StartTimer]]
  alarm: [[\b(delete|cancel|remove|off my)\b, skip], ["", SetAlarm]]
  time: [["", GetTime]]
  timezone: [["", GetTime ConvertTime]]
  date: [["", GetDate]]
  weather: [["", GetWeather]]
  calculator: [["", Calculate]]
  measurement_conversion: [["", ConvertUnits]]
  spelling: [[how many, skip], ["", Spell]]
  play_music: [["", PlayMedia]]
  next_song: [["", Next]]
  what_song: [["", NowPlaying]]
  what_can_i_ask_you: [["", Help]]
  repeat: [["", Repeat]]
  reminder: [[remind|rememb|forget, ReminderStatus], ["", skip]]
  reminder_update: [["", SetReminder]]
  shopping_list: [["", ReadList]]
  todo_list: [["", ReadList]]
  shopping_list_update: &list_update
    - [\b(everything|all|clear|empty|wipe|blank out|nuke|entire)\b, ClearList]
    - [\b(off|remove|delete|erase|away|rid|nix|cross|scratch)\b, RemoveFromList]
    - [remind me, SetReminder AddToList]
    - ["", AddToList]
  todo_list_update: *list_update
  change_volume:
    - [\d|\bfour\b, SetVolume]
    - [\b(up|louder|increase|raise|higher)\b, VolumeUp]
    - [\b(down|quiet\w*|decrease|lower|soft\w*)\b, VolumeDown]
    - ["", skip]
  whisper_mode: [["", skip]]
  cancel: [["", skip]]
  order: [[list, skip]]
  next_holiday: [["", skip]]
