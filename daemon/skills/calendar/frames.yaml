version: 1
intents:
  ReadCalendar:
    effect: answers
    may: read when hours planned whole past next first last upcoming
    flags: past next first last upcoming
    frames:
      - calendar [events] [anything] [on] [free]
      - {needs: "events [anything] [on]", during: calendars}
      - {needs: "anything|on|free|first when|hours|next|upcoming", during: calendars}
      - {needs: "anything planned", during: calendars}
      - {needs: "on|free|next", during: calendars, last_resort: true}
      - {needs: "planned when", during: calendars, last_resort: true}
      - {needs: "upcoming", during: calendars}
      - {needs: "on when", last_resort: true}
      - {needs: "[also] when|hours", after: ReadCalendar}
  FindEvent:
    effect: answers
    may: calendar when planned past end next own whole
    flags: past end where own how_long
    frames:
      - {needs: "when_is|where|how_long event", during: calendars, last_resort: true}
      - {needs: remind, during: calendars, last_resort: true}
      - {needs: "is_there event when|calendar|planned", during: calendars, last_resort: true}
      - {needs: "also when", after: FindEvent}
      - {needs: "also event", after: FindEvent, last_resort: true}
      - {needs: "when_is|where|how_long it", after: FindEvent}
