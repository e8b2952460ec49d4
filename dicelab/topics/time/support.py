"""One jump at a time, with the steps laid out."""

from random import Random

from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.questions.stopwatch import (
    new_time,
)
from dicelab.topics.time.questions import boosts, delays, some_time


@skill("Add seconds to a time")
def held_up(random: Random, rules: CrossCountry) -> Question:
    before, row = some_time(random, rules, range(30, 60, 10)), random.choice(delays(rules))
    text = f"Your time is {clock(before)}. {row.name}! That makes you {row.effect} s slower."
    return new_time(before, row.effect, f"{text} What is your time now?")


@skill("Take seconds off a time")
def faster(random: Random, rules: CrossCountry) -> Question:
    before, row = some_time(random, rules, range(20, 60, 10)), random.choice(boosts(rules))
    text = f"Your time is {clock(before)}. {row.name}! That makes you {-row.effect} s faster."
    return new_time(before, row.effect, f"{text} What is your time now?")


LEVEL = Level([held_up, faster])
