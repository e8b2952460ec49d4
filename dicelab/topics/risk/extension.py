"""Reasoning about centre, spread and luck."""

from fractions import Fraction
from math import lcm
from random import Random

from dicelab.games.cross_country.pooling import RACES_EACH
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.forms import ALWAYS, NEVER, SOMETIMES, box, fill_in, how_often
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.risk.plans import RUNNERS, is_close, misled, mixed_race_chances, ranked
from dicelab.topics.risk.questions import (
    BIGGER,
    FAIR_SHARE,
    MEDIAN,
    MIXED_UP,
    NO_SPREAD,
    ONE_RESULT,
    good_minute,
    some_times,
    written,
)
from dicelab.words.wording import number, percent, rounded

JUST_THE_MIDDLE = MEDIAN._replace(
    reply="The median is only the middle time. The mean uses every time, so each race moves it."
)
# Each claim has its answer, the reason, and a likely wrong answer with what lies behind it.
CLAIMS = {
    "The runner with the lower total for five races has the better mean.": (
        ALWAYS,
        "Both totals are shared between five races, so the lower one stays lower.",
        {BIGGER: NEVER},
    ),
    "Taking 10 s off all of a runner's times leaves the range the same.": (
        ALWAYS,
        "The fastest and the slowest both move by 10 s, so the gap does not change.",
        {MIXED_UP: NEVER},
    ),
    "A runner with a range of 0 s has a mean equal to their median.": (
        ALWAYS,
        "All the times are the same, so that time is the mean and the median.",
        {MIXED_UP: SOMETIMES},
    ),
    "The runner with the smaller range has the better mean.": (
        SOMETIMES,
        "Times that are close together can all be fast, or all be slow.",
        {MIXED_UP: ALWAYS},
    ),
    "Two runners with the same mean have the same range.": (
        SOMETIMES,
        "Their times could match. Or one runner's could lie much further each side of the mean.",
        {MIXED_UP: ALWAYS},
    ),
    "The runner with the best single time has the better mean.": (
        SOMETIMES,
        "That runner's other times could be fast too, or very slow.",
        {ONE_RESULT: ALWAYS},
    ),
    "The runner with the best single time is the more consistent.": (
        SOMETIMES,
        "That runner's other times could be close to it, or far from it.",
        {NO_SPREAD: ALWAYS},
    ),
    "The runner with the better median has the better mean.": (
        SOMETIMES,
        "They often agree, but a very slow race can spoil a good mean.",
        {JUST_THE_MIDDLE: ALWAYS},
    ),
    "Running one more race makes a runner's range smaller.": (
        NEVER,
        "The old fastest and slowest times still count, so the gap cannot shrink.",
        {MIXED_UP: SOMETIMES},
    ),
    "Adding 10 s to all of a runner's times makes the range bigger.": (
        NEVER,
        "Every time moves by the same amount, so the gaps between them do not change.",
        {MIXED_UP: ALWAYS},
    ),
    "A runner who loses to a rival in every race has the better mean.": (
        NEVER,
        "Every time is bigger than the rival's, so the total and the mean are bigger too.",
        {BIGGER: ALWAYS},
    ),
}


@skill("Find the time that a mean needs", "work backwards")
def missing_time(random: Random, rules: CrossCountry) -> Question:
    base, target = good_minute(rules), random.choice([30, 40, 50])
    total, over = RACES_EACH * target, [0]
    while not 0 < total - sum(over) <= 100:
        over = random.sample(range(0, 100, 10), RACES_EACH - 1)
    last = total - sum(over)
    return Question(
        f"Otter's mean for five races is {clock(base + target)}. Four of the times are "
        f"{written([base + each for each in over])}. What is the other time?",
        base + last,
        "time",
        [
            f"Seconds over {clock(base)} in all five races: 5 × {target} = {total}",
            f"{total} − ({' + '.join(map(str, over))}) = {last} s, so the time is "
            f"{clock(base + last)}.",
        ],
        (
            f"Write the mean and each time as seconds over {clock(base)}.",
            "What must all five add up to?",
        ),
        {JUST_THE_MIDDLE: base + target},
    )


@skill("Test a claim about centre and spread", "always, sometimes, never")
def claims_about_times(random: Random) -> Question:
    claim = random.choice(list(CLAIMS))
    answer, reason, mistakes = CLAIMS[claim]
    return how_often(
        claim,
        answer,
        [reason, f"So it is {answer.lower()} true."],
        ("Make up a few times that fit the claim.", "Now try to make up some that break it."),
        mistakes,
    )


@skill("Say what one odd race changes", "find the rule")
def one_odd_race(random: Random) -> Question:
    races = random.choice([4, 5, 6, 10])
    seconds = random.choice([each for each in range(20, 110, 10) if each % races == 0])
    rise, is_slowest = seconds // races, random.random() < 0.5
    which, speed, way = ("slowest", "slower", "up") if is_slowest else ("fastest", "faster", "down")
    return fill_in(
        f"Wren runs {races} races. Suppose that the {which} one had been {seconds} s {speed}. "
        "By how much would each of these change?",
        [f"Mean: {box(rise, 's')} s", f"Median: {box(0, 's')} s", f"Range: {box(seconds, 's')} s"],
        [
            f"The total goes {way}, and is shared out: {seconds} ÷ {races} = {rise} s.",
            "The middle of the list is the same, so the median changes by 0 s.",
            f"One end moves outwards, so the range grows by {seconds} s.",
        ],
        ("Make up some times, and try it.", "Which times does each of the three depend on?"),
        {JUST_THE_MIDDLE: [0, ..., ...], MIXED_UP: [seconds, seconds, ...]},
    )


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
    races = lcm(1250, each.denominator) * random.randint(1, 16)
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


def extension_example(random: Random) -> Question:
    races, gap = random.choice([3, 4, 6, 8]), random.choice([7, 9, 11, 12, 13])
    return Question(
        f"After {races} races, Otter's mean is {gap} s faster than Heron's. Heron wins the next "
        "race, and now their means are equal. By how many seconds did Heron win?",
        races * gap,
        "s",
        [
            "Think about totals. Equal means need equal totals.",
            f"Otter's total was {races} × {gap} = {races * gap} s less than Heron's.",
            f"One race wiped that out, so Heron won it by {races * gap} s.",
        ],
    )


def never_varies(random: Random, rules: CrossCountry) -> Question:
    (time,) = map(clock, some_times(random, rules, 1, 0, 90))
    return explain(
        f"Heron always runs exactly {time}. Each of three rivals is faster than that in half of "
        "their races, and slower in the rest. Explain why Heron wins fewer than 1 in 4 races "
        "against all three.",
        "Heron wins only when all three are slower in the same race. That has a chance of "
        "1/2 × 1/2 × 1/2 = 1/8. Usually at least one rival has a lucky race, so spread helps them.",
    )


LEVEL = Level(
    [missing_time, pairs_misled, claims_about_times, one_odd_race, steady_among_pushers],
    example=extension_example,
    explain=never_varies,
)
