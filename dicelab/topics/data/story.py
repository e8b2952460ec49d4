"""The prediction and the reveal."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from dicelab.chance.summary import median, modes, spread
from dicelab.games.rowing.rules import STROKE, Rowing
from dicelab.pictures.tally import bar_chart
from dicelab.questions.checking import cleared
from dicelab.questions.parts import Prediction, Step
from dicelab.questions.question import Question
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
