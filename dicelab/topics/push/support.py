"""The mean cost of a push, in small steps."""

from dataclasses import replace
from random import Random

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import (
    grid_with,
    how_many_ways,
)
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.hill import Hill
from dicelab.topics.push.questions import (
    ALL,
    PAIRS,
    TOTALS,
    total_of_pushes,
)
from dicelab.words.slip import quote


@skill("Count the rolls that go wrong")
def count_the_ways(random: Random) -> Question:
    high = random.choice([4, 6, 7, 8])
    text = f"A new hill has its own chart: totals from 2 to {high} leave you out of breath."
    question = how_many_ways(f"{text} How many of the {ALL} rolls is that?", 2, high, TOTALS, PAIRS)
    return replace(question, sketch=grid_with())


@skill("Add up seconds lost and saved")
def add_up_pushes(random: Random, rules: CrossCountry) -> Question:
    hill, bad, good = Hill(rules), random.randint(2, 5), random.randint(2, 7)
    text = hill.words(
        f"On the usual hill, you are out of breath {bad} times and climb strongly {good} times.",
        f"On our hill, you get {hill.mishap} {bad} times and {quote(hill.best.name)} {good} times.",
    )
    terms = [(bad, hill.penalty), (good, hill.best.effect)]
    return total_of_pushes(terms, f"{text} How many seconds do you lose overall?")


LEVEL = Level([count_the_ways, add_up_pushes])
