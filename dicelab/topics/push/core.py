"""The mean cost of a push."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from dicelab.chance.chart import Chart
from dicelab.games.cross_country.rules import MUD, CrossCountry
from dicelab.questions.counting import (
    grid_with,
    what_chance,
)
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.hill import Hill
from dicelab.topics.push.questions import (
    HALFWAY,
    MUST_HAPPEN,
    PAIRS,
    TOTALS,
    UNSHARED,
    mean_of_push,
)
from dicelab.words.wording import number


@skill("Find the chance of a strong climb")
def chance_of_strong_climb(random: Random) -> Question:
    low = random.choice([5, 7, 8, 9, 10])
    text = f"A new hill has its own chart: a strong climb needs a total from {low} to 12."
    question = what_chance(f"{text} What is the chance of that?", low, 12, TOTALS, PAIRS)
    return replace(question, sketch=grid_with())


@skill("Find the mean for one die")
def mean_of_mud(random: Random) -> Question:
    stuck, slip = random.choice([24, 30, 36, 42, 60]), random.choice([6, 9, 12, 15])
    stuck_ways, slip_ways, _ = map(MUD.ways, MUD.rows)
    six = stuck_ways * stuck + slip_ways * slip
    rows = [row._replace(effect=cost) for row, cost in zip(MUD.rows, (stuck, slip, 0), strict=True)]
    return Question(
        f"Deep mud has its own chart, for one die: a 1 costs {stuck} s, a 2 or 3 costs {slip} s, "
        "and the rest cost nothing. What is the mean cost?",
        Fraction(six, 6),
        "s",
        [
            f"In 6 typical rolls: {stuck} + {slip_ways} × {slip} = {six} s",
            f"{six} ÷ 6 = {number(Fraction(six, 6))} s",
        ],
        ("Imagine six rolls, one of each face.", "Add the six costs, zeros too, and share by 6."),
        {HALFWAY: Fraction(stuck + slip, 3), UNSHARED: six, MUST_HAPPEN: 0},
        sketch=grid_with(Chart("Deep mud", MUD.dice, rows)),
    )


@skill("Find the mean of a push")
def new_penalty(random: Random, rules: CrossCountry) -> Question:
    others = [n for n in (30, 35, 40, 45, 50, 55, 60, 70, 80) if n != Hill(rules).penalty]
    new, penalty = Hill(CrossCountry()), random.choice(others)
    text = (
        f"A new hill has its own chart: a total from 2 to {new.worst.high} costs {penalty} s, "
        f"and the rest save {-new.best.effect} s. What is the mean cost of a push there?"
    )
    chart = Chart("New hill, push", 2, [new.worst._replace(effect=penalty), new.best])
    return replace(mean_of_push(new.terms(penalty), text), sketch=grid_with(chart))


LEVEL = Level([chance_of_strong_climb, mean_of_mud, new_penalty])
