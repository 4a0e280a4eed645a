# `scratch` holds words that mean "never mind", unless something has just been changed. `thing` says which skill is meant.
version: 1
intents:
  Undo:
    may: regret undo_too
    frames:
      - undo [it|thing]
      - {needs: "scratch", during: just_changed}
      - {needs: "unmeant [undo|scratch] [it]", during: just_spoken_to}
      - {needs: "put_back", after: RemoveFromList ClearList CancelTimer CancelAlarm CancelReminder WhatWasHeard}
      - {needs: "put_back", during: just_changed}
      - thing_back
  Correct:
    one_command: true
    may: denial regret
    flags: denial
    frames:
      - {needs: "said [unsaid]", during: just_spoken_to}
      - {needs: swap, during: just_spoken_to}
      - {needs: item, after: AddToList RemoveFromList}
  WhatWasHeard:
    effect: answers
    frames: [what_was_heard]
