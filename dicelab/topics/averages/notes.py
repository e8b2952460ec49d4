"""The teacher's notes."""

from dicelab.questions.parts import Notes
from dicelab.topics.averages.questions import COURSE, MEAN_STROKE
from dicelab.topics.averages.story import RULES
from dicelab.words.wording import decimal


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
