"""The exercises of the code lab."""

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import what_chance
from dicelab.questions.parts import Blank
from dicelab.topics.hill import Hill
from dicelab.topics.push.questions import PAIRS, TOTALS, mean_of_push


def blanks() -> dict[str, Blank]:
    return {
        "strong": Blank(
            "two.chance(lambda total: total >= 6)",
            "Copy the two.chance line from above. >= means “or more”.",
            what_chance("", 6, 12, TOTALS, PAIRS),
        ),
        "steep_mean": Blank(
            "two.map(lambda total: 70 if total <= 5 else -10).mean()",
            "Copy the two.map line, change the penalty, and end with .mean()",
            mean_of_push(Hill(CrossCountry()).terms(70), ""),
        ),
    }
