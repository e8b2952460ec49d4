"""Questions for mini-whiteboards. Each wrong answer shows one misconception."""

from dataclasses import replace
from random import Random

from dicelab.chance.summary import modes
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.kinds import Source, skill
from dicelab.questions.question import Misconception, Mistake, Question
from dicelab.topics.data.questions import (
    AVERAGES,
    EACH_PILE,
    GAPS,
    VALUE,
    bars,
    chart_shows,
    dot_plot,
    piled,
    some_bars,
    some_values,
    the_median,
    the_mode,
    the_range,
)
from dicelab.words.wording import added, listed

BIGGEST = Misconception(
    "the mode is the biggest value",
    "That is the most rolls. The mode is the result that the most crews got.",
    AVERAGES,
)
MIDDLE_BAR = Misconception(
    "the mode is the bar in the middle",
    "That bar is in the middle. The mode is under the tallest bar.",
    AVERAGES,
)
AND_EQUAL = Misconception(
    "“more than” a number includes that number",
    "Leave out the crews that took exactly that many rolls. Start at the next pile.",
    VALUE.step,
)
COMMONEST = Misconception(
    "the median is the most common value",
    "That is the mode. The median is in the middle when the results are in order.",
    AVERAGES,
)
HALFWAY = Misconception(
    "the median is halfway between the lowest and the highest",
    "That uses only the two ends. Put all the results in order, and find the middle one.",
    AVERAGES,
)


def lopsided_five(random: Random) -> list[int]:
    """Five numbers from 0 to 6, whose median, mode, halfway point and third in line all differ."""
    while True:
        five = random.choices(range(7), k=5)
        halfway, is_odd = divmod(min(five) + max(five), 2)
        guesses = {sorted(five)[2], modes(five)[0], halfway, five[2]}
        if len(set(five)) == len(guesses) == 4 and not is_odd:
            return five


def _also(question: Question, more: dict[Misconception, int]) -> tuple[Mistake, ...]:
    return (*question.mistakes, *(Mistake(str(wrong), why) for why, wrong in more.items()))


@skill("Read the mode from a chart")
def mode_of_the_bars(random: Random, rules: Rowing) -> Question:
    results = some_bars(random, rules)
    question = the_mode(results, f"{chart_shows(results)} What is the mode?")
    more = {BIGGEST: max(results), MIDDLE_BAR: min(results) + 2}
    return replace(question, mistakes=_also(question, more), sketch=bars(results))


@skill("Count crews on a dot plot")
def crews_over(random: Random, rules: Rowing) -> Question:
    values, counts = some_values(random, rules, 5), [random.randint(1, 4) for _ in range(5)]
    at = random.randint(1, 2)
    over = counts[at + 1 :]
    return Question(
        f"Each dot is one crew. How many crews took more than {values[at]} rolls?",
        sum(over),
        "crews",
        [f"Count the dots above {listed(values[at + 1 :])}.", f"{added(over)} crews"],
        mistakes={
            AND_EQUAL: sum(counts[at:]),
            EACH_PILE._replace(step=VALUE.step): len(over),
            VALUE: values[at + 1],
        },
        sketch=dot_plot(piled(values, counts)),
    )


@skill("Find the range from a dot plot")
def range_of_the_dots(random: Random, rules: Rowing) -> Question:
    first, *inner, last = some_values(random, rules, random.randint(6, 8))
    taken = [first, *sorted(random.sample(inner, 3)), last]
    results = piled(taken, [1, *random.sample(range(1, 5), 3), 1])
    question = the_range(results, "Each dot is one crew. What is the range of the rolls?")
    closed_up = _also(question, {GAPS: len(taken) - 1})
    return replace(question, mistakes=closed_up, sketch=dot_plot(results))


@skill("Find the median")
def median_of_five(random: Random, rules: Rowing) -> Question:
    values = some_values(random, rules, 7)
    results = [values[at] for at in lopsided_five(random)]
    question = the_median(results, f"Five crews took {listed(results)} rolls. What is the median?")
    more = {COMMONEST: modes(results)[0], HALFWAY: (min(results) + max(results)) // 2}
    return replace(question, mistakes=_also(question, more))


KINDS: list[Source] = [mode_of_the_bars, crews_over, range_of_the_dots, median_of_five]
