# These phrases are model-written.
version: 1
phrases:
  forget: >-
    (vergeet|wis|verwijder) <talk> | <talk> (vergeten|wissen|verwijderen) | vergeet alles | vergeet [alles] wat (ik
    [je] [net] (zei|gezegd heb|heb gezegd)|we (besproken hebben|hebben besproken)) | [begin|start] [een] nieuw gesprek
    [beginnen|starten]
  talk: "(ons|onze|het|dit|de|deze) (gesprek|conversatie|chat)"
  forget_that: "vergeet dat [maar]"
