"""Tallies, bar charts, mode, median and range."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from dicelab.chance.summary import median, modes, spread
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.forms import ALWAYS, SOMETIMES, how_often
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
EACH_PILE = UNWEIGHTED._replace(reply="Every dot is one crew. Count the dots, not the piles.")
ONE_CASE = Misconception(
    "one example settles a claim",
    "One example is not enough. Try some very different numbers.",
    AVERAGES,
)
ALL_LUCK = Misconception(
    "nothing is certain when dice are rolled",
    "“Sometimes” needs one example that works and one that does not. Can you find both?",
    AVERAGES,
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


def some_values(random: Random, rules: Rowing, count: int) -> range:
    """Numbers of rolls that stand side by side on an axis."""
    low = random.randint(17, 25 - count) + shift(rules)
    return range(low, low + count)


def dot_plot(results: Sequence[int]) -> list[object]:
    axis = range(min(results), max(results) + 1)
    return ["dots", ACROSS, {str(rolls): results.count(rolls) for rolls in axis}]


def piled(values: Sequence[int], counts: Sequence[int]) -> list[int]:
    """The results behind a chart, in order."""
    return [value for value, count in zip(values, counts, strict=True) for _ in range(count)]


def bars(results: Sequence[int], missing: int | None = None) -> list[object]:
    """A bar chart, which may leave one bar to be drawn."""
    axis = range(min(results), max(results) + 1)
    return ["bars", ACROSS, UP, {str(n): results.count(n) * (n != missing) for n in axis}]


def some_bars(random: Random, rules: Rowing) -> list[int]:
    """Results that make five bars, no two of the same height."""
    return piled(some_values(random, rules, 5), random.sample(range(1, 9), 5))


def chart_shows(results: Sequence[int]) -> str:
    return f"The chart shows {len(results)} crews."


def in_order(results: Sequence[int]) -> str:
    return f"In order: {', '.join(map(str, sorted(results)))}"


def multiplied(results: Sequence[int]) -> str:
    """The total, as "2 × 19 + 3 × 20 = 98"."""
    products = " + ".join(f"{n} × {value}" for value, n in Counter(results).items())
    return f"{products} = {sum(results)}"


def a_claim(
    random: Random, claims: Mapping[str, Mapping[str, str]], hint: str, step: str
) -> Question:
    """`claims` holds, for each answer, its claims and their reasons."""
    answer = random.choice(list(claims))
    claim, reason = random.choice(list(claims[answer].items()))
    why, wrong = (ONE_CASE, ALWAYS) if answer == SOMETIMES else (ALL_LUCK, SOMETIMES)
    return how_often(
        claim,
        answer,
        [reason, f"So it is {answer.lower()} true."],
        (hint, "Try to make it true. Then try to make it false."),
        {why._replace(step=step): wrong},
    )


def the_mode(results: Sequence[int], text: str) -> Question:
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
    )


def the_median(results: Sequence[int], text: str) -> Question:
    return Question(
        text,
        median(results),
        "rolls",
        [in_order(results), f"The middle is {number(median(results))}."],
        ("Put the results in order.", "Cross off one from each end until you reach the middle."),
        {UNSORTED: results[len(results) // 2]},
        exact=True,
    )


def the_range(results: Sequence[int], text: str) -> Question:
    return Question(
        text,
        spread(results),
        "rolls",
        [f"{max(results)} − {min(results)} = {counted(spread(results), 'roll')}"],
        ("Find the most rolls and the fewest.", "Take the fewest away from the most."),
        {HIGHEST: max(results), RANGE_OF_COUNTS: spread(list(Counter(results).values()))},
    )
