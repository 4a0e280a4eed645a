# A made-up, model-written home (a pizzeria's order line), used to fit the calibration.
language: en
intents:
  OrderPizza:
    data:
      - sentences:
          - "<ask> (a|an|one) [{size}] [{crust}] {pizza} [pizza] [with {topping} [and {cheese}]] [{handover}] [please]"
          - "<ask> (a|an|one) [{size}] {pizza} [pizza] on [a] {crust} [with {cheese} [and {topping}]] [{handover}] [please]"
          - "<ask> (a|an|one) [{size}] [{crust}] {pizza} [pizza] with {topping} and {dip} on the side [{handover}]"
expansion_rules:
  ask: "(I'd like|I would like to order|can I get|could we have|I'll take|let me have|make me|we want|put me down for)"
lists:
  size: {values: [personal, small, medium, large, extra large, family size, ten inch, fourteen inch, sixteen inch]}
  crust: {values: [thin crust, extra thin crust, thick crust, stuffed crust, deep dish, sourdough base, gluten free base, whole wheat base]}
  pizza: {values: [margherita, marinara, pepperoni, double pepperoni, Hawaiian, four cheese, four seasons, veggie, veggie supreme, meat feast, barbecue chicken, buffalo chicken]}
  topping: {values: [olives, black olives, extra black olives, green olives, mushrooms, wild mushrooms, onions, red onions, red peppers, roasted red peppers, green peppers, ham, smoked ham, anchovies, fresh basil, a little fresh basil]}
  cheese: {values: [mozzarella, extra mozzarella, light mozzarella, vegan mozzarella, goat cheese, blue cheese, parmesan, a bit of parmesan, lots of parmesan]}
  dip: {values: [garlic dip, garlic butter, ranch, spicy ranch, honey, hot honey, chili oil]}
  handover:
    values:
      - {in: "(for pickup|for collection|to go)", out: pickup}
      - {in: "(for delivery|delivered)", out: delivery}
      - {in: "(for here|to eat in)", out: table}
