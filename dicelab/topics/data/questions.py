"""Tallies, bar charts, mode, median and range."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from dicelab.chance.summary import median, modes, spread
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.data.crews import shift
from dicelab.words.wording import counted, number

AVERAGES = "Mode, median and range"
FREQUENCY = Misconception(
    "the frequency is the value",
    "That is a number of crews. The question asks for a number of rolls.",
    AVERAGES,
)
RANGE_OF_COUNTS = Misconception(
    "the range compares the frequencies",
    "That compares how often the results came up. Compare the most rolls with the fewest.",
    AVERAGES,
)
MEAN_HEIGHT = Misconception(
    "the mean is the mean height of the bars",
    "That is the mean height of a bar, which counts crews. Share all the rolls between the crews.",
    AVERAGES,
)
VALUE = Misconception(
    "the value is the frequency",
    "That is the number of rolls. Count how many crews took that many.",
    "Tally, then draw",
)
GAPS = Misconception(
    "values that nobody got are left off the axis",
    "Values that nobody got still need a place on the axis. The gaps are part of the picture.",
    "Keep the gaps",
)
UNSORTED = Misconception(
    "the median is the middle of the list as written",
    "Put the results in order first. Then find the middle.",
    AVERAGES,
)
HIGHEST = Misconception(
    "the range is the highest value",
    "That is the highest result. The range is the highest take away the lowest.",
    AVERAGES,
)
UNWEIGHTED = Misconception(
    "each bar counts once",
    "A tall bar stands for several crews. Count each value once for every crew.",
    AVERAGES,
)
PERCENT = Misconception(
    "the percentage is the number of crews",
    "That is the percentage. Now find that share of all the crews.",
    "The class and the exact chances",
)

ACROSS, UP = "Rolls to finish", "Crews"


def exit_question() -> Question:
    return explain(
        "Two classes row the same race with fair dice, but their bar charts look different. "
        "Explain why, and say what would make the charts more alike.",
        "Each class is a small sample, so luck changes the heights of the bars. With many more "
        "races, both charts would settle towards the exact chances.",
    )


def some_crews(random: Random, rules: Rowing, count: int) -> list[int]:
    drawn = random.choices(range(17, 25), [1, 2, 4, 5, 4, 3, 2, 1], k=count)
    return [rolls + shift(rules) for rolls in drawn]


def some_bars(random: Random, rules: Rowing) -> tuple[list[int], list[object], str]:
    low = random.randint(17, 20) + shift(rules)
    counts = dict(zip(range(low, low + 5), random.sample(range(1, 9), 5), strict=True))
    sketch: list[object] = ["bars", ACROSS, UP, {str(value): n for value, n in counts.items()}]
    results = list(Counter(counts).elements())
    return results, sketch, f"The chart shows {len(results)} crews, with {low} rolls the fewest."


def the_mode(results: Sequence[int], text: str, sketch: Sequence[object] = ()) -> Question:
    mode = modes(results)[0]
    crews = results.count(mode)
    return Question(
        text,
        mode,
        "rolls",
        [f"The tallest bar is {crews} high. It stands on {mode} rolls."],
        (
            "The mode is the most common result.",
            "Find the tallest bar, then read the label under it.",
        ),
        {FREQUENCY: crews},
        sketch=sketch,
    )


def the_median(results: Sequence[int], text: str) -> Question:
    ordered = sorted(results)
    return Question(
        text,
        median(results),
        "rolls",
        [
            f"In order: {', '.join(map(str, ordered))}",
            f"The middle is {number(median(results))}.",
        ],
        ("Put the results in order.", "Cross off one from each end until you reach the middle."),
        {UNSORTED: results[len(results) // 2]},
        exact=True,
    )


def the_range(results: Sequence[int], text: str, sketch: Sequence[object] = ()) -> Question:
    return Question(
        text,
        spread(results),
        "rolls",
        [f"{max(results)} − {min(results)} = {counted(spread(results), 'roll')}"],
        ("Find the most rolls and the fewest.", "Take the fewest away from the most."),
        {HIGHEST: max(results), RANGE_OF_COUNTS: spread(list(Counter(results).values()))},
        sketch=sketch,
    )
