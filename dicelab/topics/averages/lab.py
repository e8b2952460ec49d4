"""The exercises of the code lab."""

from dicelab.games.rowing.rules import Rowing
from dicelab.questions.parts import Blank
from dicelab.questions.question import Question
from dicelab.topics.averages.questions import MEAN_OF_RATES, rate
from dicelab.topics.averages.rates import mean_of_rates, pooled_rate


def blanks() -> dict[str, Blank]:
    rules, crews = Rowing(), (17, 20, 25)
    mistakes = {MEAN_OF_RATES: mean_of_rates(rules, crews)}
    return {
        "our_rate": Blank(
            "boat.squares / 23", "Divide the squares by the rolls.", rate(rules.squares, 23)
        ),
        "overall": Blank(
            "3 * boat.squares / sum([17, 20, 25])",
            "Divide all three crews' squares by the sum of their rolls.",
            Question("", pooled_rate(rules, crews), "squares", mistakes=mistakes, places=2),
        ),
    }
