"""What the levels share: misconceptions, and the exit question."""

from dicelab.games.rowing.rules import STROKE, Rowing
from dicelab.questions.counting import TWO, pairs_once, totals_alike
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
ANY_TOTALS = Misconception(
    "every total of any two dice or spinners is equally likely",
    "Some totals can be made in more ways than others. Count the ways, not the totals.",
    TOTALS.step,
)
BIGGER = Misconception(
    "a bigger total has more ways",
    "A bigger total does not always have more ways. Count each total's boxes in the grid.",
    TOTALS.step,
)
EXTRA_ROLLS = Misconception(
    "every extra roll adds one to the number expected",
    "Only some of the extra rolls win. Twice as many rolls means twice as many wins, so multiply.",
    TOTALS.step,
)

ALL = TWO.total
CAST = ("Otter", "Heron", "Wren")


def ways_to_make(total: int, sides: int = 6) -> list[tuple[int, int]]:
    """What the first die and the second can show, in order."""
    faces = range(1, sides + 1)
    return [(first, total - first) for first in faces if total - first in faces]


def one_way_round(ways: int) -> int:
    """What is left of a total's ways if (5, 6) and (6, 5) count as one."""
    return (ways + 1) // 2


def spelt_out(total: int, sides: int = 6) -> str:
    """The ways to make a total: "(1, 3), (2, 2) and (3, 1)"."""
    return listed(ways_to_make(total, sides))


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
