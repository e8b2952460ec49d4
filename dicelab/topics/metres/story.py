"""The prediction and the reveal."""

from fractions import Fraction

from markupsafe import Markup

from dicelab.games.rowing.rules import SQUARE_METRES, STROKE, metres
from dicelab.pictures.lanes import lanes
from dicelab.questions.distance import in_metres
from dicelab.questions.parts import Prediction, Step
from dicelab.topics.metres.questions import COURSE, FACTS
from dicelab.words.wording import number

CHARTS = (STROKE,)
GONE, RIVAL = 13, 17
LEFT = COURSE - GONE


def prediction() -> Prediction:
    right = f"{metres(LEFT):,} m"
    return Prediction(
        f"{FACTS} Your boat has gone {GONE} squares. How far is still to go?",
        (f"{LEFT} m", f"{metres(GONE)} m", right, f"{100 * LEFT:,} m"),
        right,
    )


def _lanes(*gone: int, km: bool = False) -> Markup:
    return lanes(list(zip(("Otter", "Heron"), gone, strict=False)), COURSE, SQUARE_METRES, km=km)


def steps() -> list[Step]:
    return [
        Step(
            "Squares into metres",
            f"Every square is {SQUARE_METRES} m, so two squares make {metres(2)} m. Multiply to "
            "find how far Otter has gone.",
            in_metres(GONE),
            _lanes(GONE),
        ),
        Step(
            "Gone and to go",
            f"Gone and to go make the whole {metres(COURSE):,} m. There are {COURSE} − {GONE} = "
            f"{LEFT} squares to go.",
            in_metres(LEFT),
            _lanes(GONE),
        ),
        Step(
            "The gap",
            f"Heron has gone {RIVAL} squares. A gap is a difference: {RIVAL} − {GONE} = "
            f"{RIVAL - GONE} squares.",
            in_metres(RIVAL - GONE),
            _lanes(GONE, RIVAL),
        ),
        Step(
            "Kilometres",
            "A kilometre is 1,000 metres. Divide by 1,000 to change metres into kilometres.",
            f"{metres(LEFT):,} m = {number(Fraction(metres(LEFT), 1000))} km",
            _lanes(GONE, km=True),
        ),
    ]
