"""The teacher's notes."""

from dicelab.games.rowing.rules import Rowing
from dicelab.questions.parts import Notes
from dicelab.words.wording import percent


def notes() -> Notes:
    within = Rowing().finish_chances(22)
    return Notes(
        aim="Collect results, draw a bar chart, and describe it by mode, median and range.",
        common_core="6.SP.A.2, 6.SP.B.4, 7.SP.C.7b",
        england="Year 4 Statistics, KS3 Statistics",
        equipment="Two dice and a lanes sheet for each pair; the class tally sheet; squared paper.",
        plan=[
            (4, "Question", "Read the stroke chart. Could a crew finish in 5 rolls? In 100?"),
            (3, "Predict", "Take a show of hands."),
            (
                22,
                "Try it",
                "Each pupil rows alone to the line. Tap in the rolls; pupils build the chart.",
            ),
            (8, "Reveal", "Step through, then lay the exact chances over the class's chart."),
            (8, "Practise", "Ask each time: is that a number of rolls or of crews?"),
            (5, "Exit", "Pupils answer the exit question in a sentence."),
        ],
        questions=[
            ("What does the height of a bar tell us?", "How many crews, not how many rolls."),
            (
                "What are the fewest rolls possible?",
                f"{next(n for n, chance in enumerate(within) if chance)}, all sprints. "
                "There is no most.",
            ),
            ("How many of us should take 19 to 22?", f"About {percent(within[22] - within[18])}."),
        ],
        support="Give pupils a drawn axis, and let them colour one box for each result.",
        extension="Find the mean from the frequency table. Which average would one slow crew move?",
        no_devices=(
            "Pass the class tally sheet round. Pupils draw the chart on squared paper, then "
            "stand in order to find the median. Finish with the data worksheet."
        ),
        beware=(
            "Have every crew row right to the line. "
            "Counting only the winners of races gives fewer rolls."
        ),
    )
