"""Reasoning about centre, spread and luck."""

from fractions import Fraction
from math import lcm
from random import Random

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question
from dicelab.topics.risk.plans import RUNNERS, is_close, misled, mixed_race_chances, ranked
from dicelab.topics.risk.questions import (
    FAIR_SHARE,
    ONE_RESULT,
)
from dicelab.words.wording import number, percent, rounded


@skill("Say how often a trial misleads")
def pairs_misled(random: Random, rules: CrossCountry) -> Question:
    (better, worse), chance = ranked(rules), rounded(misled(rules), 2)
    fewest = max(4, chance.denominator)  # so that the answer is a whole number of pairs
    pairs = fewest * random.randrange(3, 16)
    proof = Misconception(
        "five races prove which plan is better",
        "Five races prove very little. The worse plan still comes out ahead "
        f"{'quite often' if is_close(rules) else 'sometimes'}.",
        ONE_RESULT.step,
    )
    other_pairs = Misconception(
        "the question was about the other pairs",
        f"Those are the other pairs. Count the ones where {worse} comes out ahead.",
        ONE_RESULT.step,
    )
    return Question(
        f"Over five races, a {RUNNERS[worse]} beats a {RUNNERS[better]} on total time about "
        f"{percent(chance)} of the time. {pairs:,} pairs try it. "
        f"In how many would you expect {worse} to look better?",
        pairs * chance,
        "pairs",
        [f"{percent(chance)} of {pairs:,} is {number(pairs * chance)}."],
        ("Write the percentage as a fraction.", f"Find {chance} of {pairs:,}."),
        {proof: 0, other_pairs: pairs * (1 - chance)},
    )


@skill("Share out the chance of winning")
def steady_among_pushers(random: Random, rules: CrossCountry) -> Question:
    near = rounded(mixed_race_chances(rules, 1)[0], 3)
    chance = max(near, Fraction(1, 1000))
    each = (1 - chance) / 5
    races = lcm(1250, each.denominator) * random.randint(1, 8)
    fair_share = FAIR_SHARE
    if chance > Fraction(1, 10):
        fair_share = FAIR_SHARE._replace(reply="The wins are not shared equally. Use the chances.")
    return Question(
        f"One steady runner races five pushers, and {'has' if near else 'we will say has'} a "
        f"{percent(chance, 1)} chance of winning. "
        f"The pushers are all alike. How many of {races:,} races would you expect each "
        "pusher to win?",
        races * each,
        "races",
        [
            f"The pushers share 100% − {percent(chance, 1)} = {percent(1 - chance, 1)}.",
            f"{percent(1 - chance, 1)} ÷ 5 = {percent(each, 2)} each, "
            f"and {percent(each, 2)} of {races:,} is {number(races * each)}.",
        ],
        (
            "All six chances add up to 100%.",
            f"Share {percent(1 - chance, 1)} of the races between five.",
        ),
        {fair_share: round(Fraction(races, 6))},
    )


LEVEL = Level([pairs_misled, steady_among_pushers])
