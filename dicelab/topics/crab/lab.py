"""The exercises of the code lab."""

from dicelab.games.rowing.rules import STROKE
from dicelab.questions.counting import what_chance
from dicelab.questions.parts import Blank
from dicelab.questions.question import Question
from dicelab.topics.crab.questions import ONE_TRY, OVERLAP, PAIRS, TOTALS
from dicelab.topics.crab.story import stuck_ways


def blanks() -> dict[str, Blank]:
    weak = STROKE.rows[1]
    return {
        "weak": Blank(
            f"two.chance(lambda total: {weak.low} <= total <= {weak.high})",
            "Use two.chance with a test that is true for both weak totals.",
            what_chance("", weak.low, weak.high, TOTALS, PAIRS),
        ),
        "stuck": Blank(
            "dice(1).combine(dice(1), min).chance(1)",
            "A 1 has turned up when the lower die is 1. Combine the dice with min.",
            Question(
                "", f"{stuck_ways()}/36", "chance", mistakes={OVERLAP: "12/36", ONE_TRY: "1/6"}
            ),
        ),
    }
