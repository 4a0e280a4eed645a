version: 1
intents:
  Repeat: {effect: answers, frames: [repeat]}
  Stop: {frames: [stop]}
  Nevermind: {frames: [never_mind]}
  NotForYou: {frames: [not_for_you]}
  Snooze:
    asks: length
    frames:
      - snooze [ring] [length]
      - {needs: more, during: alarms_ringing reminders_ringing shared_timers_ringing}
      - {needs: length, asked: length}
