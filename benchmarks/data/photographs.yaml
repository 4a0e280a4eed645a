# Openly licensed photographs in Debian 12's packages, by their folder under /usr. Each has the words that name its main
# subject, which a model wrote from the picture before any caption was made. No setting was chosen on these pictures.
share/palapeli/collection:  # palapeli-data
  castle-maintenon.jpg: castle, chateau, château, palace
  cincinnati-bridge.jpg: bridge
  citrus-fruits.jpg: citrus, orange, lemon, lime, fruit
  european-honey-bee.jpg: bee, honeybee
  panther-chameleon-female.jpg: chameleon, lizard
share/backgrounds/mate/nature:  # mate-backgrounds
  Aqua.jpg: water, drop, droplet
  Blinds.jpg: leaf
  FreshFlower.jpg: flower, petal, daisy, gerbera
  Garden.jpg: flower, marigold
  GreenMeadow.jpg: grass
  LadyBird.jpg: ladybird, ladybug, beetle
  RainDrops.jpg: leaf, leaves, grass
  Storm.jpg: cloud, cloudy, storm, stormy
  YellowFlower.jpg: flower, sunflower, daisy
lib/python3/dist-packages/skimage/data:  # python3-skimage
  astronaut.png: astronaut, woman
  brick.png: brick
  camera.png: man, photographer, cameraman
  chelsea.png: cat, kitten
  coffee.png: coffee, espresso, cup
  coins.png: coin
  gravel.png: gravel, stone, pebble, rock
  hubble_deep_field.jpg: galaxy, galaxies, star
  rocket.jpg: rocket
share/tuxpaint/stamps:  # tuxpaint-stamps-default
  animals/mammals/aquatic/otter.png: otter
  animals/mammals/bears/european-bear.png: bear
  animals/mammals/cats/tiger_sumatran.png: tiger
  food/fruit/Cherry_Stella.png: cherry, cherries
  household/Lightbulb.png: bulb, lightbulb
  household/tools/spade.png: spade, shovel
  military/vehicles/f22_raptor.png: jet, plane, airplane, aircraft, fighter
  vehicles/flight/balloon360.png: balloon
  vehicles/garbagetruck.png: truck, lorry
