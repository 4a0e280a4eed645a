# The names of the kitchen skill's ingredients. It is model-written.
version: 1
rules:
  ingredient:
    "farina": flour
    "farina autolievitante": self-raising flour
    "farina manitoba": bread flour
    "farina per dolci": cake flour
    "farina integrale": wholemeal flour
    "farina di segale": rye flour
    "farina di riso": rice flour
    "amido di mais|maizena": cornstarch
    "farina di mais|polenta": cornmeal
    "semola|semolino": semolina
    "zucchero": sugar
    "zucchero di canna": brown sugar
    "zucchero a velo": icing sugar
    "burro": butter
    "margarina": margarine
    "strutto": lard
    "grasso vegetale": shortening
    "olio|olio d'oliva": oil
    "riso": rice
    "avena|fiocchi d'avena": oats
    "quinoa": quinoa
    "cuscus|couscous": couscous
    "lenticchie": lentils
    "maccheroni": macaroni
    "pangrattato": breadcrumbs
    "cacao": cocoa
    "gocce di cioccolato": chocolate chips
    "sale": salt
    "lievito per dolci": baking powder
    "bicarbonato": baking soda
    "lievito secco": dried yeast
    "cannella": cinnamon
    "miele": honey
    "sciroppo d'acero": maple syrup
    "sciroppo di mais": corn syrup
    "melassa": molasses
    "marmellata": jam
    "burro d'arachidi": peanut butter
    "acqua": water
    "latte": milk
    "latticello": buttermilk
    "latte condensato": condensed milk
    "panna": cream
    "panna acida": sour cream
    "yogurt": yogurt
    "formaggio spalmabile": cream cheese
    "formaggio grattugiato": grated cheese
    "parmigiano": parmesan
    "ricotta": ricotta
    "maionese": mayonnaise
    "aceto": vinegar
    "succo di limone": lemon juice
    "estratto di vaniglia": vanilla extract
    "uvetta": raisins
    "mandorle": almonds
    "farina di mandorle": ground almonds
    "noci": walnuts
    "noci pecan": pecans
    "nocciole": hazelnuts
    "arachidi": peanuts
    "cocco grattugiato": shredded coconut
    "mirtilli": blueberries
    "lamponi": raspberries
    "fragole": strawberries
    "purea di banana": mashed banana
    "piselli": peas
    "carote grattugiate": grated carrot
    "cipolla tritata": chopped onion
