"""The 36 rolls of two dice."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from dicelab.games import game_of
from dicelab.games.rowing.rules import STROKE, Rowing
from dicelab.questions.counting import (
    TWO,
    grid_with,
    how_many_ways,
    pairs_once,
    rolls,
    totals_alike,
    what_chance,
)
from dicelab.questions.kinds import Source, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.crab.strokes import best_stroke, called, crab_totals, named_strokes, needs
from dicelab.words.wording import counted, listed

TOTALS, PAIRS = totals_alike("36 rolls, not 11 totals"), pairs_once("Two ways round")
DUE = Misconception(
    "a result that has not come up is due",
    "Dice cannot remember. Every roll has the same chances, whatever came before.",
    "Dice have no memory",
)
COLD = Misconception(
    "a run of bad luck carries on",
    "Dice do not go cold. Every roll has the same chances, whatever came before.",
    "Dice have no memory",
)
OVERLAP = Misconception(
    "the two chances can simply be added",
    "Adding counts the boxes where it happens both times twice. Count each box once.",
    "At least once",
)
BOTH_ADDED = Misconception(
    "the chance of both is found by adding",
    "Getting it twice is harder than once, so the chance must shrink. Multiply, not add.",
    "At least once",
)
ONE_TRY = Misconception(
    "two tries have the same chance as one",
    "That is the chance for one roll. This question is about two.",
    "At least once",
)


def exit_question(rules: Rowing) -> Question:
    crabs = crab_totals(rules)
    ways, other = TWO.count(crabs), 2 if 7 in crabs else 7
    making = f"only {needs(crabs)} makes" if ways == 1 else f"{ways} of them make"
    # A teacher's own chart may not call it a crab.
    told = f"A total of {listed(crabs, 'or')} catches a crab. " * (rules.stroke != STROKE)
    return explain(
        f"{told}A friend says: "
        f"“There are 11 totals, so the chance of a crab is {len(crabs)} in 11.” "
        "Explain why that is wrong.",
        f"The totals are not equally likely. There are {TWO.total} equally likely rolls, and "
        f"{making} {listed(crabs, 'or')}, so the chance is {ways} in {TWO.total}. "
        f"A total of {other} has {counted(TWO.count(other), 'way')}.",
    )


@skill("Count the ways to roll a total")
def ways_for_a_total(random: Random) -> Question:
    total = random.randint(4, 10)
    text = f"You roll two dice of different colours. In how many ways can they total {total}?"
    return how_many_ways(text, total, total, TOTALS, PAIRS)


@skill("Find the chance of a total")
def chance_of_a_total(random: Random) -> Question:
    total = random.randint(3, 11)
    text = f"What is the chance that two dice total {total}?"
    return what_chance(text, total, total, TOTALS, PAIRS)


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


@skill("Find the chance of at least one")
def at_least_once(random: Random) -> Question:
    faces = sorted(random.sample(range(1, 7), random.choice([1, 2])))
    ways, miss = len(faces), 6 - len(faces)
    return Question(
        f"In the mud you roll one die, and today a {' or '.join(map(str, faces))} "
        "sticks your shoe. "
        "What is the chance of a stuck shoe at least once in two laps?",
        f"{36 - miss**2} in 36",
        "chance",
        [
            f"Never stuck: {miss} × {miss} = {miss**2} ways.",
            f"36 − {miss**2} = {36 - miss**2} ways, so the chance is {36 - miss**2} in 36.",
        ],
        (
            "Let one die be lap 1 and the other lap 2.",
            "Shade each box with a stuck shoe. Count once.",
        ),
        {OVERLAP: f"{12 * ways} in 36", ONE_TRY: f"{ways} in 6"},
        sketch=["grid"],
    )


@skill("Find the chance of two in a row")
def twice_running(random: Random) -> Question:
    total = random.choice(TWO.outcomes())
    once = TWO.chance(total)
    return Question(
        f"What is the chance of rolling a total of {total} twice in a row? Give an exact fraction.",
        once**2,
        "chance",
        [f"One roll: {TWO.count(total)} in {TWO.total} = {once}", f"{once} × {once} = {once**2}"],
        ("Find the chance for one roll first.", f"You need {once} of {once}."),
        {ONE_TRY: once, BOTH_ADDED: 2 * once},
        exact=True,
    )


KINDS: dict[str, list[Source]] = {
    "support": [ways_for_a_total, chance_of_a_total],
    "core": [chance_of_a_stroke, expected_count, is_it_due],
    "extension": [at_least_once, twice_running],
}
