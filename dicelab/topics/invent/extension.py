"""Balancing a chart, and reasoning about changes to it."""

from fractions import Fraction
from random import Random

from dicelab.chance.distribution import ways_to_roll
from dicelab.questions.counting import TWO, counting
from dicelab.questions.forms import ALWAYS, NEVER, SOMETIMES, box, fill_in, how_often, to_places
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Mistake, Question, explain
from dicelab.topics.invent.questions import (
    ALL,
    CAST,
    COUNT_ONLY,
    ENDS,
    HALFWAY,
    ONE_ROW,
    SAVED_ADDED,
    SAVING_KEPT,
    STEADY_ADDED,
    TOTALS,
)
from dicelab.words.wording import about, number

LINES = ("A", "B", "C")
# Each claim, with its answer, why, and where misconceptions lead.
CLAIMS: dict[str, tuple[str, str, dict[Misconception, str]]] = {
    "Adding 5 s to every row of a chart adds 5 s to its mean.": (
        ALWAYS,
        "All 36 rolls cost 5 s more, and the extra is shared between all 36.",
        {ONE_ROW: SOMETIMES},
    ),
    "Doubling the seconds in every row of a chart doubles its mean.": (
        ALWAYS,
        "The 36 rolls add up to twice as much, and there are still 36 to share it.",
        {COUNT_ONLY: NEVER},
    ),
    "If a chart's two rows have different times, its mean is nearer the likelier row's time.": (
        ALWAYS,
        "Equal rows would put the mean halfway. Each extra roll pulls it towards that row's time.",
        {HALFWAY: NEVER},
    ),
    "A row with more totals is more likely than a row with fewer.": (
        SOMETIMES,
        "The row 6 to 8 is more likely than 2 to 3. But the row 2 to 4 is less likely than 7 to 8.",
        {TOTALS: ALWAYS},
    ),
    "A push chart with more good rolls than bad ones saves time on average.": (
        SOMETIMES,
        "It does if bad rolls cost very little. A big enough penalty outweighs all the savings.",
        {COUNT_ONLY: ALWAYS},
    ),
    "If Otter scores on five totals and Heron on the other six, their chances are equal.": (
        SOMETIMES,
        "The five odd totals have 18 rolls, which is half. The five lowest totals have only 15.",
        {TOTALS: NEVER},
    ),
    "Two rows with the same number of totals are equally likely.": (
        SOMETIMES,
        "The row 2 to 4 has as many rolls as 10 to 12, but fewer than 6 to 8.",
        {TOTALS: ALWAYS},
    ),
    "In a chart with two rows, adding 6 s to just one row adds 6 s to the mean.": (
        NEVER,
        "Only some of the rolls cost 6 s more, but the extra is shared between all 36.",
        {ONE_ROW: ALWAYS},
    ),
    "A chart works if one row ends on the total that starts the next row.": (
        NEVER,
        "That total is in both rows, so nobody knows which to use.",
        {ENDS: ALWAYS},
    ),
    "Cutting the list of totals into a low row and a high row gives two equally likely rows.": (
        NEVER,
        "The low row has 15 rolls if it stops at 6, and 21 if it stops at 7. It cannot have 18.",
        {HALFWAY: ALWAYS},
    ),
}


