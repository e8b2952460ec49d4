"""Reasoning about charts and averages."""

from collections import Counter
from fractions import Fraction
from random import Random

from dicelab.chance.summary import mean
from dicelab.games.rowing.rules import Rowing
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.data.crews import finish_chances, middling
from dicelab.topics.data.questions import (
    MEAN_HEIGHT,
    PERCENT,
    UNWEIGHTED,
    some_bars,
)
from dicelab.words.wording import about, counted, percent, rounded


@skill("Find the mean from a chart")
def mean_from_chart(random: Random, rules: Rowing) -> Question:
    results, sketch, text = some_bars(random, rules)
    products = " + ".join(f"{n} × {value}" for value, n in Counter(results).items())
    return Question(
        f"{text} What is the mean number of rolls? Give two decimal places.",
        mean(results),
        "rolls",
        [
            f"{products} = {sum(results)}",
            f"{sum(results)} ÷ {len(results)} is {about(mean(results), 2)}.",
        ],
        (
            "Multiply each value by the height of its bar.",
            f"Add those up and divide by {len(results)}.",
        ),
        {UNWEIGHTED: mean(list(set(results))), MEAN_HEIGHT: Fraction(len(results), 5)},
        places=2,
        sketch=sketch,
    )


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


LEVEL = Level([mean_from_chart, expected_crews])
