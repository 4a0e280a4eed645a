version: 1
intents:
  GetTime:
    effect: answers
    may: here
    flags: zone and_date
    unless: of_an_event
    frames:
      - time [place|unknown_place] [and_date]
      - time place and_place
      - time_there
      - bare_time place
      - time_later moment [place]
      - zone [place|any_place]
      - {needs: "[also] place", after: GetTime DaysUntil}
      - {needs: also any_place, after: GetTime}
  ConvertTime:
    effect: answers
    may: here convert time
    flags: change_zone
    frames:
      - time|convert at place [day_or_part]
      - time|convert at_place [to_place] [day_or_part]
      - at_place to_place|here [day_or_part]
      - time at_named_place to_place|here [day_or_part]
      - convert at_named_place to_place|here [day_or_part]
      - time if_at_place [to_place] [day_or_part]
      - time if_at place [day_or_part]
      - difference any_place [other_place]
      - convert any_place other_place
      - change_zone [any_place] [other_place]
      - {needs: "[also] to_place", after: ConvertTime}
      - {needs: also other_place|any_other_place|at, after: ConvertTime}
      - {needs: any_place, asked: place}
  GetDate:
    effect: answers
    may: here falls
    flags: year week past
    unless: of_an_event
    frames:
      - date [day|days] [past] [place|unknown_place]
      - date|when_is day within [past]
      - year|week
      - when_is day [past]
      - is_it_today
      - is_day
      - {needs: "[also] place", after: GetDate}
      - {needs: also day|days|any_place, after: GetDate}
  DaysUntil:
    effect: answers
    may: left
    flags: until left past
    frames:
      - how_long|how_many_days until day|days|moment|at
      - how_long|how_many_days past day|days
      - how_far day
      - how_many_days|how_many_weekdays days
      - {needs: "[also] until day|days", after: DaysUntil}
      - {needs: also day|days, after: DaysUntil}
      - {needs: "[until] day|days|moment", asked: when}
