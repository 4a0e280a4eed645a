# `mode` is the name of the setting, and `leave_alone` asks for it in other words.
version: 1
intents:
  EndDoNotDisturb:
    may: turn light_verb
    frames:
      - "off mode"
      - {needs: may_disturb, during: quiet}
      - {needs: "off it", during: quiet, after: DoNotDisturb DoNotDisturbStatus}
  DoNotDisturb:
    may: turn lasting reason light_verb
    frames:
      - mode [on]
      - leave_alone
      - no_noise lasting
      - {needs: "instead lasting|end", after: DoNotDisturb}
      - {needs: lasting|end, asked: length}
  DoNotDisturbStatus:
    effect: answers
    frames:
      - "status mode [on] [off] [ends]"
  MissedAnnouncements:
    effect: answers
    frames: [missed]
