"""Weighing the rows of a chart."""

from fractions import Fraction
from random import Random

from dicelab.chance.distribution import ways_to_roll
from dicelab.questions.counting import TWO, counting, rolls, what_chance
from dicelab.questions.forms import put_in_order, to_places
from dicelab.questions.frames import LETTERS
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.topics.invent.questions import ALL, CAST, COUNT_ONLY, HALFWAY, PAIRS, TOTALS
from dicelab.words.wording import about, number


def core_example(random: Random) -> Question:
    # No question below has these rows.
    low, high = random.choice([(2, 3), (11, 12)])
    ways, usual = ways_to_roll(2, low, high), random.randint(2, 4)
    long = usual + random.choice([3, 6])
    total = ways * long + (ALL - ways) * usual
    return Question(
        f"On a new stroke chart, totals from {low} to {high} move {long} squares and the rest "
        f"move {usual}. What is the mean stroke?",
        Fraction(total, ALL),
        "squares",
        [
            f"{counting(low, high)}. That leaves {ALL - ways} rolls.",
            f"{ALL} typical rolls move {ways} × {long} + {ALL - ways} × {usual} = {total} squares.",
            f"{total} ÷ {ALL} = {number(Fraction(total, ALL))} squares",
        ],
        ("Count the rolls in each row.", f"How far do {ALL} typical rolls move?"),
        {HALFWAY: Fraction(usual + long, 2)},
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


def _costly_totals(random: Random) -> list[tuple[int, int]]:
    """Totals and their seconds. No two tie, and neither ways nor seconds alone gives the order."""
    while True:
        rows = list(
            zip(random.sample(range(3, 12), 4), random.sample(range(10, 70, 10), 4), strict=True)
        )
        rows.sort(key=lambda row: TWO.count(row[0]) * row[1])
        ways, seconds = [TWO.count(total) for total, _ in rows], [cost for _, cost in rows]
        costs = {count * cost for count, cost in zip(ways, seconds, strict=True)}
        if (
            len(set(ways)) == len(costs) == 4
            and ways != sorted(ways)
            and seconds != sorted(seconds)
        ):
            return rows


@skill("Put rows in order of what they cost", "put in order")
def order_the_rows(random: Random) -> Question:
    rows = {
        f"Rolling {total} costs {cost} s": (TWO.count(total), cost)
        for total, cost in _costly_totals(random)
    }
    right = shown = list(rows)
    while shown == right:
        shown = random.sample(right, len(right))
    letters = dict(zip(shown, LETTERS, strict=False))
    return put_in_order(
        f"Here are four rows of a new chart for two dice. How much time does each cost in {ALL} "
        "typical rolls? Put them in order, with the least time first.",
        shown,
        right,
        [
            *(
                f"{letters[card]}: {ways} ways × {cost} = {ways * cost} s"
                for card, (ways, cost) in zip(shown, map(rows.__getitem__, shown), strict=True)
            ),
            f"Least first: {', '.join(letters[card] for card in right)}.",
        ],
        (
            f"How many of the {ALL} rolls make each total?",
            "Multiply each row's seconds by its ways.",
        ),
        {
            HALFWAY: sorted(rows, key=lambda card: rows[card][1]),
            COUNT_ONLY: sorted(rows, key=lambda card: rows[card][0]),
        },
    )


@skill("Find the mean of a new chart")
def mean_stroke(random: Random) -> Question:
    high, short, long = random.choice([4, 5, 8, 9]), random.randint(1, 2), random.randint(3, 6)
    ways = ways_to_roll(2, 2, high)
    total = ways * short + (ALL - ways) * long
    question = Question(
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
    return to_places(question, 2)


@skill("Choose points that make a game fair", "work backwards")
def fair_points(random: Random) -> Question:
    low, high = random.choice([(2, 3), (2, 4), (10, 12), (11, 12), (9, 12)])
    single = random.choice([total for total in range(5, 10) if not low <= total <= high])
    ways, fewer = ways_to_roll(2, low, high), TWO.count(single)
    if ways == fewer:  # It would be fair already.
        return fair_points(random)
    points = fewer * random.randint(1, 3)
    answer = ways * points // fewer
    return Question(
        f"In a game with two dice, Wren gets {points} points for a total from {rolls(low, high)}. "
        f"Otter scores only on a total of {single}. "
        "How many points should Otter get for it, to make the game fair?",
        answer,
        "points",
        [
            counting(low, high),
            f"In {ALL} typical rolls, Wren gets {ways} × {points} = {ways * points} points.",
            f"Otter scores on {fewer} rolls, so needs {ways * points} ÷ {fewer} = {answer} points.",
        ],
        (
            f"How many points does Wren get in {ALL} typical rolls?",
            "Otter must get as many in all. On how many rolls does Otter score?",
        ),
        {HALFWAY: points, TOTALS: (high - low + 1) * points},
    )


def core_explain(random: Random) -> Question:
    high, seconds = random.choice([6, 7]), random.randrange(10, 50, 5)
    bad = ways_to_roll(2, 2, high)
    return explain(
        f"On {random.choice(CAST)}'s push chart, totals from 2 to {high} cost {seconds} s and the "
        f"rest save {seconds} s. Do the two rows cancel out? Explain how you know.",
        f"No. {bad} rolls cost time and {ALL - bad} save it, so on average a push "
        f"{'costs' if 2 * bad > ALL else 'saves'} time. "
        f"They would cancel out only with {ALL // 2} rolls each.",
        [f"In {ALL} typical pushes…"],
    )


LEVEL = Level(
    [chance_of_a_row, is_it_even, order_the_rows, mean_stroke, fair_points],
    example=core_example,
    explain=core_explain,
)
