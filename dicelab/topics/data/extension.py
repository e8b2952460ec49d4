"""Reasoning about charts and averages."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from random import Random
from statistics import median_low

from dicelab.chance.summary import mean, median, modes, spread
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.forms import ALWAYS, NEVER, SOMETIMES, box, fill_in, pick
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.data.crews import finish_chances, middling
from dicelab.topics.data.questions import (
    AVERAGES,
    FREQUENCY,
    MEAN_HEIGHT,
    PERCENT,
    RANGE_OF_COUNTS,
    UNWEIGHTED,
    a_claim,
    bars,
    chart_shows,
    dot_plot,
    in_order,
    multiplied,
    piled,
    some_bars,
    some_values,
)
from dicelab.words.wording import about, counted, listed, number, percent, rounded

FROM_THE_MIDDLE = Misconception(
    "the range is measured from the median",
    "The range goes all the way from the lowest result to the highest. Check your two ends.",
    AVERAGES,
)
# For a pupil who finds fault with a line that is right.
DOUBTED = {
    "mode": FREQUENCY._replace(
        reply="That line is right. The mode is the number under the tallest pile."
    ),
    "median": UNWEIGHTED._replace(
        reply="That line is right. The median is the middle dot, not the middle pile."
    ),
    "range": RANGE_OF_COUNTS._replace(
        reply="That line is right. The range compares rolls, not the heights of the piles."
    ),
}
CLAIMS = {
    ALWAYS: {
        "If every crew takes one more roll, the range stays the same.": (
            "The highest and the lowest both go up by 1, so they stay as far apart."
        ),
        "With five crews, the median is one of the results.": (
            "Five results in order have just one in the middle, the third."
        ),
        "Adding one more crew to the tallest bar leaves the range the same.": (
            "Some crew has taken that many already, so the highest and lowest do not change."
        ),
        "If the range is 0, the mode and the median are the same.": (
            "A range of 0 means that every crew took the same number of rolls."
        ),
    },
    SOMETIMES: {
        "The mode and the median are the same.": (
            "They are for 18, 19, 20, 20 and 20. They are not for 18, 18, 19, 20 and 21."
        ),
        "With four crews, the median is one of the results.": (
            "It is for 18, 20, 20 and 21. It is not for 18, 19, 21 and 22."
        ),
        "Adding one more crew makes the range bigger.": (
            "Start with 18 and 21. A crew that takes 23 makes it bigger, but 20 does not."
        ),
        "The tallest bar shows more than half of the crews.": (
            "It does for 19, 20 and 20. It does not for 18, 19, 20, 20 and 21."
        ),
    },
    NEVER: {
        "Adding one more crew makes the range smaller.": (
            "The old highest and lowest are still there, so the range cannot shrink."
        ),
        "If every crew takes one more roll, the median stays the same.": (
            "The middle goes up by 1, along with all the others."
        ),
        "More than half of the crews take more rolls than the median.": (
            "The median is in the middle, so at most half of the crews are above it."
        ),
        "The mode is a number of rolls that no crew took.": (
            "The mode is the most common result, so some crew took it."
        ),
    },
}


@skill("Say how many crews to expect")
def expected_crews(random: Random, rules: Rowing) -> Question:
    rolls, crews = random.choice(middling(rules)), random.choice([200, 300, 400, 500])
    chance = rounded(finish_chances(rules)[rolls], 2)
    return Question(
        f"About {percent(chance)} of crews finish in {counted(rolls, 'roll')} or fewer. "
        f"A school rows {crews} races, one crew in each. "
        "How many would you expect to finish that quickly?",
        crews * chance,
        "crews",
        [f"{percent(chance)} of {crews} is {crews * chance}."],
        ("Per cent means out of 100.", f"{crews} is {crews // 100} lots of 100."),
        {PERCENT: 100 * chance},
    )


def summaries(results: Sequence[int]) -> tuple[dict[str, int], dict[str, int]]:
    """What they are, and what a pupil gets who looks at the piles and not the dots."""
    heights, values = list(Counter(results).values()), list(set(results))
    true = {"mode": modes(results)[0], "median": median_low(results), "range": spread(results)}
    return true, {"mode": max(heights), "median": median_low(values), "range": spread(heights)}


@cache
def telling_shapes() -> list[list[int]]:
    """Five piles, from 0 up, with one mode, one middle dot, and that not in the middle pile."""
    axes = ((0, 1, 2, 3, 4), (0, 1, 2, 3, 5), (0, 2, 3, 4, 5), (0, 1, 2, 4, 6), (0, 1, 3, 4, 6))
    heights = {*permutations((1, 1, 2, 3, 4)), *permutations((1, 1, 1, 2, 4))}
    shapes = ((axis[2], piled(axis, counts)) for axis, counts in product(axes, sorted(heights)))
    return [shape for centre, shape in shapes if median_low(shape) != centre]


@skill("Check a mode, median and range", "spot the mistake")
def check_the_summary(random: Random, rules: Rowing) -> Question:
    low = some_values(random, rules, 7)[0]
    results = [low + step for step in random.choice(telling_shapes())]
    true, slips = summaries(results)
    letters = dict(zip(true, "ABC", strict=True))
    # On a very short course, the mode may equal the height of its pile.
    wrong = random.choice([word for word in true if true[word] != slips[word]])
    said = true | {wrong: slips[wrong]}
    return fill_in(
        "Each dot is one crew. Heron describes the rolls, but one line is wrong. Put it right.",
        [
            *(f"{letters[word]}: The {word} is {said[word]}." for word in said),
            f"Line {pick(letters[wrong], 'ABC')} should say {box(true[wrong], 'rolls')}.",
        ],
        [
            in_order(results),
            f"Line {letters[wrong]} is wrong. The {wrong} is {true[wrong]}.",
        ],
        ("Write out the results in order, one for each dot.", "Work out all three for yourself."),
        {DOUBTED[word]: [letters[word], slips[word]] for word in true if word != wrong},
        dot_plot(results),
    )


@skill("Find the mean from a chart", "read a chart")
def mean_from_chart(random: Random, rules: Rowing) -> Question:
    results = some_bars(random, rules)
    return Question(
        f"{chart_shows(results)} What is the mean number of rolls? Give two decimal places.",
        mean(results),
        "rolls",
        [
            multiplied(results),
            f"{sum(results)} ÷ {len(results)} is {about(mean(results), 2)}.",
        ],
        (
            "Multiply each value by the height of its bar.",
            f"Add those up and divide by {len(results)}.",
        ),
        {UNWEIGHTED: mean(list(set(results))), MEAN_HEIGHT: Fraction(len(results), 5)},
        places=2,
        sketch=bars(results),
    )


@skill("Find results from their averages", "work backwards")
def lost_results(random: Random, rules: Rowing) -> Question:
    """The mode is at one end, which may be either, and the range gives the other."""
    way = random.choice([1, -1])
    mode, centre, kept, end = sorted(random.sample(some_values(random, rules, 8), 4))[::way]
    results = sorted([mode, mode, centre, kept, end])
    gap, (side, sign) = spread(results), ("lowest", "+") if way > 0 else ("highest", "−")
    return fill_in(
        f"Five crews have a mode of {mode} rolls, a median of {centre} and a range of {gap}. "
        "Find the missing results, lowest first.",
        [", ".join(str(n) if n == kept else box(n, "rolls") for n in results)],
        [
            f"The median, {centre}, goes in the middle.",
            f"The mode must come twice, so the two {side} are both {mode}.",
            f"The other end is {mode} {sign} {gap} = {end}.",
        ],
        (
            "Start with the median. Where does it go?",
            "The mode must be there more than once. Use the range last.",
        ),
        {FROM_THE_MIDDLE: [..., ..., ..., centre + way * gap][::way]},
    )


@skill("Test a claim about results", "always, sometimes, never")
def claim_about_results(random: Random) -> Question:
    return a_claim(random, CLAIMS, "Make up the rolls for a few crews, and test it.", AVERAGES)


def extension_example(random: Random, rules: Rowing) -> Question:
    values = sorted(random.sample(some_values(random, rules, 5), 3))
    counts = random.sample([2, 3, 5], 3)
    results = piled(values, counts)
    told = (
        f"{count} crews took {rolls} rolls" for count, rolls in zip(counts, values, strict=True)
    )
    return Question(
        f"In one class, {listed(told)}. What is the mean number of rolls?",
        mean(results),
        "rolls",
        [
            "Each value counts once for every crew that took it.",
            f"All the rolls: {multiplied(results)}",
            f"Share them between the crews: {sum(results)} ÷ 10 = {number(mean(results))} rolls.",
        ],
    )


def one_wrong_result(random: Random, rules: Rowing) -> Question:
    results = sorted(random.sample(some_values(random, rules, 8), 5))
    typed = [*results[:-1], 10 * results[-1]]
    return explain(
        f"Five crews took {listed(results)} rolls, but Wren types the last as {typed[-1]:,}. "
        "Which average now describes the crews better, the mean or the median? Explain why.",
        f"The median, which is still {median(typed)}. It only uses the middle result. The mean "
        f"uses every result, so the slip drags it up to {number(mean(typed))}, which is more "
        "than any crew took.",
    )


LEVEL = Level(
    [expected_crews, check_the_summary, mean_from_chart, lost_results, claim_about_results],
    example=extension_example,
    explain=one_wrong_result,
)
