"""Checking a chart in small steps."""

from fractions import Fraction
from itertools import product
from random import Random

from dicelab.chance.distribution import ways_to_roll
from dicelab.questions import counting
from dicelab.questions.counting import TWO
from dicelab.questions.forms import box, fill_in, pick
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.topics.invent.questions import (
    ALL,
    ENDS,
    HALFWAY,
    NEIGHBOURS,
    ONE,
    ONE_ROW,
    PAIRS,
    SAVED_ADDED,
    TOTALS,
)
from dicelab.words.wording import by_size, counted, listed

FACES = range(1, 7)
GRID = [first + second for first, second in product(FACES, FACES)]
PLANS = ("Push", "Neither", "Steady")


def support_example(random: Random) -> Question:
    # These share out to a whole number of squares.
    few, gap = random.choice([(6, 6), (9, 4), (12, 3), (24, 3), (27, 4)])
    short = random.randint(1, 3)
    long, rest = short + gap, ALL - few
    total = few * short + rest * long
    return Question(
        f"On a new stroke chart, {few} rolls move {counted(short, 'square')} and the other {rest} "
        f"move {long}. What is the mean stroke?",
        total // ALL,
        "squares",
        [
            f"Every roll is in one row: {few} + {rest} = {ALL}.",
            f"{few} × {short} = {few * short} and {rest} × {long} = {rest * long}",
            f"Add them: {few * short} + {rest * long} = {total} squares.",
            f"Share them out: {total} ÷ {ALL} = {total // ALL} squares.",
        ],
        (f"Imagine {ALL} typical rolls.", "How far do they move altogether?"),
        {HALFWAY: Fraction(short + long, 2)},
        sketch=[
            "bar-model",
            f"{total} squares",
            [[few * short, f"{few} × {short}"], [rest * long, f"{rest} × {long}"]],
        ],
    )


@skill("Spot a total that is left out", "small steps")
def left_out(random: Random) -> Question:
    gap = random.randint(4, 10)
    join = random.choice([end for end in range(3, 11) if not gap - 2 <= end <= gap + 1])
    ends = sorted([2, gap - 1, gap + 1, join, join + 1, 12])
    rows = listed(f"{low} to {high}" for low, high in zip(ends[::2], ends[1::2], strict=True))
    ways = TWO.count(gap)
    return fill_in(
        f"A chart for two dice has the rows {rows}. Ring each row on the line. "
        "Which total is left out?",
        [
            f"A total of {box(gap)} has no row.",
            f"So {box(ways, 'ways')} of the {ALL} rolls are left out.",
        ],
        [
            f"One row stops at {gap - 1} and the next starts at {gap + 1}, so {gap} has no row.",
            counting.counting(gap, gap),
        ],
        ("Tick each total that has a row.", "List the ways to roll the total with no tick."),
        {
            ONE: [1, 0],
            ENDS: [gap - 1, TWO.count(gap - 1)],
            TOTALS: [..., 1],
            PAIRS: [..., counting.PAIRS.count(gap)],
        },
        ["jumps", list(map(str, TWO.ways)), []],
    )


@skill("Spot a total that is covered twice")
def covered_twice(random: Random) -> Question:
    first, second = random.randint(3, 6), random.randint(8, 10)
    late = random.random() < 0.5
    twice, fine = (second, first) if late else (first, second)
    return Question(
        f"A chart has the rows 2 to {first}, "
        f"{first + late} to {second} and {second + (not late)} to 12. "
        "Which total is covered twice?",
        twice,
        "",
        [f"{twice} ends one row and also starts the next."],
        ("Write out the totals in each row.", "Look where one row ends and the next begins."),
        {NEIGHBOURS: fine},
    )


@skill("Count the rolls in each row", "fill in a table")
def weigh_the_rows(random: Random) -> Question:
    # The middle row is wider than any that chance_of_a_row asks for on the same sheet.
    first = random.randint(3, 6)
    second = random.randint(first + 4, 10)
    rows = [range(2, first + 1), range(first + 1, second + 1), range(second + 1, 13)]
    ways = [ways_to_roll(2, row[0], row[-1]) for row in rows]
    return fill_in(
        "A new chart has three rows. The grid shows every roll's total, with the middle row of "
        "the chart shaded. How many rolls are in each row?",
        [
            ["Totals", *(counting.rolls(row[0], row[-1]) for row in rows)],
            ["Rolls", *(box(each, "ways") for each in ways)],
        ],
        [
            *(counting.counting(row[0], row[-1]) for row in rows),
            f"Check: {' + '.join(map(str, ways))} = {ALL}",
        ],
        ("Each box in the grid is one roll.", f"Your three answers should add up to {ALL}."),
        {
            TOTALS: list(map(len, rows)),
            PAIRS: [sum(total in row for total in counting.PAIRS) for row in rows],
        },
        ["part-grid", list(map(str, GRID)), [at for at, n in enumerate(GRID) if n in rows[1]]],
    )


