"""Tallies, charts, mode, median and range, a step at a time."""

from random import Random

from dicelab.chance.summary import modes, spread
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.forms import box, fill_in
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.topics.data.crews import shift
from dicelab.topics.data.questions import (
    EACH_PILE,
    FREQUENCY,
    HIGHEST,
    UNSORTED,
    VALUE,
    bars,
    chart_shows,
    dot_plot,
    in_order,
    piled,
    some_bars,
    some_values,
)
from dicelab.words.wording import added, listed


@skill("Find a frequency", "fill in a table")
def frequency(random: Random, rules: Rowing) -> Question:
    values = some_values(random, rules, 5)
    results = [values[0], values[-1], *random.choices(values, [1, 3, 4, 3, 1], k=8)]
    random.shuffle(results)
    first, *others = counts = [results.count(value) for value in values]
    return fill_in(
        f"Ten crews took {listed(results)} rolls. Count the crews to finish the frequency table.",
        [["Rolls", *values], ["Frequency", first, *(box(count, "crews") for count in others)]],
        [f"The frequencies are {listed(counts)}.", f"Check: {added(counts)} crews."],
        (
            "Frequency means how many times a number is in the list.",
            f"Cross out each {values[1]} as you count it. Then do the next number.",
        ),
        {VALUE: values[1:]},
    )


@skill("Add results to a dot plot", "finish a chart")
def add_the_dots(random: Random, rules: Rowing) -> Question:
    values, counts = some_values(random, rules, 5), random.sample([1, 1, 2, 2, 3, 3], 4)
    counts.insert(random.randint(1, 3), 4)  # The tallest pile makes room for the new dots.
    before = piled(values, counts)
    twice = random.choice([value for value in values if before.count(value) <= 2])
    once = random.choice([value for value in values if before.count(value) <= 3 and value != twice])
    late = [twice, once, twice]
    after = before + late
    return fill_in(
        f"Each dot is one crew. Three more crews take {listed(late)} rolls. Draw their dots.",
        [
            *(f"Now {box(after.count(n), 'crews')} crews took {n} rolls." for n in (twice, once)),
            f"There are {box(len(after), 'crews')} crews in all.",
        ],
        [
            *(f"Above {n}: {added([before.count(n), late.count(n)])} dots." for n in (twice, once)),
            f"In all: {added([len(before), len(late)])} crews.",
        ],
        (
            "Put each new dot on top of the pile for its number.",
            "Count the old dots as well as the new ones.",
        ),
        {VALUE: [twice, once, ...], EACH_PILE: [..., ..., len(values)]},
        dot_plot(before),
    )


@skill("Read the mode from a chart", "read a chart")
def mode_from_chart(random: Random, rules: Rowing) -> Question:
    results = some_bars(random, rules)
    mode = modes(results)[0]
    crews = results.count(mode)
    return fill_in(
        f"{chart_shows(results)} What is the mode?",
        [
            f"The tallest bar shows {box(crews, 'crews')} crews.",
            f"They each took {box(mode, 'rolls')} rolls.",
            f"So the mode is {box(mode, 'rolls')} rolls.",
        ],
        [f"The tallest bar is {crews} high. It stands on {mode} rolls.", f"The mode is {mode}."],
        (
            "The mode is the most common result.",
            "Read the crews up the side, and the rolls along the bottom.",
        ),
        {
            VALUE: [mode, crews, crews],
            FREQUENCY: [..., crews, crews],
        },
        bars(results),
    )


@skill("Find the range on a number line", "small steps")
def range_on_a_line(random: Random, rules: Rowing) -> Question:
    values = some_values(random, rules, 8)
    results = random.sample(values, 4)
    low, high = min(results), max(results)
    return fill_in(
        f"Four crews took {listed(results)} rolls. Circle them on the line, and find the range.",
        [
            f"The highest is {box(high, 'rolls')}. The lowest is {box(low, 'rolls')}.",
            f"The range is highest − lowest = {box(spread(results), 'rolls')} rolls.",
        ],
        [f"{high} − {low} = {spread(results)} rolls"],
        (
            "The range is how far apart the lowest and the highest are.",
            "Count the jumps from your first circle to your last.",
        ),
        {HIGHEST: [..., ..., high]},
        ["jumps", list(map(str, values)), []],
    )


@skill("Order results to find the middle", "small steps")
def median_in_steps(random: Random, rules: Rowing) -> Question:
    results = random.sample(some_values(random, rules, 8), 5)
    low, *inner, high = sorted(results)
    boxes = ", ".join(box(rolls, "rolls") for rolls in inner)
    return fill_in(
        f"Five crews took {listed(results)} rolls. Put them in order to find the median.",
        [
            f"In order: {low}, {boxes}, {high}",
            f"The median is the middle one: {box(inner[1], 'rolls')} rolls.",
        ],
        [in_order(results), f"The middle is {inner[1]}."],
        (
            f"Cross out {low} in the list. Which is the smallest number left?",
            "The median has two results on each side of it.",
        ),
        {UNSORTED: [..., ..., ..., results[2]]},
    )


def support_example(random: Random, rules: Rowing) -> Question:
    values, most = some_values(random, rules, 4), random.randint(2, 3)
    low, asked, gap, high = values
    results = random.sample(piled(values, [4 - most, most, 0, 1]), 5)
    return Question(
        f"Five crews took {listed(results)} rolls. What is the frequency of {asked}?",
        most,
        "crews",
        [
            f"Write {low} up to {high}. Keep a place for {gap}.",
            "Draw one dot for each crew.",
            f"Count the dots above {asked}. Its frequency is {most}.",
        ],
        sketch=dot_plot(results),
    )


def height_or_label(random: Random, rules: Rowing) -> Question:
    rolls, crews = random.randint(18, 23) + shift(rules), random.randint(4, 9)
    crews += crews == rolls  # or Otter would be right by luck
    return explain(
        f"On Otter's chart, the bar for {rolls} rolls is {crews} high. "
        f"Otter says, “So {rolls} crews took {crews} rolls.” Explain Otter's mistake.",
        f"The height of a bar counts crews, not rolls. It shows that {crews} crews each took "
        f"{rolls} rolls.",
        ["The height of a bar tells us…", "The number under a bar tells us…", "Otter should say…"],
    )


LEVEL = Level(
    [frequency, add_the_dots, mode_from_chart, range_on_a_line, median_in_steps],
    example=support_example,
    explain=height_or_label,
)
