"""The teacher's notes."""

from dicelab.games.rowing.rules import STROKE, Rowing
from dicelab.questions.parts import Notes
from dicelab.topics.data.crews import roll_chances, usual_rolls
from dicelab.topics.data.story import most_crews
from dicelab.words.wording import counted, percent


def notes(rules: Rowing) -> Notes:
    fewest, (low, high, share) = min(roll_chances(rules)), most_crews(rules)
    quick, slow = counted(max(1, fewest // 2), "roll"), 5 * usual_rolls(rules)
    how = "all sprints" if rules.stroke == STROKE else "with the longest stroke every time"
    most = (
        "There is no most." if rules.course.still else "Every roll moves, so there is a most too."
    )
    return Notes(
        aim="Collect results, draw a bar chart, and describe it by mode, median and range.",
        common_core="6.SP.A.2, 6.SP.B.4, 7.SP.C.7b",
        england="Year 4 Statistics, KS3 Statistics",
        equipment="Two dice and a lanes sheet for each pair; the class tally sheet; squared paper.",
        knows="keep a tally, put numbers in order, and read a scale",
        builds_on=[("crab", "some totals come up more often than others")],
        words=["frequency", "bar chart", "mode", "median", "range", "sample"],
        plan=[
            (4, "Question", f"Read the stroke chart. Could a crew finish in {quick}? In {slow:,}?"),
            (3, "Predict", "Count the hands for each guess."),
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
            ("What are the fewest rolls possible?", f"{fewest}, {how}. {most}"),
            (f"How many of us should take {low} to {high}?", f"About {percent(share)}."),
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
