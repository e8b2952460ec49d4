"""The teacher's notes."""

from dicelab.games.rowing.rules import STROKE, Rowing
from dicelab.questions.counting import TWO
from dicelab.questions.parts import Notes
from dicelab.topics.crab.story import ALL, stuck_ways
from dicelab.topics.crab.strokes import best_stroke, called
from dicelab.words.wording import percent


def notes(rules: Rowing) -> Notes:
    best = best_stroke(rules)
    sprinted = "sprinted" if best == STROKE.rows[-1] else f"rolled {called(best, 'stroke')}"
    return Notes(
        aim="Build the sample space for two dice, and use it to find and compare chances.",
        common_core="7.SP.C.5, 7.SP.C.7a, 7.SP.C.8a–b",
        england="KS3 Probability",
        equipment="Two dice of different colours for each pair; squared paper.",
        knows="read a two-way table, and write and simplify a fraction of a whole",
        words=["chance", "outcome", "equally likely", "total", "expect", "crab"],
        plan=[
            (4, "Question", f"Read the stroke chart. Who has caught a crab? Who has {sprinted}?"),
            (4, "Predict", "Everyone writes a guess. Count the hands for each."),
            (
                18,
                "Try it",
                "Find the ways for 2 and 12, then fill the grid. Pairs roll; tap in their totals.",
            ),
            (
                9,
                "Reveal",
                "Compare the class's rolls with the grid. Leave the last step for extension.",
            ),
            (10, "Practise", "Pupils keep their own grid beside them."),
            (5, "Exit", "Pupils answer the exit question in a sentence."),
        ],
        questions=[
            ("Why do we use two colours?", "To show that 5 and 6 can land in two ways."),
            (
                "Which total is most likely, and why?",
                f"7, with {TWO.count(7)} ways: every face has a partner.",
            ),
            (
                "How likely is a crab in a whole race?",
                f"{percent(rules.crab_chance()).capitalize()} of crews catch at least one.",
            ),
        ],
        support="Hold the blue die still and turn the white die through all six faces.",
        extension=f"Explain why a stuck shoe in two laps is {stuck_ways()} in {ALL}, not 12.",
        no_devices=(
            f"Pairs fill a 6 by 6 grid, roll {ALL} times and tally. Pool the tallies on the board "
            "and compare the shape with the grid. Finish with the crab worksheet."
        ),
    )
