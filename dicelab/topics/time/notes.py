"""The teacher's notes."""

from dicelab.games.cross_country.race_time import MINUTE, clock, explain_jump
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.parts import Notes
from dicelab.topics.time.story import HOLD_UP, NEARLY
from dicelab.words.wording import listed, number


def notes(rules: CrossCountry) -> Notes:
    start = int(rules.start.seconds)
    return Notes(
        aim="Add and subtract seconds across a whole minute, using a number line.",
        common_core="4.MD.A.1–2, 5.MD.A.1",
        england="Years 4–5 Measurement",
        equipment="Two dice and a solo score sheet for each pair; the cross-country rules card.",
        knows="count on and back in tens, and read minutes and seconds on a stopwatch",
        words=["total", "difference", "number line", "lap"],
        plan=[
            (5, "Question", "Show the charts. Agree that the lowest time wins, so minus is good."),
            (5, "Predict", "Everyone writes a guess. Count the hands for each."),
            (15, "Try it", "Pairs run one lap with real dice, then build their chains on screen."),
            (8, "Reveal", "Step through. Pupils say each jump aloud before you show it."),
            (12, "Practise", "Start on support or core. Keep a number line beside each sum."),
            (5, "Exit", "Pupils answer the exit question in a sentence."),
        ],
        questions=[
            (f"What comes one second before {clock(start)}?", f"{clock(start - 1)}."),
            (
                f"How would you add {HOLD_UP} s to {clock(start + NEARLY)}?",
                listed(explain_jump(start + NEARLY, HOLD_UP), "then") + ".",
            ),
            ("Does the order of the events change the final time?", "No. The same jumps add up."),
        ],
        support="Count in tens round a clock face, with one event at a time.",
        extension=(
            f"Write times wholly in seconds ({clock(start)} is {number(start)} s), "
            "and convert decimal minutes."
        ),
        no_devices=(
            f"Draw a line from {clock(start - MINUTE)} to {clock(start + 2 * MINUTE)} on the "
            "board, marked in tens. A pupil stands at the time and steps along it as the class "
            "rolls. Finish with the time worksheet."
        ),
    )
