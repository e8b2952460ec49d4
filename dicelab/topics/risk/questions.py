"""Centre, spread, and how far a few races can be trusted."""

from functools import lru_cache
from math import sqrt
from random import Random

from dicelab.games.cross_country.pooling import RACES_EACH
from dicelab.games.cross_country.race_time import MINUTE, clock
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.risk.plans import RUNNERS, misled, ranked
from dicelab.words.wording import listed, percent

HUNDRED = Misconception(
    "a minute has 100 seconds", "A minute has 60 seconds, not 100. Count on in tens.", "Spread"
)
NO_SPREAD = Misconception(
    "the runner with the best time is the most consistent",
    "That runner has the best single time. Consistent means that the times are close together.",
    "Spread",
)
UNSORTED = Misconception(
    "the median is the middle of the list as written",
    "Put the times in order first. Then find the middle one.",
    "Centre",
)
MEDIAN = Misconception(
    "the mean is the middle time", "That is the median. The mean shares out the total.", "Centre"
)
ONE_RESULT = Misconception(
    "a choice is judged by one result",
    "One result is mostly luck. Judge a choice by what it does over many tries.",
    "Five races are not enough",
)
FAIR_SHARE = Misconception(
    "every runner is equally likely to win",
    "The wins are not shared equally. Winning needs a very fast time, and the steady runner "
    "seldom gets one.",
    "Who wins a race of six",
)
BIGGER = Misconception(
    "a bigger time is a better time",
    "In a race, the smaller time is the faster one.",
    "Centre",
)
MIXED_UP = Misconception(
    "centre and spread tell you the same thing",
    "The mean and the median show a usual time. The range is only the gap from fastest to slowest.",
    "Spread",
)

PAIR = ("Heron", "Otter")
PLANS = ("Push", "Steady")


def exit_question(rules: CrossCountry) -> Question:
    better, worse = ranked(rules)
    return explain(
        f"A friend {'pushes' if worse == 'push' else 'climbs steadily'} for five races, beats a "
        f"{RUNNERS[better]} on total time, and says: “That proves {worse} is better.” "
        "What would you tell them?",
        f"Five races are too few: {worse} comes out ahead about {percent(misled(rules))} of "
        "the time by luck. Pool many races, or work out the exact means, before deciding.",
    )


def five_times(random: Random, rules: CrossCountry, plan: str = "push") -> list[int]:
    return rules.seconds(plan).sample(RACES_EACH, random)


@lru_cache(maxsize=8)
def good_minute(rules: CrossCountry) -> int:
    """A whole minute that a steady runner seldom beats."""
    times = rules.seconds("steady")
    deviation = sqrt(times.map(lambda time: time**2).mean() - times.mean() ** 2)
    return int(times.mean() - deviation) // MINUTE * MINUTE


def some_times(random: Random, rules: CrossCountry, count: int, low: int, high: int) -> list[int]:
    """Different times in tens, from `low` to `high` seconds over a good minute."""
    return [good_minute(rules) + over for over in random.sample(range(low, high + 1, 10), count)]


def written(times: list[int]) -> str:
    return listed(map(clock, times))


def runs_in_words(runs: dict[str, list[int]]) -> str:
    return " ".join(f"{name} runs {written(times)}." for name, times in sorted(runs.items()))
