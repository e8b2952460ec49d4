"""The prediction and the reveal."""

from fractions import Fraction

from dicelab.games.rowing.rules import SQUARE_METRES, Rowing, metres
from dicelab.pictures.lanes import lanes
from dicelab.questions.distance import in_metres
from dicelab.questions.parts import Prediction, Step
from dicelab.topics.metres.questions import GONE, facts, scaled
from dicelab.words.slip import Slip
from dicelab.words.wording import number

GAP = 4  # on the standard course
SHORTEST_COURSE = 10


def check_rules(rules: Rowing) -> None:
    if rules.squares < SHORTEST_COURSE:
        raise Slip(
            "It needs room for two boats and a gap between them. "
            f"Use a course of {SHORTEST_COURSE} squares or more."
        )


def prediction(rules: Rowing) -> Prediction:
    gone = scaled(GONE, rules)
    left = rules.squares - gone
    right = f"{metres(left):,} m"
    return Prediction(
        f"{facts(rules)} Your boat has gone {gone} squares. How far is still to go?",
        (f"{left} m", f"{metres(gone):,} m", right, f"{100 * left:,} m"),
        right,
    )


def steps(rules: Rowing) -> list[Step]:
    course, gone, gap = rules.squares, scaled(GONE, rules), scaled(GAP, rules)
    left, rival = course - gone, gone + gap
    otter = [("Otter", gone)]
    return [
        Step(
            "Squares into metres",
            f"Every square is {SQUARE_METRES} m, so two squares make {metres(2)} m. Multiply to "
            "find how far Otter has gone.",
            in_metres(gone),
            lanes(otter, course, SQUARE_METRES),
        ),
        Step(
            "Gone and to go",
            f"Gone and to go make the whole {metres(course):,} m. There are {course} − {gone} = "
            f"{left} squares to go.",
            in_metres(left),
            lanes(otter, course, SQUARE_METRES),
        ),
        Step(
            "The gap",
            f"Heron has gone {rival} squares. A gap is a difference: {rival} − {gone} = "
            f"{gap} squares.",
            in_metres(gap),
            lanes([*otter, ("Heron", rival)], course, SQUARE_METRES),
        ),
        Step(
            "Kilometres",
            "A kilometre is 1,000 metres. Divide by 1,000 to change metres into kilometres.",
            f"{metres(left):,} m = {number(Fraction(metres(left), 1000))} km",
            lanes(otter, course, SQUARE_METRES, km=True),
        ),
    ]
