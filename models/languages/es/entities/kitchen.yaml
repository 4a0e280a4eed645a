# The names of the kitchen skill's ingredients. It is model-written.
version: 1
rules:
  ingredient:
    "harina|harina de trigo": flour
    "harina leudante": self-raising flour
    "harina de fuerza": bread flour
    "harina de repostería": cake flour
    "harina integral": wholemeal flour
    "harina de centeno": rye flour
    "harina de arroz": rice flour
    "maicena|almidón de maíz": cornstarch
    "harina de maíz|polenta": cornmeal
    "sémola": semolina
    "azúcar": sugar
    "azúcar moreno": brown sugar
    "azúcar glas": icing sugar
    "mantequilla": butter
    "margarina": margarine
    "manteca": lard
    "grasa vegetal": shortening
    "aceite|aceite de oliva": oil
    "arroz": rice
    "avena|copos de avena": oats
    "quinoa": quinoa
    "cuscús": couscous
    "lentejas": lentils
    "macarrones": macaroni
    "pan rallado": breadcrumbs
    "cacao": cocoa
    "pepitas de chocolate": chocolate chips
    "sal": salt
    "levadura química|polvo de hornear": baking powder
    "bicarbonato": baking soda
    "levadura seca": dried yeast
    "canela": cinnamon
    "miel": honey
    "sirope de arce": maple syrup
    "jarabe de maíz": corn syrup
    "melaza": molasses
    "mermelada": jam
    "crema de cacahuete": peanut butter
    "agua": water
    "leche": milk
    "suero de leche": buttermilk
    "leche condensada": condensed milk
    "nata": cream
    "crema agria": sour cream
    "yogur": yogurt
    "queso crema": cream cheese
    "queso rallado": grated cheese
    "parmesano": parmesan
    "ricota|requesón": ricotta
    "mayonesa": mayonnaise
    "vinagre": vinegar
    "zumo de limón": lemon juice
    "extracto de vainilla": vanilla extract
    "pasas": raisins
    "almendras": almonds
    "almendra molida": ground almonds
    "nueces": walnuts
    "pacanas": pecans
    "avellanas": hazelnuts
    "cacahuetes": peanuts
    "coco rallado": shredded coconut
    "arándanos": blueberries
    "frambuesas": raspberries
    "fresas": strawberries
    "puré de plátano": mashed banana
    "guisantes": peas
    "zanahoria rallada": grated carrot
    "cebolla picada": chopped onion
