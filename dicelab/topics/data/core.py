"""Drawing and reading charts, and describing results."""

from random import Random

from dicelab.chance.summary import median, modes
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.forms import box, by_letter, fill_in, put_in_order, shuffled
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.topics.data.crews import shift
from dicelab.topics.data.questions import (
    ACROSS,
    FREQUENCY,
    GAPS,
    UP,
    VALUE,
    bars,
    dot_plot,
    in_order,
    piled,
    some_bars,
    some_crews,
    some_values,
    the_median,
    the_range,
)
from dicelab.words.wording import added, counted, listed

BY_ROLLS = VALUE._replace(
    reply="That puts the numbers of rolls in order. Count the dots in each group."
)


@skill("Set out a bar chart's axis", "finish a chart")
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


@skill("Compare groups on a dot plot", "put in order")
def order_the_groups(random: Random, rules: Rowing) -> Question:
    values, sizes = some_values(random, rules, 6), dict[str, int]()
    while len(set(sizes.values())) < 4:  # No two groups may tie.
        results = piled(values, [random.randint(1, most) for most in (2, 3, 4, 4, 3, 2)])
        under, exact, over, least = limits = random.sample(values[1:-1], 4)
        sizes = {
            f"Fewer than {under} rolls": sum(rolls < under for rolls in results),
            f"Exactly {exact} rolls": results.count(exact),
            f"More than {over} rolls": sum(rolls > over for rolls in results),
            f"{least} rolls or more": sum(rolls >= least for rolls in results),
        }
    right = sorted(sizes, key=sizes.__getitem__)
    shown = shuffled(random, right)
    return put_in_order(
        "Each dot is one crew. Put these groups of crews in order, smallest group first.",
        shown,
        right,
        [
            *(f"{group}: {counted(sizes[group], 'crew')}." for group in right),
            f"The order is {by_letter(shown, right)}.",
        ],
        (
            "Count the dots in each group. A crew can be in more than one group.",
            f"“More than {over}” leaves out {over}, but “{least} or more” includes {least}.",
        ),
        {BY_ROLLS: [group for _, group in sorted(zip(limits, sizes, strict=True))]},
        dot_plot(results),
    )


@skill("Work out a missing bar", "finish a chart")
def missing_bar(random: Random, rules: Rowing) -> Question:
    results = some_bars(random, rules)
    values, mode = sorted(set(results)), modes(results)[0]
    missing = random.choice([*values, mode, mode])  # so that the mode often hangs on it
    height, others = results.count(missing), [results.count(n) for n in values if n != missing]
    return fill_in(
        f"The chart should show {len(results)} crews, but the bar for {missing} rolls is missing. "
        "Draw it.",
        [
            f"Its frequency is {box(height, 'crews')}.",
            f"Now the mode is {box(mode, 'rolls')} rolls.",
        ],
        [
            f"The other bars show {added(others)} crews.",
            f"The missing bar is {len(results)} − {sum(others)} = {height} high.",
            f"Now the tallest bar stands on {mode} rolls.",
        ],
        (
            "How many crews do the other bars show altogether?",
            "Draw the missing bar before you look for the mode.",
        ),
        {VALUE: [missing, ...], FREQUENCY: [..., results.count(mode)]},
        bars(results, missing),
    )


def core_example(random: Random, rules: Rowing) -> Question:
    counts = random.choice([(2, 3, 1, 0, 1), (1, 0, 2, 3, 1), (3, 1, 0, 2, 1), (1, 2, 0, 1, 3)])
    results = piled(some_values(random, rules, 5), counts)
    return Question(
        "Each dot is one crew. What is the median number of rolls?",
        median(results),
        "rolls",
        [
            "Read the dots from left to right.",
            in_order(results),
            f"The 4th of the 7 is in the middle: {median(results)} rolls.",
        ],
        sketch=dot_plot(results),
    )


def two_classes(random: Random, rules: Rowing) -> Question:
    names = "Oak", "Ash"
    medians = [rolls + shift(rules) for rolls in random.sample(range(19, 23), 2)]
    ranges = random.sample([3, 5, 7], 2)
    quick, alike = (names[figures.index(min(figures))] for figures in (medians, ranges))
    told = (
        f"{name} Class has a median of {rolls} rolls and a range of {gap}."
        for name, rolls, gap in zip(names, medians, ranges, strict=True)
    )
    return explain(
        f"{' '.join(told)} Which class was usually quicker? Whose results were closer together? "
        "Explain how you know.",
        f"{quick} Class was usually quicker, because a lower median means fewer rolls. "
        f"{alike} Class's results were closer together, because its range is smaller.",
        ["The medians show that…"],
    )


LEVEL = Level(
    [draw_the_chart, middle, range_of_list, order_the_groups, missing_bar],
    example=core_example,
    explain=two_classes,
)
