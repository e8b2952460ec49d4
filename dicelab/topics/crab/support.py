"""Counting rolls in small steps."""

from itertools import product
from random import Random

from dicelab.chance.distribution import ways_to_roll
from dicelab.questions.counting import TWO, counting
from dicelab.questions.forms import box, fill_in, pick
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.topics.crab.questions import (
    ALL,
    CAST,
    COLD,
    DUE,
    EXTRA_ROLLS,
    PAIRS,
    TOTALS,
    one_way_round,
    spelt_out,
    ways_to_make,
)
from dicelab.words.wording import listed

FACES = range(1, 7)
GRID = list(product(FACES, FACES))
# The totals are shared out, so that no count is asked for twice on one sheet.
MIDDLE, OUTER = (5, 6, 7, 8), (3, 4, 9, 10, 11)
# Both dice must show faces from the same group.
WINNERS: dict[str, list[tuple[int, ...]]] = {
    "two odd numbers": [(1, 3, 5)],
    "two even numbers": [(2, 4, 6)],
    "two numbers over 4": [(5, 6)],
    "two numbers under 3": [(1, 2)],
    "a double": [(face,) for face in FACES],
}


def support_example(random: Random) -> Question:
    one, *others = random.sample(FACES, random.choice((2, 3)))
    other = " or ".join(map(str, sorted(others)))
    wanted = [roll for face in others for roll in ((one, face), (face, one))]
    cells = ["{},{}".format(*roll) if roll in wanted else "" for roll in GRID]
    return Question(
        f"You roll two dice. What is the chance that one shows {one} and the other shows {other}?",
        f"{len(wanted)} in {ALL}",
        "chance",
        [
            f"The grid has a box for each of the {ALL} rolls.",
            f"Shade {one} on the first die with {other} on the second.",
            "Shade them the other way round too: that counts again.",
            f"{len(wanted)} boxes are shaded, so the chance is {len(wanted)} in {ALL}.",
        ],
        ("Find the rolls in the grid.", f"Which die shows the {one}?"),
        {PAIRS: f"{len(others)} in {ALL}"},
        sketch=["part-grid", cells, [GRID.index(roll) for roll in wanted]],
    )


@skill("Count the ways to roll a total", "finish a chart")
def ways_for_a_total(random: Random) -> Question:
    total = random.choice(MIDDLE)
    ways = ways_to_make(total)
    # Two that are not the same numbers turned round, or one line would answer the other.
    asked = random.sample(ways, 2)
    while asked[0] == asked[1][::-1]:
        asked = random.sample(ways, 2)
    return fill_in(
        f"You roll two dice of different colours. In how many ways can they total {total}? "
        f"Finish the grid of totals, and shade every {total}.",
        [
            *(f"To make {total}: {first} and {box(second)}." for first, second in sorted(asked)),
            f"There are {box(len(ways), 'ways')} ways to total {total}.",
        ],
        [f"The ways are {spelt_out(total)}.", f"That makes {len(ways)} ways."],
        (
            "In each box, add the die for its row to the die for its column.",
            f"Go down the grid a row at a time. Does that row make {total}?",
        ),
        {PAIRS: [..., ..., one_way_round(len(ways))], TOTALS: [..., ..., 1]},
        ["part-grid", [str(sum(roll)) if 1 in roll or roll[0] == 2 else "" for roll in GRID], []],
    )


@skill("Find the chance of a total", "small steps")
def chance_of_a_total(random: Random) -> Question:
    total = random.choice(OUTER)
    ways, (first, second) = TWO.count(total), random.choice(ways_to_make(total))
    return fill_in(
        f"What is the chance that two dice total {total}? "
        f"One way is {first} on the first die and {second} on the second.",
        [
            f"Counting that one, there are {box(ways, 'ways')} ways.",
            f"Out of all {box(ALL)} rolls, the chance is {box(f'{ways} in {ALL}', 'chance')}.",
        ],
        [
            f"The ways are {spelt_out(total)}.",
            f"There are {ALL} rolls in all, so the chance is {ways} in {ALL}.",
        ],
        (
            "Make one die go up by one, and the other go down by one.",
            "The second box is for all the rolls that two dice can make.",
        ),
        {
            PAIRS: [one_way_round(ways), ..., f"{one_way_round(ways)} in {ALL}"],
            TOTALS: [..., len(TWO.ways), f"{ways} in {len(TWO.ways)}"],
        },
    )


