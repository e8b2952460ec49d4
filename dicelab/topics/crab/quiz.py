"""Questions for mini-whiteboards. Each wrong answer shows one misconception."""

from dataclasses import replace
from random import Random

from dicelab.games.rowing.rules import Rowing
from dicelab.questions.counting import TWO, grid_with, what_chance
from dicelab.questions.kinds import Source, skill
from dicelab.questions.question import Misconception, Mistake, Question
from dicelab.topics.crab.core import is_it_due
from dicelab.topics.crab.questions import (
    ALL,
    ONE_TRY,
    OVERLAP,
    PAIRS,
    TOTALS,
    one_way_round,
    spelt_out,
)
from dicelab.topics.crab.strokes import called
from dicelab.words.wording import listed

DOUBLE_TWICE = Misconception(
    "a double can be rolled two ways round",
    "Swap the dice in a double, and it is still the same roll. It has one box in the grid.",
    TOTALS.step,
)
OFF_THE_DIE = Misconception(
    "any two numbers that make the total will do",
    "A die shows only 1 to 6. Leave out the pairs that need any other number.",
    TOTALS.step,
)
BOTH_TIMES = Misconception(
    "“at least once” means both times",
    "Once is enough. Count the first lap, the second lap, or both.",
    OVERLAP.step,
)


def totals_in_words(low: int, high: int) -> str:
    """Such as "7", "10 or 11" or "5 to 9"."""
    return listed(range(low, high + 1), "or") if high - low < 2 else f"{low} to {high}"


def quiz_chance(
    text: str, low: int, high: int, totals: Misconception, pairs: Misconception
) -> Question:
    """One wrong answer is out of 36 too, so that the 36 does not give the right one away."""
    one_each = Misconception(
        "each total is just one of the 36 rolls",
        "Most totals can be rolled in more than one way. Count every box that makes them.",
        totals.step,
    )
    question = what_chance(text, low, high, totals, pairs)
    also = Mistake(f"{high - low + 1} in {ALL}", one_each)
    return replace(question, mistakes=(*question.mistakes, also))


@skill("Count the ways to roll a total")
def rolls_for_a_total(random: Random) -> Question:
    total = random.randint(4, 10)
    ways = TWO.count(total)
    mistakes = {PAIRS: one_way_round(ways), TOTALS: 1}
    if total % 2 == 0:
        mistakes[DOUBLE_TWICE] = ways + 1
    else:  # A high total tempts a pupil to go past 6, and a low one to use 0.
        mistakes[OFF_THE_DIE] = total - 1 if total > 7 else total + 1
    return Question(
        f"You roll a blue die and a white die. In how many ways can they total {total}?",
        ways,
        "ways",
        [spelt_out(total), f"That is {ways} ways."],
        mistakes=mistakes,
        sketch=["grid"],
    )


@skill("Find the chance of a stroke")
def stroke_from_its_totals(random: Random, rules: Rowing) -> Question:
    row = random.choice([row for row in rules.stroke.rows if rules.stroke.ways(row) > 1])
    totals = totals_in_words(row.low, row.high)
    text = (
        f"With two dice, a total of {totals} gives {called(row, 'stroke')}. "
        f"What is the chance of rolling {totals}?"
    )
    return quiz_chance(text, row.low, row.high, TOTALS, PAIRS)


@skill("Find the chance of at least once")
def stuck_at_least_once(random: Random) -> Question:
    faces, first = random.randint(1, 2), random.randint(1, 5)
    once, both = 6 * faces, faces**2
    answer = f"{2 * once - both} in {ALL}"
    return Question(
        f"You cross some new mud twice. Each time, a {totals_in_words(first, first + faces - 1)} "
        "on one die sticks your shoe. What is the chance that you get stuck at least once?",
        answer,
        "chance",
        [
            f"Of the {ALL} boxes, {once} stick on lap 1 and {once} on lap 2, with {both} in both.",
            f"{once} + {once} − {both} = {2 * once - both}, so the chance is {answer}.",
        ],
        mistakes={
            OVERLAP: f"{2 * once} in {ALL}",
            ONE_TRY: f"{once} in {ALL}",
            BOTH_TIMES: f"{both} in {ALL}",
        },
        sketch=grid_with(),
    )


KINDS: list[Source] = [rolls_for_a_total, is_it_due, stroke_from_its_totals, stuck_at_least_once]
