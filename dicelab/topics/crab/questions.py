"""The 36 rolls of two dice."""

from dicelab.games.rowing.rules import STROKE, Rowing
from dicelab.questions.counting import (
    TWO,
    pairs_once,
    totals_alike,
)
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.crab.strokes import crab_totals, needs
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
