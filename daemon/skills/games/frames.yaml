version: 1
intents:
  FlipCoin:
    effect: answers
    may: flip call result decide fair
    frames:
      - coin [times]
      - heads_or_tails
      - {needs: again, after: FlipCoin}
  RollDice:
    effect: answers
    may: roll result decide fair sides total how_many
    frames:
      - dice [times]
      - {needs: again|roll, after: RollDice}
  PickNumber:
    effect: answers
    may: decide random
    frames:
      - pick number [range]
      - random number [range]
      - number range
      - any_number [pick] [range]
      - {needs: again, after: PickNumber}
      - {needs: also range, after: PickNumber}
