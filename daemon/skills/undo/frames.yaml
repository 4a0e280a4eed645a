# `scratch` holds words that mean "never mind", unless something has just been changed. `thing` says which skill is meant.
version: 1
intents:
  Undo:
    may: regret undo_too unmeant scratch
    frames:
      - undo [it|thing]
      - {needs: scratch, during: just_changed}
      - {needs: "unmeant [it] [put_back]", during: just_spoken_to}
      - {needs: put_back, after: RemoveFromList ClearList CancelTimer CancelAlarm CancelReminder WhatWasHeard}
      - {needs: put_back, during: just_changed}
      - {needs: "take_out [unmeant]", after: AddToList CreateList StartTimer, during: just_changed}
      - {needs: still_needed, after: RemoveFromList ClearList CancelTimer CancelAlarm CancelReminder, during: just_changed}
      - thing_back
  Correct:
    one_command: true
    may: denial regret
    flags: denial misheard
    frames:
      - {needs: "said [unsaid] [gloss]", during: just_spoken_to}
      - {needs: denial it_is, during: just_changed}
      - {needs: swap, during: just_spoken_to}
      - {needs: item|change_item, after: AddToList RemoveFromList}
      - {needs: misheard, during: just_changed}
  WhatWasHeard:
    effect: answers
    may: regret
    frames: [what_was_heard]
