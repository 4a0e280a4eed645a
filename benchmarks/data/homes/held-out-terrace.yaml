# A made-up, model-written home, held out from tuning.
language: en
intents:
  oven_heat:
    data:
      - sentences: ["(preheat|set) [the] {cooker} to {celsius} [degrees]"]
  oven_off:
    data:
      - sentences: ["turn [the] {cooker} off", "turn off [the] {cooker}"]
  dishes_start:
    data:
      - sentences: ["(start|run) [the] dishwasher [on {programme}]"]
  dishes_left:
    data:
      - sentences: ["how long is left on the dishwasher", "is the dishwasher (done|finished)"]
  hoover_room:
    data:
      - sentences: ["(hoover|vacuum|clean) the {room}"]
  mop_room:
    data:
      - sentences: ["mop the {room}"]
  robot_home:
    data:
      - sentences: ["send (the robot|Dusty) home"]
  child_lock:
    data:
      - sentences: ["lock [the] {cupboard}"]
  child_unlock:
    data:
      - sentences: ["unlock [the] {cupboard}"]
  egg_timer:
    data:
      - sentences: ["time the {dish} for {minutes} minute[s]"]
  hood_up:
    data:
      - sentences: ["speed up the (hood|extractor)"]
  wifi_pause:
    data:
      - sentences: ["pause {gadget}"]
  wifi_resume:
    data:
      - sentences: ["(unpause|resume) {gadget}"]
  give_stars:
    data:
      - sentences: ["give {kid} {stars} star[s]"]
  shop_add:
    data:
      - sentences: ["add {item} to the {shop} list"]
  shop_remove:
    data:
      - sentences: ["remove {item} from the {shop} list"]
  dinner_bell:
    data:
      - sentences: ["ring the dinner bell"]
lists:
  cooker: {values: [Top Oven, Bottom Oven, Air Fryer]}
  programme: {values: [eco, intensive, rinse, glassware]}
  room: {values: [Front Room, Back Room, Utility, Hall, Extension]}
  cupboard: {values: [Medicine Cabinet, Snack Drawer, Knife Drawer, Side Entrance]}
  dish: {values: [pasta, rice, eggs, pie, fish fingers]}
  gadget: {values: [Imran's Tablet, Zara's Tablet, Zara's Laptop, {in: "the (Nintendo|Wii)", out: nintendo}]}
  kid: {values: [Imran, Zara, Noor]}
  shop: {values: [Aldi, market, hardware]}
  celsius: {range: {from: 50, to: 250}}
  minutes: {range: {from: 1, to: 75}}
  stars: {range: {from: 1, to: 5}}
  item: {wildcard: true}