def extension_example(random: Random) -> Question:
    path, gain = random.choice([4, 6, 8]), random.choice([2, 3, 5, 7])
    needed = 6 * path + 4 * gain
    return Question(
        f"The path round the mud costs {path} s. A short cut uses one die: 3 to 6 saves {gain} s. "
        "What should 1 or 2 cost, to make the choice fair?",
        needed // 2,
        "s",
        [
            f"Six typical short cuts must cost the same as six paths: 6 × {path} = {6 * path} s.",
            f"Four of them save 4 × {gain} = {4 * gain} s.",
            f"So the other two must cost {6 * path} + {4 * gain} = {needed} s.",
            f"{needed} ÷ 2 = {needed // 2} s each",
        ],
        ("Compare six tries of each plan.", "The bad rolls must cancel the savings too."),
        {HALFWAY: 2 * path + gain},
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
    question = Question(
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
    return to_places(question, 1)


@skill("Check the working for a new chart", "spot the mistake")
def check_the_mean(random: Random) -> Question:
    high, wrong = random.choice([5, 6]), random.choice(LINES)
    penalty, gain = random.choice([45, 50, 55, 60]), random.choice([2, 4, 5])
    ways = ways_to_roll(2, 2, high)
    bad, good = (high - 1, 12 - high) if wrong == "A" else (ways, ALL - ways)
    total = bad * penalty + (good if wrong == "B" else -good) * gain
    share = 2 if wrong == "C" else bad + good
    mend = {
        "A": f"{counting(2, high)}. Somebody has counted totals, not rolls.",
        "B": "The rolls are counted well, but the seconds saved must be taken away, not added.",
        "C": f"The seconds come from {ALL} rolls, so divide by {ALL}, not by the two rows.",
    }
    # Blaming a sound line shows its misconception. Passing the wrong one shows that one's.
    slips = {"A": TOTALS, "B": SAVED_ADDED}
    return Question(
        f"On a new push chart, totals from 2 to {high} cost {penalty} s and the rest "
        f"save {gain} s. {random.choice(CAST)} works out the mean push. "
        "Which line is the first to go wrong?",
        wrong,
        "choice",
        [mend[wrong], f"The first wrong line is {wrong}."],
        ("Cover the lines, and work out the mean yourself.", "Now compare, a line at a time."),
        [Mistake(line, slips[min(line, wrong)]) for line in LINES if line != wrong],
        choices=LINES,
        frame=[
            f"A: {bad} rolls cost time and {good} save it.",
            f"B: {bad} × {penalty} {'+' if wrong == 'B' else '−'} {good} × {gain} = {total} s",
            f"C: The mean is {total} ÷ {share}, or {about(Fraction(total, share))} s.",
        ],
    )


@skill("Balance a push", "work backwards")
def fair_reward(random: Random) -> Question:
    steady, penalty = random.choice([5, 10]), random.randrange(70, 150, 10)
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


@skill("Find how moving a total changes a mean", "find the rule")
def move_one_total(random: Random) -> Question:
    rise, gain = random.randint(1, 3), random.choice([6, 12, 16])
    penalty = ALL * rise - gain
    first, *others = [random.choice(pair) for pair in ((3, 11), (4, 10), (5, 9), (7,))]
    random.shuffle(others)
    rises = [TWO.count(total) * rise for total in others]
    given = TWO.count(first) * rise
    return fill_in(
        f"On a new push chart, bad rolls cost {penalty} s and good rolls save {gain} s. "
        "Just one total is changed from good to bad. How much does the mean push go up?",
        [["Total changed", first, *others], ["Rise (s)", given, *(box(n, "s") for n in rises)]],
        [
            f"Each roll that changes costs {penalty} + {gain} = {ALL * rise} s more.",
            f"That adds {ALL * rise} ÷ {ALL} = {rise} s to the mean. Multiply by the ways:",
            ", ".join(f"{n // rise} × {rise} = {n} s" for n in rises),
        ],
        (f"How many rolls make a total of {first}?", "How much does one roll add to the mean?"),
        {
            TOTALS: [given] * len(others),
            SAVING_KEPT: [Fraction(TWO.count(total) * penalty, ALL) for total in others],
        },
    )


@skill("Test a claim about a chart", "always, sometimes, never")
def chart_claims(random: Random) -> Question:
    claim, (answer, why, mistakes) = random.choice(list(CLAIMS.items()))
    return how_often(
        claim,
        answer,
        [why, f"So it is {answer.lower()} true."],
        ("Make up a chart for two dice, and try it.", "Now try a very different one."),
        mistakes,
    )


def extension_explain(random: Random) -> Question:
    steady, (low, high) = random.choice([2, 3, 4, 6, 7, 8]), random.choice([(2, 3), (11, 12)])
    bad, gain = ways_to_roll(2, low, high), 1
    penalty = (ALL * steady + (ALL - bad) * gain) // bad
    return explain(
        f"Steady costs {steady} s. Invent a fair push chart on which only totals of {low} and "
        f"{high} cost time, and all the rest save time. Show that it is fair.",
        f"There are many. If the {bad} bad rolls cost {penalty} s and the rest save {gain} s, then "
        f"{ALL} pushes cost {bad} × {penalty} − {ALL - bad} × {gain} = {ALL * steady} s. "
        f"So do {ALL} steady climbs. In any right answer, the penalty is {ALL // bad * steady} s "
        f"more than {(ALL - bad) // bad} times the saving.",
    )


LEVEL = Level(
    [fair_steady, check_the_mean, fair_reward, move_one_total, chart_claims],
    example=extension_example,
    explain=extension_explain,
)
