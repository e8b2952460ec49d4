"""Checking and balancing a chart of your own."""

from fractions import Fraction
from random import Random

from dicelab.chance.distribution import ways_to_roll
from dicelab.questions.counting import TWO, counting, pairs_once, totals_alike, what_chance
from dicelab.questions.kinds import skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.words.wording import about, number

TOTALS, PAIRS = totals_alike("Weigh each row"), pairs_once("Weigh each row")
ONE = Misconception(
    "two dice can total 1",
    "Two dice cannot total 1, so it needs no row. Look between 2 and 12.",
    "Every roll, once",
)
ENDS = Misconception(
    "a row does not include its end numbers",
    "A row includes both of its end numbers. Write out every total in each row.",
    "Every roll, once",
)
NEIGHBOURS = Misconception(
    "rows overlap wherever they meet",
    "That total ends one row, but the next row starts after it. Look for a total in two rows.",
    "Every roll, once",
)
HALFWAY = Misconception(
    "each row of the chart is equally likely",
    "The rows are not equally likely. Weigh each one by its number of rolls.",
    "Weigh each row",
)
SAVED_ADDED = Misconception(
    "seconds saved are added too",
    "Saved seconds count against the lost ones. Check your plus and minus signs.",
    "Make it balance",
)
STEADY_ADDED = Misconception(
    "the savings must pay for the steady climbs too",
    "The savings need only bring the pushes down to what steady costs. Take steady's cost away.",
    "Make it balance",
)

ALL = TWO.total


def exit_question() -> Question:
    return explain(
        "You have invented a new push chart. Explain how to check that it works for every roll, "
        "and that it is fair against a steady climb.",
        "Check that each total from 2 to 12 is in exactly one row. Then multiply each row's "
        f"seconds by its ways, add up, and divide by {ALL}. "
        "It is fair if that equals steady's cost.",
    )


@skill("Spot a total that is left out")
def left_out(random: Random) -> Question:
    gap = random.randint(4, 10)
    return Question(
        f"A chart for two dice has the rows 2 to {gap - 1} and {gap + 1} to 12. "
        "Which total is left out?",
        gap,
        "",
        [f"One row stops at {gap - 1} and the next starts at {gap + 1}, so {gap} has no row."],
        ("Write out the totals from 2 to 12.", "Tick each total that has a row."),
        {ONE: 1, ENDS: gap - 1},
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


@skill("Find the chance of a row")
def chance_of_a_row(random: Random) -> Question:
    low = random.randint(3, 9)
    high = low + random.randint(1, 2)
    text = f"Your new chart has a row for totals from {low} to {high}. What is its chance?"
    return what_chance(text, low, high, TOTALS, PAIRS)


@skill("Tell whether a game is fair")
def is_it_even(random: Random) -> Question:
    low, high = random.choice([(5, 8), (6, 9), (4, 8), (5, 9), (6, 10)])
    ways = ways_to_roll(2, low, high)
    few, many = random.sample(["Otter", "Heron"], 2)
    likelier = few if 2 * ways > ALL else many
    return Question(
        f"In a new game, {few} scores on totals from {low} to {high}. {many} scores on the other "
        f"{len(TWO.ways) - (high - low + 1)} totals. Who is more likely to score?",
        likelier,
        "choice",
        [
            counting(low, high),
            f"{few} has {ways} rolls and {many} has {ALL - ways}, so {likelier} is more likely.",
        ],
        ("Count rolls, not totals.", f"Mark {few}'s boxes on the grid. Is that more than half?"),
        {TOTALS: many},
        choices=("Otter", "Heron"),
        sketch=["grid"],
    )


@skill("Find the mean of a new chart")
def mean_stroke(random: Random) -> Question:
    high, short, long = random.choice([4, 5, 8, 9]), random.randint(1, 2), random.randint(3, 6)
    ways = ways_to_roll(2, 2, high)
    total = ways * short + (ALL - ways) * long
    return Question(
        f"On a new stroke chart, totals from 2 to {high} move {short} and the rest move {long} "
        "squares. What is the mean stroke?",
        Fraction(total, ALL),
        "squares",
        [
            f"{ways} × {short} + {ALL - ways} × {long} = {total}",
            f"{total} ÷ {ALL} is {about(Fraction(total, ALL), 2)}.",
        ],
        (f"Imagine {ALL} typical rolls.", f"{ways} of them move {short}. The rest move {long}."),
        {HALFWAY: Fraction(short + long, 2)},
    )


@skill("Balance a steady climb")
def fair_steady(random: Random) -> Question:
    high, penalty, gain = (
        random.choice([4, 8, 9]),
        random.choice([48, 60, 72, 84]),
        random.choice([3, 6]),
    )
    bad = ways_to_roll(2, 2, high)
    total = bad * penalty - (ALL - bad) * gain
    return Question(
        f"On a new push chart, totals from 2 to {high} cost {penalty} s and the rest "
        f"save {gain} s. "
        "What should a steady climb cost to make the two plans equal on average?",
        Fraction(total, ALL),
        "s",
        [
            f"{bad} × {penalty} − {ALL - bad} × {gain} = {total:,}",
            f"{total:,} ÷ {ALL} is {about(Fraction(total, ALL))} s.",
        ],
        ("Steady must cost the same as the mean push.", f"{bad} of {ALL} typical pushes go wrong."),
        {
            HALFWAY: Fraction(penalty - gain, 2),
            SAVED_ADDED: Fraction(bad * penalty + (ALL - bad) * gain, ALL),
        },
    )


@skill("Balance a push")
def fair_reward(random: Random) -> Question:
    steady, penalty = random.choice([5, 10]), random.choice([70, 80, 90, 100, 110])
    bad = ways_to_roll(2, 2, 4)
    spare = bad * penalty - ALL * steady
    gain = Fraction(spare, ALL - bad)
    return Question(
        f"Steady costs {steady} s. On a new push chart, "
        f"totals from 2 to 4 cost {penalty} s. How many "
        "seconds must each of the other rolls save to make the plans equal on average? "
        "Give a positive number.",
        gain,
        "s",
        [
            f"In {ALL} hills, bad pushes cost {bad * penalty} s and steady costs {ALL * steady} s.",
            f"The other {ALL - bad} rolls must save {bad * penalty} − {ALL * steady} = {spare} s.",
            f"{spare} ÷ {ALL - bad} = {number(gain)} s each",
        ],
        (
            f"Compare {ALL} hills for each plan.",
            f"Solve {bad * penalty} − {ALL - bad} × ? = {ALL * steady}.",
        ),
        {
            HALFWAY: penalty - 2 * steady,
            STEADY_ADDED: Fraction(bad * penalty + ALL * steady, ALL - bad),
        },
    )


KINDS = {
    "support": [left_out, covered_twice],
    "core": [chance_of_a_row, is_it_even, mean_stroke],
    "extension": [fair_steady, fair_reward],
}
