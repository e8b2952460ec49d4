"""The exercises for somebody who has never run a cell."""

from dicelab.exercises.values import UNCHANGED, Blank, slip
from dicelab.games.cross_country.race_time import MINUTE
from dicelab.games.rowing.rules import SQUARE_METRES, Rowing, metres
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Question


def exercises() -> dict[str, Exercise]:
    squares = Rowing().squares
    once = slip("The runner loses 40 seconds twice.")
    added = slip("Seconds that are saved are taken away, with `-`.")
    plus = slip("That adds the two numbers. There are 40 lots of 50 metres, so multiply with `*`.")
    return {
        "seconds": Blank(
            "seconds = 5 * 60",
            ("Which of the two numbers is the minutes?", "Keep the 60, and change the 2."),
            Question("", 5 * MINUTE, "s", mistakes={UNCHANGED: 2 * MINUTE}),
        ),
        "lost_in_all": Blank(
            "lost_in_all = 40 + 40 - 20",
            (
                "Delete the three dots, and type a sum in their place.",
                "Add 40 and 40, and then take away 20.",
            ),
            Question("", 2 * 40 - 20, "s", mistakes={once: 40 - 20, added: 2 * 40 + 20}),
        ),
        "course": Blank(
            "course = 40 * 50",
            ("The numbers are right, but the sign is wrong.", "Python multiplies with `*`."),
            Question("", metres(squares), "m", mistakes={plus: squares + SQUARE_METRES}),
        ),
    }
