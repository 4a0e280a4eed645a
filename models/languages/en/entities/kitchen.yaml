# The names of the kitchen skill's ingredients. It is model-written.
version: 1
rules:
  ingredient:
    "[plain|white|all purpose|wheat|regular] (flour|flower)": flour
    "self (raising|rising) flour": self-raising flour
    "(bread|strong [white] [bread]) flour": bread flour
    "cake flour": cake flour
    "whole[ ](meal|wheat|grain) flour": wholemeal flour
    "rye flour": rye flour
    "rice flour": rice flour
    "corn[ ](starch|flour)": cornstarch
    "corn[ ]meal|polenta": cornmeal
    "semolina": semolina
    "[white|granulated|caster|castor] sugar": sugar
    "[light|dark|soft] [packed] brown sugar": brown sugar
    "(icing|powdered|confectioner[s| s]) sugar": icing sugar
    "[salted|unsalted] butter": butter
    "margarine": margarine
    "lard": lard
    "[vegetable] shortening": shortening
    "[olive|vegetable|sunflower|cooking|canola] oil": oil
    "[uncooked|raw] [white|brown|long grain|basmati] rice": rice
    "[rolled|porridge|quick] oats|oatmeal": oats
    "quinoa": quinoa
    "couscous": couscous
    "[red|green] lentils": lentils
    "macaroni": macaroni
    "bread[ ]crumbs": breadcrumbs
    "(cocoa|cacao) [powder]": cocoa
    "choc[olate] chips": chocolate chips
    "[table] salt": salt
    "baking powder": baking powder
    "baking soda|bicarb[onate] [of soda]": baking soda
    "[active] [dry|dried|instant] yeast": dried yeast
    "[ground] cinnamon": cinnamon
    "honey": honey
    "maple syrup": maple syrup
    "corn syrup": corn syrup
    "molasses|[black] treacle": molasses
    "jam": jam
    "peanut butter": peanut butter
    "[warm|cold|hot|boiling] water": water
    "[whole] milk": milk
    "butter[ ]milk": buttermilk
    "[sweetened] condensed milk": condensed milk
    "[heavy|double|single] [whipping] cream": cream
    "sour[ed] cream": sour cream
    "[plain|natural|greek] yog[h]urt": yogurt
    "cream cheese": cream cheese
    "[grated|shredded] (cheese|cheddar [cheese])": grated cheese
    "[grated] parmesan [cheese]": parmesan
    "ricotta [cheese]": ricotta
    "mayo[nnaise]": mayonnaise
    "vinegar": vinegar
    "lemon juice": lemon juice
    "vanilla [extract|essence]": vanilla extract
    "raisins|sultanas": raisins
    "[whole] almonds": almonds
    "ground almonds|almond (flour|meal)": ground almonds
    "[chopped] walnuts|chopped nuts": walnuts
    "[chopped] pecans": pecans
    "hazelnuts": hazelnuts
    "peanuts": peanuts
    "[shredded|desiccated] coconut": shredded coconut
    "blueberries": blueberries
    "raspberries": raspberries
    "strawberries": strawberries
    "[mashed] banana[s]": mashed banana
    "[frozen] peas": peas
    "[grated|shredded] carrot[s]": grated carrot
    "[chopped|diced] onion[s]": chopped onion
