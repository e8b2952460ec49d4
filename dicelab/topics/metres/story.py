"""How far to go?"""

from fractions import Fraction

from markupsafe import Markup

from dicelab.games.rowing.rules import SQUARE_METRES, STROKE, metres
from dicelab.pictures.lanes import lanes
from dicelab.questions.question import ask
from dicelab.questions.topic import Blank, Notes, Prediction, Step, blank
from dicelab.topics.metres.questions import COURSE, FACTS, KILO, SQUARES, SWAPPED, in_metres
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


def blanks() -> dict[str, Blank]:
    left = metres(COURSE - 27)
    km = Fraction(left, 1000)
    return {
        "to_go": blank(
            "metres(boat.squares - 27)",
            "Find the squares that are left, and put them inside metres( ).",
            ask("", left, "m", [], ("", ""), {SWAPPED: metres(27), SQUARES: COURSE - 27}),
        ),
        "km_to_go": blank(
            "metres(boat.squares - 27) / 1000",
            "Python divides with /. A kilometre is 1000 metres.",
            ask("", km, "km", [], ("", ""), {KILO: 10 * km}, exact=True),
        ),
    }


def notes() -> Notes:
    return Notes(
        aim=(
            "Convert between squares, metres and kilometres; find distances gone, "
            "to go and between."
        ),
        common_core="4.MD.A.2, 5.MD.A.1",
        england="Years 5–6 Measurement",
        equipment="Two dice, counters and a rowing lanes sheet for each group.",
        plan=[
            (
                5,
                "Question",
                f"Show the course. Ask what near the school is about {SQUARE_METRES} m long.",
            ),
            (5, "Predict", "Everyone writes a guess. Tap the most popular one."),
            (
                15,
                "Try it",
                "Groups row a race. After each round a commentator calls the gap in metres.",
            ),
            (8, "Reveal", "Read each answer from both number lines, then as a multiplication."),
            (12, "Practise", "Pupils mark the boat on the line before they calculate."),
            (5, "Exit", "Collect the two methods and compare them."),
        ],
        questions=[
            (
                f"How can you find {GONE} × {SQUARE_METRES} in your head?",
                f"Half of {100 * GONE:,}, which is {metres(GONE)}.",
            ),
            (
                "Where are gone and to go equal?",
                f"Halfway: {COURSE // 2} squares, {metres(COURSE // 2):,} m.",
            ),
            (
                "How can you check your answer?",
                f"Gone and to go must add up to {metres(COURSE):,} m.",
            ),
        ],
        support=f"Count along the lane in {SQUARE_METRES}s, and label every second square.",
        extension="Commentate in kilometres only. What fraction of the race is left?",
        no_devices=(
            "Use the printed lanes, which are marked in squares and metres. Stop the race "
            "every few rounds and ask for gone, to go and the gap. "
            "Finish with the metres worksheet."
        ),
    )
