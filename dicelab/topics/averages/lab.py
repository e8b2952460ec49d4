"""The exercises of the code lab."""

from dicelab.questions.parts import Blank
from dicelab.questions.question import Question
from dicelab.topics.averages.questions import COURSE, MEAN_OF_RATES, rate
from dicelab.topics.averages.rates import mean_of_rates, pooled_rate
from dicelab.topics.averages.story import RULES


def blanks() -> dict[str, Blank]:
    crews = (17, 20, 25)
    mistakes = {MEAN_OF_RATES: mean_of_rates(RULES, crews)}
    return {
        "our_rate": Blank(
            "boat.squares / 23", "Divide the squares by the rolls.", rate(COURSE, 23)
        ),
        "overall": Blank(
            "3 * boat.squares / sum([17, 20, 25])",
            "Divide all three crews' squares by the sum of their rolls.",
            Question("", pooled_rate(RULES, crews), "squares", mistakes=mistakes, places=2),
        ),
    }
