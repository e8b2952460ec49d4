"""Tallies, charts, mode, median and range, a step at a time."""

from random import Random

from dicelab.chance.summary import modes
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.data.questions import VALUE, some_bars, some_crews, the_mode
from dicelab.words.wording import listed


@skill("Find a frequency")
def frequency(random: Random, rules: Rowing) -> Question:
    results = some_crews(random, rules, 10)
    value = modes(results)[0]
    return Question(
        f"Ten crews took {listed(results)} rolls. What is the frequency of {value}?",
        results.count(value),
        "crews",
        [f"{value} is in the list {results.count(value)} times."],
        ("Frequency means how many times.", f"Make a tally mark for each {value} in the list."),
        {VALUE: value},
    )


@skill("Read the mode from a chart")
def mode_from_chart(random: Random, rules: Rowing) -> Question:
    results, sketch, text = some_bars(random, rules)
    return the_mode(results, f"{text} What is the mode?", sketch)


LEVEL = Level([frequency, mode_from_chart])
