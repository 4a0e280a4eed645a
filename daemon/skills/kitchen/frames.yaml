version: 1
intents:
  # The calculator has this intent too, and takes whatever is no cook's measure.
  ConvertUnits:
    effect: answers
    may: convert change recipe
    flags: weigh
    frames:
      - source|unit|sticks food|unknown_food target [weigh]
      - source|unit|sticks food|unknown_food weigh
      - sticks [food] [target] [weigh]
      - source|unit [food] to_sticks
      - source target
      - scaled|scale_after [food|unknown_food] [target|to_sticks] [weigh]
      - source|sticks scale_it [food|unknown_food] [target|to_sticks]
      - {needs: source food, last_resort: true}
      - {needs: also food, after: ConvertUnits}
      - {needs: also source|sticks food, after: ConvertUnits}
      - {needs: "[also] to_sticks|sticks|scale_it", after: ConvertUnits}
      - {needs: food|unknown_food, asked: ingredient}
  ConvertOven:
    effect: answers
    may: convert recipe oven
    flags: in_a_fan_oven
    frames:
      - gas_mark [to_scale|bare_scale] [in_a_fan_oven]
      - heat|bare_heat to_gas_mark|in_a_fan_oven [to_scale]
      - fan_heat to_gas_mark|to_scale
      - oven heat|bare_heat to_scale
      - recipe heat|bare_heat to_scale
      - {needs: "[also] to_scale|bare_scale|to_gas_mark|in_a_fan_oven", after: ConvertOven}
