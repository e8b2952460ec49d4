"""Counting rolls in small steps."""

from random import Random

from dicelab.questions.counting import (
    how_many_ways,
    what_chance,
)
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.crab.questions import PAIRS, TOTALS


@skill("Count the ways to roll a total")
def ways_for_a_total(random: Random) -> Question:
    total = random.randint(4, 10)
    text = f"You roll two dice of different colours. In how many ways can they total {total}?"
    return how_many_ways(text, total, total, TOTALS, PAIRS)


@skill("Find the chance of a total")
def chance_of_a_total(random: Random) -> Question:
    total = random.randint(3, 11)
    text = f"What is the chance that two dice total {total}?"
    return what_chance(text, total, total, TOTALS, PAIRS)


LEVEL = Level([ways_for_a_total, chance_of_a_total])
