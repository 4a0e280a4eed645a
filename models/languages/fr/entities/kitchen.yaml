# The names of the kitchen skill's ingredients. It is model-written.
version: 1
rules:
  ingredient:
    "farine|farine de blé": flour
    "farine à levure": self-raising flour
    "farine à pain": bread flour
    "farine pâtissière": cake flour
    "farine complète": wholemeal flour
    "farine de seigle": rye flour
    "farine de riz": rice flour
    "fécule de maïs|maïzena": cornstarch
    "farine de maïs|polenta": cornmeal
    "semoule": semolina
    "sucre|sucre en poudre": sugar
    "cassonade|sucre roux": brown sugar
    "sucre glace": icing sugar
    "beurre": butter
    "margarine": margarine
    "saindoux": lard
    "graisse végétale": shortening
    "huile|huile d'olive": oil
    "riz": rice
    "flocons d'avoine": oats
    "quinoa": quinoa
    "couscous": couscous
    "lentilles": lentils
    "macaronis": macaroni
    "chapelure": breadcrumbs
    "cacao": cocoa
    "pépites de chocolat": chocolate chips
    "sel": salt
    "levure chimique": baking powder
    "bicarbonate": baking soda
    "levure sèche": dried yeast
    "cannelle": cinnamon
    "miel": honey
    "sirop d'érable": maple syrup
    "sirop de maïs": corn syrup
    "mélasse": molasses
    "confiture": jam
    "beurre de cacahuète": peanut butter
    "eau": water
    "lait": milk
    "babeurre": buttermilk
    "lait concentré sucré": condensed milk
    "crème": cream
    "crème aigre": sour cream
    "yaourt": yogurt
    "fromage frais": cream cheese
    "fromage râpé": grated cheese
    "parmesan": parmesan
    "ricotta": ricotta
    "mayonnaise": mayonnaise
    "vinaigre": vinegar
    "jus de citron": lemon juice
    "extrait de vanille": vanilla extract
    "raisins secs": raisins
    "amandes": almonds
    "poudre d'amande|poudre d'amandes": ground almonds
    "noix": walnuts
    "noix de pécan": pecans
    "noisettes": hazelnuts
    "cacahuètes": peanuts
    "noix de coco râpée": shredded coconut
    "myrtilles": blueberries
    "framboises": raspberries
    "fraises": strawberries
    "purée de banane": mashed banana
    "petits pois": peas
    "carottes râpées": grated carrot
    "oignon haché": chopped onion
