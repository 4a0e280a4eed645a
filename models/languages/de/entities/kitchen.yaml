# The names of the kitchen skill's ingredients. It is model-written.
version: 1
rules:
  ingredient:
    "mehl|weizenmehl": flour
    "mehl mit backpulver": self-raising flour
    "brotmehl": bread flour
    "kuchenmehl": cake flour
    "vollkornmehl": wholemeal flour
    "roggenmehl": rye flour
    "reismehl": rice flour
    "speisestärke|maisstärke|stärke": cornstarch
    "maismehl|polenta": cornmeal
    "grieß": semolina
    "zucker": sugar
    "brauner zucker|braune(n|m) zucker": brown sugar
    "puderzucker": icing sugar
    "butter": butter
    "margarine": margarine
    "schmalz": lard
    "pflanzenfett": shortening
    "öl|olivenöl": oil
    "reis": rice
    "haferflocken": oats
    "quinoa": quinoa
    "couscous": couscous
    "linsen": lentils
    "makkaroni": macaroni
    "semmelbrösel|paniermehl": breadcrumbs
    "kakao|kakaopulver": cocoa
    "schokotropfen|schokostückchen": chocolate chips
    "salz": salt
    "backpulver": baking powder
    "natron": baking soda
    "trockenhefe": dried yeast
    "zimt": cinnamon
    "honig": honey
    "ahornsirup": maple syrup
    "maissirup": corn syrup
    "melasse": molasses
    "marmelade|konfitüre": jam
    "erdnussbutter": peanut butter
    "wasser": water
    "milch": milk
    "buttermilch": buttermilk
    "gezuckerte kondensmilch": condensed milk
    "sahne": cream
    "saure sahne|schmand": sour cream
    "joghurt": yogurt
    "frischkäse": cream cheese
    "geriebener käse|[geriebene(n|m)] käse": grated cheese
    "parmesan": parmesan
    "ricotta": ricotta
    "mayonnaise": mayonnaise
    "essig": vinegar
    "zitronensaft": lemon juice
    "vanilleextrakt": vanilla extract
    "rosinen": raisins
    "mandeln": almonds
    "gemahlene mandeln": ground almonds
    "walnüsse": walnuts
    "pekannüsse": pecans
    "haselnüsse": hazelnuts
    "erdnüsse": peanuts
    "kokosraspeln": shredded coconut
    "heidelbeeren|blaubeeren": blueberries
    "himbeeren": raspberries
    "erdbeeren": strawberries
    "bananenmus": mashed banana
    "erbsen": peas
    "geriebene karotten": grated carrot
    "gehackte zwiebeln": chopped onion
