"""The teacher's notes."""

from fractions import Fraction
from math import ceil, floor

from dicelab.games.rowing.rules import STROKE, Rowing
from dicelab.questions.parts import Notes
from dicelab.topics.averages.rates import benchmark, has_sprint, mean_stroke
from dicelab.words.wording import decimal

SYMMETRY = (
    "Why is the mean stroke a whole number?",
    "The chart is symmetrical about a good stroke.",
)
SHARING = (
    "Must the mean stroke be on the chart?",
    "No. It is all the squares, shared out equally.",
)


def notes(rules: Rowing) -> Notes:
    stroke, mark = mean_stroke(rules), benchmark(rules)
    low, high = Fraction(floor(stroke * 30 / 4), 10), Fraction(ceil(stroke * 50 / 4), 10)
    change = (
        "How does the rate change?" if has_sprint(rules) else f"Does the gap below {mark} go away?"
    )
    luck = (
        f"The shortfall is small beside the luck in one class, so your class may land above {mark}."
        if rules == Rowing()
        else f"One class is a small sample, so yours may land on either side of {mark}."
    )
    return Notes(
        aim="Understand the mean as levelling out, and compare a measured rate with the exact one.",
        common_core="6.SP.A.3, 6.SP.B.5c",
        england="Year 6 Statistics, KS3 Statistics",
        equipment="Two dice and a lanes sheet for each pair; cubes; calculators.",
        knows="divide with a calculator, and round to two decimal places",
        builds_on=[
            ("metres", "changing squares into metres"),
            ("data", "reading the class's results from a chart"),
        ],
        words=["average", "mean", "rate", "typical", "pool", "decimal place"],
        plan=[
            (4, "Question", "Read the stroke chart. How far does a usual stroke go?"),
            (3, "Predict", "Count the hands for each guess."),
            (
                20,
                "Try it",
                "Level out some strokes. Each pupil rows alone to the line and counts rolls; "
                "tap them in.",
            ),
            (9, "Reveal", "Compare the class's two answers. Ask who finished past the line."),
            (9, "Practise", "Calculators are fine: the choice of division is the point."),
            (5, "Exit", "Pupils answer the exit question in a sentence."),
        ],
        questions=[
            (
                f"Which crews have a rate above {mark}?",
                f"Those with fewer than {ceil(rules.squares / stroke)} rolls.",
            ),
            SYMMETRY if rules.chart(rules.squares) == STROKE else SHARING,
            (
                "What would a huge class get by pooling?",
                f"All squares ÷ all rolls: about {decimal(rules.squares / rules.mean_rolls(), 3)}.",
            ),
        ],
        support="Build five strokes as towers of cubes, and level them by hand.",
        extension=f"Record the true finishing square. {change}",
        no_devices=(
            "Each crew writes its rate on a sticky note and posts it on a line "
            f"from {decimal(low)} to {decimal(high)}. "
            "Total the class's rolls on the board. Finish with the averages worksheet."
        ),
        beware=f"{luck} That is worth discussing.",
    )
