"""The average stroke."""

from fractions import Fraction

from dicelab.games.rowing.rules import SQUARE_METRES, STROKE, Rowing
from dicelab.pictures.lanes import lanes
from dicelab.pictures.tally import bar_chart
from dicelab.questions.question import ask
from dicelab.questions.topic import Blank, Notes, Prediction, Step, blank, by_size
from dicelab.topics.averages.questions import COURSE, MEAN_OF_RATES, MEAN_STROKE, rate
from dicelab.topics.averages.rates import expected_rate, mean_of_rates, mean_overshoot, pooled_rate
from dicelab.words.wording import about, decimal, percent

CHARTS = (STROKE,)
RULES = Rowing()
TWO_CREWS = (16, 25)


def prediction() -> Prediction:
    options = (
        f"A little under {MEAN_STROKE}",
        f"Exactly {MEAN_STROKE}",
        f"A little over {MEAN_STROKE}",
        "About 7",
    )
    return Prediction(
        f"Thousands of crews each work out {COURSE} ÷ their number of rolls. "
        "What will the mean of their answers be?",
        options,
        by_size(expected_rate(RULES), MEAN_STROKE, *options[:3]),
    )


def steps() -> list[Step]:
    strokes = STROKE.effects()
    products = " + ".join(f"{ways}×{squares}" for squares, ways in strokes.ways.items())
    fast, slow = TWO_CREWS
    even = int(COURSE / MEAN_STROKE)
    exactly = RULES.finish_within(even) - RULES.finish_within(even - 1)
    return [
        Step(
            "Share the squares out",
            "A mean levels things out. Move squares from long strokes to short ones until all are "
            "equal. Dividing does the same job in one go.",
            f"{COURSE} squares ÷ 21 rolls is {about(Fraction(COURSE, 21), 2)}",
        ),
        Step(
            "A typical stroke",
            f"Take {strokes.total} typical rolls: "
            f"{products} = {MEAN_STROKE * strokes.total} squares. "
            "Each long stroke has a short one to balance it.",
            f"{MEAN_STROKE * strokes.total} ÷ {strokes.total} = exactly {MEAN_STROKE} squares",
            bar_chart(
                {str(n): ways for n, ways in strokes.ways.items()}, "Squares moved", "Ways in 36"
            ),
        ),
        Step(
            "Pool the class",
            f"Two crews take {fast} and {slow} rolls. The mean of their two rates is "
            f"{about(mean_of_rates(RULES, TWO_CREWS), 2)}. "
            "But the slow crew rolled more often. For "
            "the overall rate, divide all the squares by all the rolls.",
            f"{2 * COURSE} ÷ {fast + slow} is {about(pooled_rate(RULES, TWO_CREWS), 2)}",
        ),
        Step(
            f"Why a little under {MEAN_STROKE}",
            "Boats often finish past the line, "
            f"by {about(mean_overshoot(RULES), 1)} of a square on "
            f"average. Using {COURSE} leaves that part out. Only {percent(exactly)} of crews get "
            f"exactly {MEAN_STROKE}.",
            f"The mean of {COURSE} ÷ rolls is about {decimal(expected_rate(RULES), 3)}",
            lanes([("Otter", COURSE + 2), ("Heron", COURSE)], COURSE, SQUARE_METRES),
        ),
    ]


def blanks() -> dict[str, Blank]:
    crews = (17, 20, 25)
    mistakes = {MEAN_OF_RATES: mean_of_rates(RULES, crews)}
    return {
        "our_rate": blank(
            "boat.squares / 23", "Divide the squares by the rolls.", rate(COURSE, 23)
        ),
        "overall": blank(
            "3 * boat.squares / sum([17, 20, 25])",
            "Divide all three crews' squares by the sum of their rolls.",
            ask("", pooled_rate(RULES, crews), "squares", [], ("", ""), mistakes, places=2),
        ),
    }


def notes() -> Notes:
    return Notes(
        aim="Understand the mean as levelling out, and compare a measured rate with the exact one.",
        common_core="6.SP.A.3, 6.SP.B.5c",
        england="Year 6 Statistics, KS3 Statistics",
        equipment="Two dice and a lanes sheet for each pair; cubes; calculators.",
        plan=[
            (4, "Question", "Read the stroke chart. How far does a usual stroke go?"),
            (3, "Predict", "Take a show of hands."),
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
                "Which crews have a rate above 2?",
                f"Those with fewer than {COURSE / MEAN_STROKE} rolls.",
            ),
            (
                "Why is the mean stroke a whole number?",
                "The chart is symmetrical about a good stroke.",
            ),
            (
                "What would a huge class get by pooling?",
                f"All squares ÷ all rolls: about {decimal(COURSE / RULES.mean_rolls(), 3)}.",
            ),
        ],
        support="Build five strokes as towers of cubes, and level them by hand.",
        extension="Record the true finishing square. Does the gap below 2 go away?",
        no_devices=(
            "Each crew writes its rate on a sticky note and posts it on a line from 1.5 to 2.5. "
            "Total the class's rolls on the board. Finish with the averages worksheet."
        ),
        beware=(
            "The shortfall is small beside the luck in one class, so your class may land above 2. "
            "That is worth discussing."
        ),
    )
