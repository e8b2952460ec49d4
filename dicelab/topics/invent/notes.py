"""The teacher's notes."""

from dicelab.chance.distribution import ways_to_roll
from dicelab.questions.parts import Notes
from dicelab.topics.hill import STEADY_COST, break_even
from dicelab.topics.invent.questions import ALL
from dicelab.words.wording import number


def notes() -> Notes:
    return Notes(
        aim="Design a chart that covers every roll once, and tune it to a given mean.",
        common_core="7.SP.C.7, 7.SP.C.8",
        england="KS3 Probability",
        equipment="Two dice and squared paper for each pair. Teach Push or steady? first.",
        plan=[
            (4, "Question", "Is a choice interesting if one option is always better?"),
            (3, "Predict", "Take a show of hands."),
            (22, "Try it", "Pairs design a fair hill on paper, test it on screen, then play it."),
            (8, "Reveal", "Share designs. Which has the biggest gamble?"),
            (8, "Practise", "Support checks charts; extension balances them."),
            (5, "Exit", "Pupils write their own checklist for a fair chart."),
        ],
        questions=[
            (
                "Which matters more, moving a 7 or moving a 2?",
                f"A 7: it has {ways_to_roll(2, 7, 7)} ways to {ways_to_roll(2, 2, 2)}.",
            ),
            (
                "What is the simplest fair change?",
                f"Make out of breath cost {number(break_even())} s.",
            ),
            (
                "Do equal means give equal chances of winning?",
                "Not always. Watch the head-to-head figure.",
            ),
        ],
        support="Keep the two rows, and change only the penalty.",
        extension="Balance a chart of three rows, or keep a mean stroke of 2 with more crabs.",
        no_devices=(
            "Pairs write seconds into a 6 by 6 grid until it totals "
            f"{ALL * STEADY_COST}. Another pair checks the chart and plays it. "
            "Finish with the invent worksheet."
        ),
    )