@skill("Finish a chart to give a mean", "finish a chart")
def draw_the_last_bar(random: Random) -> Question:
    mean = random.randint(2, 4)
    total, last = len(FACES) * mean, mean + random.randint(2, 4)
    bars = [0]
    while sum(bars) != total - last:
        bars = sorted(random.choices(range(1, mean + 2), k=len(FACES) - 1))
    return fill_in(
        f"A new stroke chart uses one die. Its mean stroke must be {mean} squares. "
        "Draw the last bar.",
        [
            f"Six bars must add up to {box(total, 'squares')}.",
            f"The first five add up to {box(total - last, 'squares')}.",
            f"So a 6 moves {box(last, 'squares')} squares.",
        ],
        [
            f"6 × {mean} = {total}",
            f"{' + '.join(map(str, bars))} = {total - last}",
            f"{total} − {total - last} = {last} squares",
        ],
        (f"What would six strokes of {mean} squares add up to?", "The last bar makes up the rest."),
        {ONE_ROW: [..., ..., mean]},
        ["bars", "Roll", "Squares", dict(zip(map(str, FACES), [*bars, 0], strict=True))],
    )


@skill("Compare a new push with steady", "small steps")
def compare_the_plans(random: Random) -> Question:
    steady = 5
    # Each of these balances against steady, until its penalty is nudged.
    bad, penalty, gain = random.choice(
        [(6, 80, 10), (6, 55, 5), (12, 35, 10), (9, 50, 10), (12, 25, 5)]
    )
    penalty += random.choice([-5, 0, 5])
    lost, saved, good = bad * penalty, (ALL - bad) * gain, ALL - bad
    cheaper = by_size(lost - saved, ALL * steady, *PLANS)
    return fill_in(
        f"On a new push chart, {bad} rolls cost {penalty} s and {good} rolls save {gain} s. "
        f"Steady costs {ALL * steady} s for {ALL} climbs. Which plan is cheaper?",
        [
            f"Bad pushes cost {bad} × {penalty} = {box(lost, 's')} s.",
            f"Good pushes save {good} × {gain} = {box(saved, 's')} s.",
            f"So {ALL} pushes cost {box(lost - saved, 's')} s in all.",
            f"{pick(cheaper, ['Push', 'Steady', 'Neither'])} is cheaper.",
        ],
        [
            f"{bad} × {penalty} = {lost} and {good} × {gain} = {saved}",
            f"{lost} − {saved} = {lost - saved} s, against steady's {ALL * steady} s.",
            f"{cheaper} is cheaper, so it is {'fair' if cheaper == 'Neither' else 'not fair'}.",
        ],
        (
            "Take the seconds saved away from the seconds lost.",
            "A choice is fair when both plans cost the same.",
        ),
        {SAVED_ADDED: [..., ..., lost + saved, "Steady"]},
    )


def support_explain(random: Random) -> Question:
    edge = random.choice([[2, 3], [11, 12], [2, 12], [3, 11]])
    middle = random.choice([[6, 7], [7, 8], [6, 8]])
    return explain(
        f"In a game with two dice, Otter scores on a total of {listed(edge, 'or')}. "
        f"Heron scores on {listed(middle, 'or')}, and says: “It is fair, because we have two "
        "totals each.” Explain why that is wrong.",
        f"Otter scores on {TWO.count(edge)} of the {ALL} rolls. Heron scores on "
        f"{TWO.count(middle)}. A fair game would give them the same number of rolls.",
        ["The number of rolls for Otter is…", "For Heron it is…", "In a fair game…"],
    )


LEVEL = Level(
    [left_out, covered_twice, weigh_the_rows, draw_the_last_bar, compare_the_plans],
    example=support_example,
    explain=support_explain,
)
