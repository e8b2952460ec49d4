"""Finding and comparing chances."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random

from dicelab.chance.chart import Row
from dicelab.chance.distribution import ways_to_roll
from dicelab.games import game_of
from dicelab.games.rowing.rules import Rowing
from dicelab.questions import counting
from dicelab.questions.counting import TWO, grid_with, rolls
from dicelab.questions.forms import by_letter, put_in_order
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.topics.crab.questions import (
    ALL,
    ANY_TOTALS,
    BIGGER,
    CAST,
    COLD,
    DUE,
    PAIRS,
    TOTALS,
    one_way_round,
    spelt_out,
    ways_to_make,
)
from dicelab.topics.crab.strokes import best_stroke, called, named_strokes
from dicelab.words.wording import listed


def core_example(random: Random) -> Question:
    # A low total would have the same ways as on two dice, and so answer a question below.
    sides = random.choice([4, 5, 7, 8, 9, 10])
    total = 2 * sides - random.randint(1, 2)
    ways, every = len(ways_to_make(total, sides)), sides**2
    return Question(
        f"Two fair spinners are each numbered 1 to {sides}. "
        f"What is the chance that they total {total}?",
        f"{ways} in {every}",
        "chance",
        [
            f"There are {sides} × {sides} = {every} equally likely pairs.",
            f"A total of {total} comes from {spelt_out(total, sides)}.",
            f"So the chance is {ways} in {every}.",
        ],
        ("Draw a grid of all the pairs.", f"Mark each box that totals {total}."),
        {ANY_TOTALS: f"1 in {2 * sides - 1}", PAIRS: f"{one_way_round(ways)} in {every}"},
    )


def _strokes_to_ask(rules: Rowing) -> list[tuple[Row, ...]]:
    """One stroke or two. One that has a single roll would tell the lesson's finding."""
    rows = named_strokes(rules)
    alone = [row for row in rows if rules.stroke.ways(row) > 1] or rows
    return [*((row,) for row in alone), *combinations(rows, 2)]


@skill("Find a chance from a chart", "read a chart")
def chance_of_a_stroke(random: Random, rules: Rowing) -> Question:
    rows = random.choice(_strokes_to_ask(rules))
    totals = [total for row in rows for total in range(row.low, row.high + 1)]
    ways, pairs = TWO.count(totals), sum(total in totals for total in counting.PAIRS)
    strokes = listed((called(row, "stroke") for row in rows), "or")
    return Question(
        f"Use the stroke chart. What is the chance of {strokes}?",
        f"{ways} in {ALL}",
        "chance",
        [
            *(counting.counting(row.low, row.high) for row in rows),
            f"There are {ALL} rolls in all, so the chance is {ways} in {ALL}.",
        ],
        (
            "Find the totals that you need in the chart.",
            "Mark every box in the grid that makes one of those totals.",
        ),
        {TOTALS: f"{len(totals)} in {len(TWO.ways)}", PAIRS: f"{pairs} in {len(counting.PAIRS)}"},
        sketch=grid_with(game_of(rules).charts[0]),
    )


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


def _runs_of_totals(random: Random) -> list[tuple[int, int]]:
    """Runs of one, two, three and four totals, of which no two are equally likely."""
    while True:
        runs = [(low := random.randint(2, 12 - extra), low + extra) for extra in range(4)]
        ways = [ways_to_roll(2, *run) for run in runs]
        if len(set(ways)) == len(ways) and ways != sorted(ways):
            return runs


@skill("Put chances in order", "put in order")
def order_by_chance(random: Random) -> Question:
    runs = {f"Total {rolls(*run)}": run for run in _runs_of_totals(random)}
    ways = {card: ways_to_roll(2, *run) for card, run in runs.items()}
    right = shown = sorted(runs, key=ways.__getitem__)
    while shown == right:
        shown = random.sample(right, len(right))
    return put_in_order(
        "You roll two dice. Put these in order, with the least likely first.",
        shown,
        right,
        [
            *(counting.counting(*runs[card]) for card in shown),
            f"Fewest ways first: {by_letter(shown, right)}.",
        ],
        ("Count the ways for each card.", "A card with more totals may still have fewer ways."),
        {TOTALS: list(runs), BIGGER: sorted(runs, key=lambda card: sum(runs[card]))},
    )


@skill("Read a chance from a bar chart", "read a chart")
def read_the_spinners(random: Random) -> Question:
    small, large = random.choice([(3, 4), (3, 5), (3, 6), (4, 5), (4, 6)])
    ways = Counter(map(sum, product(range(1, small + 1), range(1, large + 1))))
    low = small + large - random.randint(1, 3)
    heights = [count for total, count in ways.items() if total >= low]
    answer = f"{sum(heights)} in {ways.total()}"
    return Question(
        "A game with two spinners has its own chart, showing the ways to make each total. "
        f"What is the chance of a total of {low} or more?",
        answer,
        "chance",
        [
            f"All the bars: {' + '.join(map(str, ways.values()))} = {ways.total()} ways",
            f"From {low} up: {' + '.join(map(str, heights))} = {sum(heights)} ways",
            f"So the chance is {answer}.",
        ],
        (
            "Add up every bar to find how many ways there are in all.",
            f"Now add the bars from {low} up.",
        ),
        {ANY_TOTALS: f"{len(heights)} in {len(ways)}"},
        sketch=["bars", "Total", "Ways", {str(total): count for total, count in ways.items()}],
    )


def core_explain(random: Random) -> Question:
    double, other = random.sample(range(1, 7), 2)
    return explain(
        f"{random.choice(CAST)} rolls two white dice and says: “A double {double} is just as "
        f"likely as a {double} and a {other}.” Explain why that is wrong.",
        f"A double {double} has only one way. A {double} and a {other} has two, because either die "
        f"can show the {other}, even when the dice look alike. So it is twice as likely.",
        ["If the dice were different colours…"],
    )


LEVEL = Level(
    [chance_of_a_stroke, expected_count, is_it_due, order_by_chance, read_the_spinners],
    example=core_example,
    explain=core_explain,
)
