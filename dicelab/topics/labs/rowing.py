"""The exercises that play rowing from code."""

from dicelab.exercises.functions import Function
from dicelab.exercises.values import Blank, slip
from dicelab.games.rowing.race import RowingRace
from dicelab.games.rowing.rules import STROKE, metres
from dicelab.questions.parts import Exercise
from dicelab.questions.question import Question


def _lead(otter: int, heron: int) -> int:
    return STROKE.row(otter).effect - STROKE.row(heron).effect


def _gap(seed: int) -> int:
    otter, heron = RowingRace(["Otter", "Heron"], seed=seed, draw=False).play_to_end().heat.boats
    return otter.squares - heron.squares


def exercises() -> dict[str, Exercise]:
    first, second = STROKE.row(7).effect, STROKE.row(10).effect
    mistakes = {
        slip("That is after one round. Play the roll of 10 first."): first,
        slip("That is Heron's boat. Otter is first in the list, at `[0]`."): STROKE.row(2).effect,
    }
    return {
        "otter_squares": Blank(
            """
            mine = RowingRace(["Otter", "Heron"], draw=False)
            mine.play(7)
            mine.play(2)
            mine.play(10)
            otter_squares = mine.heat.boats[0].squares
            """,
            (
                "Add a line above the blank, to play the roll of 10.",
                "Otter is `mine.heat.boats[0]`, and a boat has its `.squares`.",
            ),
            Question("", first + second, "squares", mistakes=mistakes),
        ),
        "first_round": Function(
            """
            def first_round(otter_roll, heron_roll):
                race = RowingRace(["Otter", "Heron"], draw=False)
                race.play(otter_roll)
                race.play(heron_roll)
                otter, heron = race.heat.boats
                return 50 * (otter.squares - heron.squares)
            """,
            (
                "Make a new race inside the function, and play the two rolls.",
                "Then use `otter, heron = race.heat.boats`, as the commentator's loop does.",
            ),
            lambda otter, heron: metres(_lead(otter, heron)),
            [(12, 3), (7, 7), (2, 10), (11, 5)],
            {
                "That is in squares. Each one is 50 m.": _lead,
                "Take Heron's distance from Otter's.": lambda otter, heron: metres(
                    _lead(heron, otter)
                ),
            },
        ),
        "winning_gap": Function(
            """
            def winning_gap(number):
                race = RowingRace(["Otter", "Heron"], seed=number, draw=False).play_to_end()
                otter, heron = race.heat.boats
                return max(otter.squares, heron.squares) - min(otter.squares, heron.squares)
            """,
            (
                "Make a race with `seed=number`, and play it to the end.",
                "Take the smaller `.squares` from the larger, with `max` and `min`.",
            ),
            lambda seed: abs(_gap(seed)),
            [(seed,) for seed in range(8)],
            {
                "When Heron wins, that goes below 0. Take the smaller from the larger.": _gap,
                "That is in metres. Give it in squares.": lambda seed: metres(abs(_gap(seed))),
            },
        ),
    }
