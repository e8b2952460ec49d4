import re
from fractions import Fraction
from itertools import product

import paper_games as games
from paper_games import FACES, ROLLS, mean, stroke

from proofs.reading import (
    between,
    chance,
    proves,
    read,
)


@proves("crab")
def ways_for_a_total(text, _):
    return ROLLS.count(read(text, "two dice… how many ways can they total #?"))


@proves("crab")
def chance_of_a_total(text, _):
    return Fraction(ROLLS.count(read(text, "the chance that two dice total #?")), len(ROLLS))


@proves("crab")
def chance_of_a_stroke(text, _):
    squares = games.STROKES[re.search(r"chance of a (\w+) stroke", text)[1]]
    return chance(lambda total: stroke(total) == squares)


@proves("crab")
def expected_count(text, _):
    totals = between(text, "expect a total of", r"\?")
    return read(text, "two dice # times") * chance(lambda total: totals[0] <= total <= totals[-1])


@proves("crab")
def is_it_due(text, _):
    read(text, "without a sprint. Is the chance of a sprint on the next roll higher")
    after = mean(stroke(then) == 4 for first, then in product(ROLLS, ROLLS) if stroke(first) != 4)
    usual = chance(lambda total: stroke(total) == 4)
    return "Higher" if after > usual else "Lower" if after < usual else "Same"


@proves("crab")
def at_least_once(text, _):
    stuck = between(text, "one die, and today", "sticks .* at least once in two laps")
    return mean(first in stuck or second in stuck for first, second in product(FACES, FACES))


@proves("crab")
def twice_running(text, _):
    total = read(text, "the chance of rolling a total of # twice in a row?")
    return mean(first == second == total for first, second in product(ROLLS, ROLLS))
