"""The exercises of the code lab."""

from dicelab.games.cross_country.rules import PUSH
from dicelab.questions.counting import what_chance
from dicelab.questions.parts import Blank
from dicelab.topics.hill import (
    GAIN,
)
from dicelab.topics.push.questions import PAIRS, TOTALS, mean_of_push


def blanks() -> dict[str, Blank]:
    return {
        "strong": Blank(
            f"two.chance(lambda total: total >= {PUSH.rows[1].low})",
            "Copy the two.chance line from above. >= means “or more”.",
            what_chance("", *PUSH.rows[1][:2], TOTALS, PAIRS),
        ),
        "steep_mean": Blank(
            f"two.map(lambda total: 70 if total <= {PUSH.rows[0].high} else -{GAIN}).mean()",
            "Copy the two.map line, change the penalty, and end with .mean()",
            mean_of_push(70, ""),
        ),
    }
