"""Finding and comparing chances."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from dicelab.games import game_of
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.counting import (
    TWO,
    grid_with,
    rolls,
    what_chance,
)
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.crab.questions import COLD, DUE, PAIRS, TOTALS
from dicelab.topics.crab.strokes import best_stroke, called, named_strokes


@skill("Find a chance from a chart")
def chance_of_a_stroke(random: Random, rules: Rowing) -> Question:
    row = random.choice(named_strokes(rules))
    text = f"Use the stroke chart. What is the chance of {called(row, 'stroke')}?"
    question = what_chance(text, row.low, row.high, TOTALS, PAIRS)
    return replace(question, sketch=grid_with(game_of(rules).charts[0]))


@skill("Say how many to expect")
def expected_count(random: Random, rules: Rowing) -> Question:
    row, sets = random.choice(rules.stroke.rows), random.choice([2, 3, 5, 10, 20])
    count, ways = sets * TWO.total, rules.stroke.ways(row)
    return Question(
        f"A class rolls two dice {count} times. How many times should it expect a total of "
        f"{rolls(row.low, row.high)}?",
        sets * ways,
        "times",
        [
            f"The chance is {ways} in {TWO.total}.",
            f"{count} ÷ {TWO.total} × {ways} = {sets * ways}",
        ],
        (
            f"How many would you expect in {TWO.total} rolls?",
            f"{count} is {sets} lots of {TWO.total}.",
        ),
        {TOTALS: round(Fraction(count * (row.high - row.low + 1), len(TWO.ways)))},
    )


@skill("Tell that no roll is ever due")
def is_it_due(random: Random, rules: Rowing) -> Question:
    waited, row = random.randrange(25, 80, 5), best_stroke(rules)
    return Question(
        f"A crew has rolled {waited} times without {called(row)}. Is the chance of {called(row)} "
        "on the next roll higher than usual, lower, or the same?",
        "Same",
        "choice",
        [
            "Each roll starts afresh.",
            f"The chance is still {rules.stroke.ways(row)} in {TWO.total}, so it is the same.",
        ],
        ("Can the dice know what they rolled before?", "Has the grid of 36 rolls changed?"),
        {DUE: "Higher", COLD: "Lower"},
        choices=("Higher", "Lower", "Same"),
    )


LEVEL = Level([chance_of_a_stroke, expected_count, is_it_due])
