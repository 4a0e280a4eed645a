# These phrases are model-written.
version: 1
phrases:
  the: "the | my | a | an | your"
  abilities: >-
    what [else|all] (can|could) (you|I|we) (do [with you]|say [to you]|ask [you] [for|to do]|tell you [to do]) | what
    (are you|you are|you're) (able to do|capable of|good (at|for)) | what [else] you can do | what [else] I can
    (say|ask [you]) | what [else] do you (understand|know how to do) | what should I (say|ask [you]) | what <kinds>
    (can (you do|I (say|ask [you]))|do you (do|understand|know)|are you good (at|for)) | (what are|list|tell me|show
    me) (your|the [available]) (skills|commands|features|abilities|capabilities) | (how|what [else]) can you help
    [me|us] [with] | how do (I use you|you work) | give me (an example|some examples)
  kinds: "[(kind|kinds|sort|sorts) of] (things|stuff|commands|questions|skills)"
  help: "[some|a little] help [me|us]"
  about: "with | on | about | for | using"
  help_with: "(help (with|on)|what can I (ask [you]|say) about) [<the>] {text:topic}"
  how: "how (do|can|would) (I|you|we) <use> | how to <use>"
  use: "use | set [up] | make | create | start | cancel | change | play | ask (for|about)"
  works: "work[s]"
  also: "and [(what|how) about|with] | (what|how) about"
  topic:
    - {"[<the>] (alarm[s]|alarm clock[s])": {topic: alarms}}
    - {"[<the>] (basics)": {topic: basics}}
    - {"[<the>] (calculator|calculations|math[s]|sums|conversions)": {topic: calculator}}
    - {"[<the>] (clock|time|date[s])": {topic: clock}}
    - {"[<the>] (interpreter|translation[s]|translating|translator)": {topic: interpreter}}
    - {"[<the>] ([shopping|to do] list[s])": {topic: lists}}
    - {"[<the>] (media|music|radio|songs)": {topic: media}}
    - {"[<the>] ([white] noise|sleep sounds)": {topic: noise}}
    - {"[<the>] (pace|speaking speed)": {topic: pace}}
    - {"[<the>] (quiet|do not disturb)": {topic: quiet}}
    - {"[<the>] (reminder[s])": {topic: reminders}}
    - {"[<the>] (routine[s])": {topic: routines}}
    - {"[<the>] (timer[s])": {topic: timers}}
    - {"[<the>] (undo[ing]|corrections)": {topic: undo}}
    - {"[<the>] (volume)": {topic: volume}}
    - {"[<the>] (weather [forecast])": {topic: weather}}
    - {"[<the>] (picture[s]|camera[s])": {topic: pictures}}
    - {"[<the>] (chat|conversation[s])": {topic: chat}}
    - {"[<the>] (delayed [commands])": {topic: delayed}}
    - "[<the>] {skill_names:topic}"
  how_does: "how (do|does)"
