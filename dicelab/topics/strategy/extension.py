"""Reasoning about when a risk is worth taking."""

from random import Random

from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.strategy.questions import both_push


@skill("Find the chance of holding a lead")
def hold_the_lead(random: Random) -> Question:
    return both_push(random, leading=True)


LEVEL = Level([hold_the_lead])
