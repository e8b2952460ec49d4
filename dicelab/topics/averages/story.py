"""The prediction and the reveal."""

from fractions import Fraction

from dicelab.games.rowing.rules import SQUARE_METRES, STROKE, Rowing
from dicelab.pictures.lanes import lanes
from dicelab.pictures.tally import bar_chart
from dicelab.questions.parts import Prediction, Step
from dicelab.topics.averages.questions import COURSE, MEAN_STROKE
from dicelab.topics.averages.rates import expected_rate, mean_of_rates, mean_overshoot, pooled_rate
from dicelab.words.wording import about, by_size, decimal, percent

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
