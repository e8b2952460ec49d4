"""Reasoning about the mean cost of a push."""

from fractions import Fraction
from random import Random

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import (
    grid_with,
)
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.hill import Hill, plus, total, written_sum
from dicelab.topics.push.questions import ALL, HALFWAY, ONE_PLAN, SAVING_SHRINKS
from dicelab.words.wording import number


@skill("Compare two plans over many hills")
def saved_in_a_season(random: Random, rules: CrossCountry) -> Question:
    hill, sets = Hill(rules), random.randint(2, 8)
    hills = sets * ALL
    pushed, steady = sets * total(hill.terms()), hills * hill.steady
    plans = ["pushing", "climbing steadily"]
    better, worse = plans if pushed <= steady else reversed(plans)
    low, high = sorted((pushed, steady))
    halfway = Fraction(hills * sum(row.effect for row in hill.rows), len(hill.rows))
    return Question(
        f"Over {hills} climbs of {hill.words('the usual', 'our')} hill, how many seconds would "
        f"you expect to save by always {better}, compared with always {worse}?",
        high - low,
        "s",
        [
            f"Steady: {hills} × {number(hill.steady)} = {number(steady)} s",
            f"Push: {sets} × ({written_sum(hill.terms())}) = {number(pushed)} s",
            f"{number(high)} {plus(-low)} = {high - low:,} s",
        ],
        (
            "Find the total cost of each plan.",
            f"{hills} climbs is {sets} lots of {ALL} typical pushes.",
        ),
        {ONE_PLAN: pushed, HALFWAY: steady - halfway if pushed <= steady else halfway - steady},
    )


@skill("Find where two plans are equal")
def where_pushing_stops_paying(random: Random) -> Question:
    new, steady = Hill(CrossCountry()), random.choice([5, 15, 20, 25, 30])
    good, gain = ALL - new.bad, -new.best.effect
    needed, penalty = ALL * steady + good * gain, new.break_even(steady)
    return Question(
        f"A new hill has its own charts. A steady climb costs {steady} s. On a push, totals from "
        f"2 to {new.worst.high} leave you out of breath, and the rest save {gain} s. "
        "What must out of breath cost for the two plans to have the same mean?",
        penalty,
        "s",
        [
            f"{ALL} steady climbs cost {ALL * steady:,} s, "
            f"and {good} strong climbs save {good * gain} s.",
            f"So {new.bad} bad pushes must cost {needed:,} s: "
            f"{needed:,} ÷ {new.bad} = {number(penalty)} s each.",
        ],
        (
            f"Compare {ALL} hills for each plan.",
            f"Solve {new.bad} × ? − {good * gain} = {ALL * steady:,}.",
        ),
        {HALFWAY: 2 * steady + gain, SAVING_SHRINKS: Fraction(ALL * steady - good * gain, new.bad)},
        sketch=grid_with(),
    )


LEVEL = Level([saved_in_a_season, where_pushing_stops_paying])
