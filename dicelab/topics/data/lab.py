"""The exercises of the code lab."""

from dicelab.questions.parts import Blank
from dicelab.topics.data.questions import the_median, the_range
from dicelab.topics.data.story import EXAMPLE


def blanks() -> dict[str, Blank]:
    return {
        "middle": Blank("rolls.median()", "A column has a .median() too.", the_median(EXAMPLE, "")),
        "spread": Blank(
            "rolls.max() - rolls.min()", "Use .max() and .min().", the_range(EXAMPLE, "")
        ),
    }
