"""The teacher's notes."""

from fractions import Fraction

from dicelab.games.rowing.rules import SQUARE_METRES, Rowing, metres
from dicelab.questions.parts import Notes
from dicelab.topics.metres.questions import scaled
from dicelab.topics.metres.story import GONE
from dicelab.words.wording import number


def notes(rules: Rowing) -> Notes:
    course, gone = rules.squares, scaled(GONE, rules)
    return Notes(
        aim=(
            "Convert between squares, metres and kilometres; find distances gone, "
            "to go and between."
        ),
        common_core="4.MD.A.2, 5.MD.A.1",
        england="Years 5–6 Measurement",
        equipment="Two dice, counters and a rowing lanes sheet for each group.",
        knows="multiply a two-digit number by 5 and by 10, and subtract from a four-digit number",
        builds_on=[("time", "jumping along a number line")],
        words=["kilometre", "gap", "difference", "stroke", "commentator"],
        plan=[
            (
                5,
                "Question",
                f"Show the course. Ask what near the school is about {SQUARE_METRES} m long.",
            ),
            (5, "Predict", "Everyone writes a guess. Count the hands for each."),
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
                f"How can you find {gone} × {SQUARE_METRES} in your head?",
                f"Half of {100 * gone:,}, which is {metres(gone):,}.",
            ),
            (
                "Where are gone and to go equal?",
                f"Halfway: {number(Fraction(course, 2))} squares, {metres(course) // 2:,} m.",
            ),
            (
                "How can you check your answer?",
                f"Gone and to go must add up to {metres(course):,} m.",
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
