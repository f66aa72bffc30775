"""Short honest texts for the table of guards. All are model-written."""

from random import Random

FRENCH = (
    "Les marées sont provoquées par l'attraction de la Lune et du Soleil sur les océans. Lorsque "
    "les deux astres sont alignés, leurs forces s'ajoutent et la mer monte beaucoup plus haut. "
    "Dans une baie étroite, la hauteur de l'eau peut dépasser dix mètres. Les ports publient "
    "chaque année un calendrier qui donne les heures de la pleine mer. Les pêcheurs le consultent "
    "avant de sortir leurs bateaux."
)
OWN_FRENCH = (
    "Mon grand-père disait que les océans suivent la Lune, et que le Soleil compte peu pour les "
    "marées. Chez nous la mer descend très loin lorsque le vent et les astres sont de la partie. "
    "Nous allons alors dans la baie, où l'eau ne peut plus nous atteindre, pour ramasser des "
    "coques. Chaque année des touristes oublient les heures et la mer les surprend. Ce sont les "
    "pêcheurs qui vont les chercher avec leurs bateaux."
)

DEFINITION = (
    "Osmosis is the net movement of water from a dilute solution to a more concentrated one "
    "through a partially permeable membrane."
)
EXPERIMENT = (
    "We cut potatoes into strips and left them in syrup. They went limp, and the scales agreed. "
    "Those in the tap water grew stiff instead."
)
STOCK_PHRASES = [
    "The authors declare that they have no competing financial interests or personal "
    "relationships that could have influenced this work.",
    "Written informed consent was obtained from every participant before any procedure of the "
    "study was carried out.",
    "The data that support these findings are available from the corresponding author upon "
    "reasonable request.",
    "The funders had no role in the design of the study, the analysis of data or the decision to "
    "publish.",
]

ELEMENTS = (
    "hydrogen helium lithium beryllium boron carbon nitrogen oxygen fluorine neon sodium magnesium "
    "aluminium silicon phosphorus sulphur chlorine argon potassium calcium scandium titanium "
    "vanadium chromium manganese iron cobalt nickel copper zinc gallium germanium arsenic selenium "
    "bromine krypton rubidium strontium yttrium zirconium niobium molybdenum technetium ruthenium "
    "rhodium palladium silver cadmium indium tin antimony tellurium iodine xenon caesium barium "
    "lanthanum cerium praseodymium neodymium"
)


def elements(first, stop, order=list):
    return ", ".join(order(ELEMENTS.split()[first:stop]))


def element_table(seed):
    return "\n\n".join(Random(seed).sample(ELEMENTS.split(), 60))


def readings(seed):
    random = Random(seed)
    return " ".join(f"{random.uniform(0.5, 1):.2f}" for _ in range(160))


CONTENTS = """1 Introduction ..... 1
2 Literature review ..... 2
3 Materials and methods ..... 4
4 Ethical considerations ..... 5
5 Limitations and further work ..... 8
"""
FORMULAS = """momentum = mass * velocity
kinetic energy = 1/2 * mass * velocity^2
impulse = force * duration
"""

# They share rare words with the rewrite of "free-transit" in the tuning texts, and nothing else.
NOTICES = [
    "Riders beware: urban foxes have eaten a lamp, cards and equipment left on the pavement.",
    "Staff of the urban museum show a lamp, fares, cards and equipment for riders and buses.",
]
MINUTES = (
    "Agenda: budget, hospital, incomes, interview, strain. Other business: riders, enforcement, "
    "lamp, pavement, fares, equipment, cards, processing, urban foxes, staff, buses."
)

TERM = "Phosphofructokinase allosterically regulates mitochondrial glycolytic flux homeostasis."

TASK = (
    "Describe how glaciers carve deep valleys through mountain ranges, explain why meltwater "
    "deposits gravel ridges beneath retreating ice, and compare two landscapes shaped during "
    "recent cold periods."
)
RETYPED_TASK = (
    "Describe how glaciers carve deep valeys through mountain ranges, explain why meltwatter "
    "deposits gravel ridges beneath retreating ise, and compare two landscapes shapd during "
    "recent cold periods."
)
RULES = [
    "Label every diagram clearly.",
    "Cite lecture slides sparingly.",
    "Justify rounding decisions briefly.",
    "Submit spreadsheets before midnight.",
]

# A language without a table of frequencies, whose common words are not all short.
ESTONIAN = (
    "Looded tekivad sellepärast, et Kuu ja Päike tõmbavad ookeanide vett enda poole. Kui mõlemad "
    "taevakehad on samal joonel, siis tõuseb vesi palju kõrgemale kui tavaliselt. Sellepärast "
    "peavad kalurid alati teadma, millal vesi tõuseb ning millal see jälle langeb. Kitsas lahes "
    "võib vesi tõusta rohkem kui kümme meetrit, kuid Läänemeres seda peaaegu ei märgata."
)
OWN_ESTONIAN = (
    "Vanaisa rääkis, et ookeanide vett liigutab Kuu, sellepärast jälgis tema alati taevast. Kui "
    "tuul puhub läänest, siis on vesi meie rannas tavaliselt palju kõrgemal. Millal täpselt see "
    "juhtub, seda peavad kalurid ise teadma, sellepärast vaatavad nad alati ilmateadet. Kuid "
    "rohkem kui meetri võrra ei ole vesi meie lahes peaaegu kunagi tõusnud."
)
