"""Kilometres, and reasoning about where the boats are."""

from fractions import Fraction
from random import Random

from dicelab.games import game_of
from dicelab.games.rowing.rules import SPRINT_ZONE, Rowing, metres, squares_moved
from dicelab.questions.distance import HUNDRED, SQUARES, in_metres
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.metres.questions import (
    DICE_TOTAL,
    KILO,
    STILL_METRES,
    SWAPPED,
    facts,
    scaled,
)
from dicelab.words.wording import listed, number


@skill("Give a distance in kilometres")
def kilometres_to_go(random: Random, rules: Rowing) -> Question:
    squares = random.randrange(3, rules.squares - scaled(4, rules), 2)
    left = metres(rules.squares - squares)
    km = Fraction(left, 1000)
    return Question(
        f"{facts(rules)} A boat has gone {squares} squares. Exactly how many kilometres are to go?",
        km,
        "km",
        [in_metres(rules.squares - squares) + " to go", f"{left:,} ÷ 1,000 = {number(km)} km"],
        ("Find the metres to go first.", f"{left:,} m are left, and 1,000 m make 1 km."),
        {KILO: km * 10, SWAPPED: Fraction(metres(squares), 1000), STILL_METRES: str(left)},
        convert=True,
        exact=True,
    )


@skill("Turn rolls into metres")
def from_the_rolls(random: Random, rules: Rowing) -> Question:
    """With a final sprint, the crew starts just short of it, so that both charts may count."""
    sprints = len(game_of(rules).charts) > 1
    start = min(rules.squares, SPRINT_ZONE + 3) if sprints else rules.squares
    rolls, moves = [], list[int]()
    for total in random.sample(rules.stroke.totals, 4):
        if (to_go := start - sum(moves)) > 0:
            rolls.append(total)
            moves.append(rules.chart(to_go).row(total).effect)
    crew = f"With {start} squares to go, a crew" if sprints else "A crew"
    return Question(
        f"{crew} rolls {listed(rolls)}. Use the stroke chart{'s' * sprints}. "
        "How many metres does it row?",
        metres(sum(moves)),
        "m",
        [f"{' + '.join(map(str, moves))} = {squares_moved(sum(moves))}", in_metres(sum(moves))],
        (
            "Look up each roll on the chart.",
            f"A roll of {rolls[0]} moves {squares_moved(moves[0])}.",
        ),
        {DICE_TOTAL: metres(sum(rolls)), SQUARES: sum(moves), HUNDRED: 100 * sum(moves)},
    )


LEVEL = Level([kilometres_to_go, from_the_rolls])
