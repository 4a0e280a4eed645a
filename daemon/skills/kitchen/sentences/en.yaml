version: 1
language: en
intents:
  ConvertUnits:
    data:
      - sentences:
          - "how many (grams|ounces|milliliters) (is|are in|in) <kitchen_amount> of <kitchen_food>"
          - "[what's|what is|convert] <kitchen_amount> [of <kitchen_food>] (in|to) (grams|ounces|milliliters|liters)"
          - "[what's|what is|convert] {10..1000:amount} grams of <kitchen_food> (in|to) cups"
        metadata: {reword: false}
  ConvertOven:
    data:
      - sentences: ["[what's|what is] gas mark {1..9:gas_mark} in (Celsius|Fahrenheit)"]
        metadata: {reword: false}
expansion_rules:
  kitchen_amount: "((a|one|half a) (cup|tablespoon|teaspoon)|(two|three|four) (cups|tablespoons|teaspoons))"
  kitchen_food: "(flour|sugar|brown sugar|butter|rice|oats|cocoa|milk|water|oil|honey|salt)"
