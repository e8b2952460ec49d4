"""Questions for mini-whiteboards. Each wrong answer shows one misconception."""

from random import Random

from dicelab.games.rowing.rules import SQUARE_METRES, Rowing, metres
from dicelab.questions.distance import HUNDRED, SQUARES, in_metres
from dicelab.questions.kinds import Source, skill
from dicelab.questions.question import Misconception, Question
from dicelab.topics.metres.core import gap, metres_to_go
from dicelab.topics.metres.questions import (
    KILO,
    STILL_METRES,
    SWAPPED,
    facts,
    in_km,
    scaled,
    some_squares,
)
from dicelab.words.wording import number

LOST_ZERO = Misconception(
    "multiplying by 50 is the same as multiplying by 5",
    "Each square is 50 m, not 5 m. After you multiply by 5, multiply by 10 as well.",
    HUNDRED.step,
)


def _otter_on(squares: int, rules: Rowing) -> list[object]:
    return ["boats", rules.squares, SQUARE_METRES, [["Otter", squares]]]


@skill("Change squares into metres")
def metres_gone(random: Random, rules: Rowing) -> Question:
    squares = some_squares(random, rules, 4, min(19, rules.squares - 1))
    return Question(
        f"Each square is {SQUARE_METRES} m. Otter has gone {squares} squares. "
        "How many metres is that?",
        metres(squares),
        "m",
        [in_metres(squares)],
        mistakes={HUNDRED: 100 * squares, SQUARES: squares, LOST_ZERO: metres(squares) // 10},
        sketch=_otter_on(squares, rules),
    )


@skill("Find the kilometres to go")
def kilometres_left(random: Random, rules: Rowing) -> Question:
    left = some_squares(random, rules, 3, min(30, rules.squares - scaled(6, rules)))
    gone = rules.squares - left
    return Question(
        f"{facts(rules)} Otter has gone {gone} squares. How many kilometres are still to go?",
        in_km(left),
        "km",
        [
            f"{rules.squares} − {gone} = {left} squares to go",
            in_metres(left),
            f"{metres(left):,} ÷ 1,000 = {number(in_km(left))} km",
        ],
        mistakes={SWAPPED: in_km(gone), KILO: 10 * in_km(left), STILL_METRES: metres(left)},
        sketch=_otter_on(gone, rules),
        convert=True,
    )


KINDS: list[Source] = [metres_gone, gap, metres_to_go, kilometres_left]
