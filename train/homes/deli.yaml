# A made-up, model-written home (a deli's order counter), used to fit the calibration.
language: en
intents:
  OrderSandwich:
    data:
      - sentences:
          - "<opening> a [{portion}] [{heat}] {filling} [sandwich] [on {bread}] [with {cheese}] [and {spread}] [<thanks>]"
          - "<opening> a [{portion}] [{heat}] {filling} [sandwich] with {spread} [and {garnish}] [on {bread}] [<thanks>]"
          - "<opening> a [{portion}] [{heat}] {filling} [sandwich] [on {bread}] with {garnish} [{cheese}] and {spread} [<thanks>]"
expansion_rules:
  opening: "(may I have|I'll have|give me|could you make me|I'm going to go with|I need|can you do|fix me|I'd love)"
  thanks: "(please|thanks|thank you)"
lists:
  portion: {values: [half, whole, six inch, twelve inch, footlong, kid size, double decker]}
  heat: {values: [toasted, lightly toasted, well toasted, grilled, cold, pressed]}
  filling: {values: [turkey, smoked turkey, turkey club, roast beef, corned beef, pastrami, salami, tuna salad, tuna melt, egg salad, chicken salad, smoked salmon, falafel]}
  bread: {values: [rye, dark rye, marble rye, white bread, wheat bread, a bagel, a sesame bagel, an onion bagel, a roll, a kaiser roll, ciabatta, pumpernickel]}
  cheese: {values: [swiss, baby swiss, cheddar, sharp cheddar, mild cheddar, provolone, pepper jack, cream cheese, extra cream cheese]}
  spread: {values: [mustard, honey mustard, brown mustard, spicy brown mustard, mayo, light mayo, a little mayo, plenty of mayo, horseradish, Russian dressing, oil and vinegar]}
  garnish: {values: [pickles, dill pickles, extra dill pickles, sweet pickles, lettuce, shredded lettuce, tomatoes, sun dried tomatoes, coleslaw, sauerkraut, hot peppers, sweet peppers]}
