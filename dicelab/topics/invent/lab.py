"""The exercises of the code lab."""

from dicelab.chance.distribution import ways_to_roll
from dicelab.questions.parts import Blank
from dicelab.questions.question import Question
from dicelab.topics.hill import GAIN, STEADY_COST
from dicelab.topics.invent.questions import ALL, HALFWAY
from dicelab.topics.push.questions import mean_of_push


def blanks() -> dict[str, Blank]:
    bad = ways_to_roll(2, 2, 4)
    penalty = (ALL * STEADY_COST + (ALL - bad) * GAIN) // bad
    return {
        "gentle_mean": Blank(
            'Chart("Hill", 2, [(2, 5, "Puffed", 30), (6, 12, "Strong", '
            f"-{GAIN})]).effects().mean()",
            "Make a Chart as above, then end with .effects().mean()",
            mean_of_push(30, ""),
        ),
        "penalty": Blank(
            f"({ALL} * {STEADY_COST} + {ALL - bad} * {GAIN}) / {bad}",
            f"{bad} rolls go wrong and {ALL - bad} go well. "
            f"Together they must cost {ALL * STEADY_COST} s.",
            Question("", penalty, "s", mistakes={HALFWAY: 2 * STEADY_COST + GAIN}),
        ),
    }
