"""Our class regatta."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from dicelab.chance.summary import median, modes, spread
from dicelab.games.rowing.rules import STROKE, Rowing
from dicelab.pictures.tally import bar_chart
from dicelab.questions.bank import cleared
from dicelab.questions.question import Question
from dicelab.questions.topic import Blank, Notes, Prediction, Step, blank
from dicelab.topics.data.questions import ACROSS, UP, the_median, the_mode, the_range
from dicelab.words.wording import listed, number, percent

CHARTS = (STROKE,)
EXAMPLE = (20, 19, 21, 20, 24, 18, 21, 20, 22)  # made up; the code lab uses these too
SHOWN = range(15, 27)


def prediction() -> Prediction:
    within = Rowing().finish_within
    bands = {
        "10 to 14": within(14),
        "15 to 18": within(18) - within(14),
        "19 to 22": within(22) - within(18),
        "23 or more": 1 - within(22),
    }
    return Prediction(
        f"Every crew rows {Rowing().squares} squares. How many rolls will most crews need?",
        list(bands),
        max(bands, key=bands.__getitem__),
    )


def read_your_chart(results: Sequence[int]) -> list[Question]:
    """Mode, median and range of the class's own results. A shared mode is left out."""
    mode = [the_mode(results, "What is the mode?")] if len(modes(results)) == 1 else []
    others = the_median(results, "What is the median?"), the_range(results, "What is the range?")
    return [cleared(question) for question in (*mode, *others)]  # We cannot draw these again.


def steps() -> list[Step]:
    counts, within = Counter(EXAMPLE), Rowing().finish_chances(SHOWN[-1])
    axis = range(min(EXAMPLE), max(EXAMPLE) + 1)
    chart = bar_chart({str(rolls): counts[rolls] for rolls in axis}, ACROSS, UP)
    exact = {
        str(n): float(100 * (b - a)) for n, (a, b) in enumerate(pairwise(within), 1) if n in SHOWN
    }
    mode = modes(EXAMPLE)[0]
    return [
        Step(
            "Tally, then draw",
            f"Here are some made-up crews: {listed(EXAMPLE)}. The values go along the bottom. The "
            "height of a bar is its frequency: how many crews got that value.",
            f"{counts[mode]} crews took {mode} rolls",
            chart,
        ),
        Step(
            "Keep the gaps",
            f"Nobody took {listed([n for n in axis if not counts[n]], 'or')} rolls, "
            "but it keeps its "
            f"place on the axis. The gap shows that {max(EXAMPLE)} was unusual.",
            picture=chart,
        ),
        Step(
            "Mode, median and range",
            f"In order: {', '.join(map(str, sorted(EXAMPLE)))}. The mode is the most common value. "
            "The median is in the middle. The range is the highest take away the lowest.",
            f"Mode {mode}, median {number(median(EXAMPLE))}, range {spread(EXAMPLE)}",
        ),
        Step(
            "The class and the exact chances",
            "This is the shape that millions of crews would make. One class is a small sample, so "
            "its chart is bumpier. Switch on the exact chances above your own chart to compare.",
            f"{percent(within[22] - within[18])} of crews take 19 to 22 rolls",
            bar_chart(exact, ACROSS, "Share of crews", unit="%", top=32),
        ),
    ]


def blanks() -> dict[str, Blank]:
    return {
        "middle": blank("rolls.median()", "A column has a .median() too.", the_median(EXAMPLE, "")),
        "spread": blank(
            "rolls.max() - rolls.min()", "Use .max() and .min().", the_range(EXAMPLE, "")
        ),
    }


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
