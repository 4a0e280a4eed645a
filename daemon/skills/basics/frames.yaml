version: 1
intents:
  Repeat: {effect: answers, frames: [repeat]}
  Stop: {frames: [stop]}
  Nevermind: {frames: [never_mind]}
  NotForYou: {frames: [not_for_you]}
