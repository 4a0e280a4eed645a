# The names of the kitchen skill's ingredients. It is model-written.
version: 1
rules:
  ingredient:
    "bloem|meel|tarwebloem": flour
    "zelfrijzend bakmeel": self-raising flour
    "broodmeel": bread flour
    "patentbloem": cake flour
    "volkorenmeel": wholemeal flour
    "roggemeel": rye flour
    "rijstmeel": rice flour
    "maizena": cornstarch
    "maïsmeel|polenta": cornmeal
    "griesmeel": semolina
    "suiker|kristalsuiker": sugar
    "bruine suiker|basterdsuiker": brown sugar
    "poedersuiker": icing sugar
    "boter|roomboter": butter
    "margarine": margarine
    "reuzel": lard
    "bakvet": shortening
    "olie|olijfolie": oil
    "rijst": rice
    "havermout": oats
    "quinoa": quinoa
    "couscous": couscous
    "linzen": lentils
    "macaroni": macaroni
    "paneermeel": breadcrumbs
    "cacao": cocoa
    "chocoladedruppels": chocolate chips
    "zout": salt
    "bakpoeder": baking powder
    "baksoda|zuiveringszout": baking soda
    "droge gist": dried yeast
    "kaneel": cinnamon
    "honing": honey
    "ahornsiroop": maple syrup
    "maïssiroop": corn syrup
    "melasse": molasses
    "jam": jam
    "pindakaas": peanut butter
    "water": water
    "melk": milk
    "karnemelk": buttermilk
    "gecondenseerde melk": condensed milk
    "room|slagroom": cream
    "zure room": sour cream
    "yoghurt": yogurt
    "roomkaas": cream cheese
    "geraspte kaas|kaas": grated cheese
    "parmezaanse kaas": parmesan
    "ricotta": ricotta
    "mayonaise": mayonnaise
    "azijn": vinegar
    "citroensap": lemon juice
    "vanille-extract": vanilla extract
    "rozijnen": raisins
    "amandelen": almonds
    "amandelmeel": ground almonds
    "walnoten": walnuts
    "pecannoten": pecans
    "hazelnoten": hazelnuts
    "pinda's": peanuts
    "geraspte kokos": shredded coconut
    "blauwe bessen": blueberries
    "frambozen": raspberries
    "aardbeien": strawberries
    "geprakte banaan": mashed banana
    "erwten": peas
    "geraspte wortel": grated carrot
    "gesnipperde ui": chopped onion