@skill("Scale a chance up to more rolls", "fill in a table")
def more_rolls(random: Random) -> Question:
    ways = random.choice([3, 4, 5, 6, 7, 8])
    lots = [2, random.choice([3, 4, 5]), 10]
    return fill_in(
        f"In a new game, {ways} of the {ALL} rolls win a point. How many wins should you expect?",
        [
            ["Rolls", ALL, *(ALL * lot for lot in lots)],
            [f"Lots of {ALL}", 1, 2, box(lots[1]), 10],
            ["Wins", ways, *(box(ways * lot, "wins") for lot in lots)],
        ],
        [
            f"{ALL * lots[1]} ÷ {ALL} = {lots[1]}",
            ", ".join(f"{lot} × {ways} = {lot * ways}" for lot in lots),
        ],
        (
            f"Expect the same number of wins in each lot of {ALL} rolls.",
            "Multiply by the number of lots.",
        ),
        {EXTRA_ROLLS: [..., *(ways + ALL * (lot - 1) for lot in lots)]},
    )


@skill("Say if a roll is likely or unlikely", "small steps")
def likely_or_not(random: Random) -> Question:
    # The few rolls at one end either win or lose, and are the ones to count first.
    low, high = random.choice([(2, 3), (2, 4), (2, 5), (9, 12), (10, 12), (11, 12)])
    few, totals, few_win = ways_to_roll(2, low, high), high - low + 1, random.random() < 0.5
    if low == 2:
        end, rest = f"{high} or less", f"{high + 1} or more"
    else:
        end, rest = f"{low} or more", f"{low - 1} or less"
    verdict = "unlikely" if few_win else "likely"
    return fill_in(
        f"{random.choice(CAST)} needs two dice to total {end if few_win else rest}. "
        "Draw an arrow on the line to show the chance.",
        [
            f"{box(few, 'ways')} of the {ALL} rolls total {end}.",
            f"The other {box(ALL - few, 'ways')} rolls total {rest}.",
            f"So getting it is {pick(verdict, ['unlikely', 'likely'])}.",
        ],
        [
            counting(low, high),
            f"{ALL} − {few} = {ALL - few}",
            f"The chance is {few if few_win else ALL - few} in {ALL}, so it is {verdict}.",
        ],
        (
            f"List the ways to roll each total from {low} to {high}.",
            "Would more than half of all the rolls do?",
        ),
        {
            TOTALS: [totals, ALL - totals, ...],
            PAIRS: [
                once := sum(one_way_round(TWO.count(total)) for total in range(low, high + 1)),
                ALL - once,
                ...,
            ],
        },
        ["jumps", ["Impossible", "Even chance", "Certain"], []],
    )


@skill("Find the chance after a run of misses", "small steps")
def after_some_misses(random: Random) -> Question:
    name, missed = random.choice(CAST), random.randint(8, 15)
    winner, groups = random.choice(list(WINNERS.items()))
    wins = [roll for faces in groups for roll in product(faces, faces)]
    return fill_in(
        f"{name} rolls two dice to get {winner}, and misses {missed} times in a row.",
        [
            f"At the start, the chance was {box(len(wins), 'ways')} in {ALL}.",
            f"The chance is now {pick('unchanged', ['higher', 'lower', 'unchanged'])}.",
        ],
        [
            f"These {len(wins)} rolls win: {listed(wins)}.",
            "Dice cannot remember, so the chance is unchanged.",
        ],
        (f"List every roll that shows {winner}.", "Can the dice know what they rolled before?"),
        {DUE: [..., "higher"], COLD: [..., "lower"]},
    )


def support_explain(random: Random) -> Question:
    rare, common = random.choice([3, 4, 10, 11]), random.choice([6, 7, 8])
    first, second = sorted([rare, common])
    return explain(
        f"With two dice, which total is more likely: {first} or {second}? Explain how you know.",
        f"A total of {first} can be made by {spelt_out(first)}. A total of {second} can be made "
        f"by {spelt_out(second)}. So {common} is more likely, because it has more ways.",
        [
            f"A total of {first} can be made by…",
            f"A total of {second} can be made by…",
            "So the more likely total is…",
        ],
    )


LEVEL = Level(
    [ways_for_a_total, chance_of_a_total, likely_or_not, after_some_misses, more_rolls],
    example=support_example,
    explain=support_explain,
)
