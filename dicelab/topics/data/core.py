"""Drawing and reading charts, and describing results."""

from random import Random

from dicelab.games.rowing.rules import Rowing
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.data.questions import ACROSS, GAPS, UP, some_crews, the_median, the_range
from dicelab.words.wording import listed


@skill("Set out a bar chart's axis")
def draw_the_chart(random: Random, rules: Rowing) -> Question:
    results = some_crews(random, rules, 6)
    low, high = min(results), max(results)
    return Question(
        f"Six crews took {listed(results)} rolls. Draw a bar chart, from the fewest rolls to the "
        "most. How many numbers go along the bottom?",
        high - low + 1,
        "",
        [
            "A value that nobody got has no bar, but it keeps its place.",
            f"The axis needs {listed(range(low, high + 1))}. That is {high - low + 1} in all.",
        ],
        (
            "The numbers on an axis go up in equal steps.",
            f"Write every number from {low} to {high}.",
        ),
        {GAPS: len(set(results))},
        sketch=["axes", ACROSS, UP],
    )


@skill("Find the median")
def middle(random: Random, rules: Rowing) -> Question:
    results = some_crews(random, rules, 7)
    return the_median(results, f"Seven crews took {listed(results)} rolls. What is the median?")


@skill("Find the range")
def range_of_list(random: Random, rules: Rowing) -> Question:
    results = some_crews(random, rules, 8)
    return the_range(results, f"Eight crews took {listed(results)} rolls. What is the range?")


LEVEL = Level([draw_the_chart, middle, range_of_list])
