"""Questions for mini-whiteboards. Each wrong answer shows one misconception."""

from random import Random

from dicelab.chance.summary import modes, spread
from dicelab.games.cross_country.race_time import MINUTE, clock
from dicelab.games.cross_country.rules import CHOICES, CrossCountry
from dicelab.questions.counting import grid_with
from dicelab.questions.kinds import Source, skill
from dicelab.questions.question import Misconception, Question
from dicelab.questions.stopwatch import gap_in_hundreds
from dicelab.topics.data.quiz import COMMONEST, HALFWAY, lopsided_five
from dicelab.topics.risk.core import HEADCOUNT
from dicelab.topics.risk.plans import RUNNERS, misled, ranked
from dicelab.topics.risk.questions import (
    BIGGER,
    HUNDRED,
    ONE_RESULT,
    UNSORTED,
    good_minute,
    some_times,
    written,
)
from dicelab.words.wording import percent, rounded

FIRST_AND_LAST = Misconception(
    "the range is the gap between the first and last in the list",
    "The list is not in order. Find the fastest time and the slowest.",
    HUNDRED.step,
)
ONLY_SECONDS = Misconception(
    "only the seconds count in a gap between times",
    "The minutes differ too. Count on from the fastest time to the slowest.",
    HUNDRED.step,
)
RACES_EACH = HEADCOUNT._replace(thought="the trial with the most races each is the best")
ONE_PAIR = Misconception(
    "one pair, head to head, is the fairest test",
    "Luck often misleads one pair. It evens out only over a lot of races.",
    ONE_RESULT.step,
)
PROOF = Misconception(
    "five races prove which plan is better",
    "Five races prove very little. Luck can still put the worse plan ahead.",
    ONE_RESULT.step,
)
ALL_LUCK = Misconception(
    "it is all luck, so the plan makes no difference",
    "Luck matters, but the plan with the faster mean still comes out ahead more often.",
    BIGGER.step,
)


@skill("Find the median time")
def middle_time(random: Random, rules: CrossCountry) -> Question:
    times = [good_minute(rules) + 10 * (tens - 1) for tens in lopsided_five(random)]
    middle = sorted(times)[2]
    return Question(
        f"Otter runs {written(times)}. What is the median time?",
        middle,
        "time",
        [f"In order: {written(sorted(times))}.", f"The middle one is {clock(middle)}."],
        mistakes={
            UNSORTED: times[2],
            COMMONEST._replace(step=UNSORTED.step): modes(times)[0],
            HALFWAY._replace(step=UNSORTED.step): (min(times) + max(times)) // 2,
        },
        sketch=grid_with(),
    )


@skill("Find the range of some times")
def spread_of_times(random: Random, rules: CrossCountry) -> Question:
    bands = (-30, -10), (0, 20), (30, 50)  # The ends are in different minutes.
    low, middle, high = (some_times(random, rules, 1, *band)[0] for band in bands)
    times = random.choice([[middle, low, high], [low, high, middle], [high, low, middle]])
    return Question(
        f"Heron runs {written(times)}. What is the range, in seconds?",
        spread(times),
        "s",
        [f"From {clock(low)} to {clock(high)} is {spread(times)} s."],
        mistakes={
            HUNDRED: gap_in_hundreds(low, high),
            FIRST_AND_LAST: abs(times[0] - times[-1]),
            ONLY_SECONDS: spread([time % MINUTE for time in times]),
        },
        sketch=grid_with(),
    )


@skill("Say which trial to trust most")
def best_trial(random: Random) -> Question:
    best = random.choice([10, 12]), random.choice([5, 6])
    others = {
        HEADCOUNT: (random.choice([16, 20]), 2),
        RACES_EACH: (4, random.choice([8, 9])),
        ONE_PAIR: (2, 5),
    }
    trials = sorted([best, *others.values()])
    words = {trial: "{} pupils, {} races each".format(*trial) for trial in trials}
    return Question(
        "In each trial, half the pupils push and half climb steadily. "
        "Which trial would you trust most to find the better plan?",
        words[best],
        working=[
            "Races in all: " + ", ".join(f"{a} × {b} = {a * b}" for a, b in trials) + ".",
            f"The most races leave the least to luck: {words[best]}.",
        ],
        mistakes={why: words[trial] for why, trial in others.items()},
        choices=words.values(),
        sketch=grid_with(),
    )


@skill("Say how often five races mislead")
def how_many_misled(random: Random, rules: CrossCountry) -> Question:
    """The chance is not given: the answer is the one option that is over 0 and under half."""
    pairs, (better, worse) = random.choice([20, 40, 60, 80, 100]), ranked(rules)
    push, steady = (clock(rules.seconds(plan).mean()) for plan in CHOICES)
    answer = int(rounded(pairs * misled(rules)))
    return Question(
        f"Mean times: push {push}, steady {steady}. In {pairs} pairs, a pusher and a steady runner "
        f"race five times. About how many {RUNNERS[worse]}s get the better total?",
        answer,
        "runners",
        [
            f"{better.title()} is faster on average, but luck puts {worse} ahead "
            f"{percent(misled(rules))} of the time.",
            f"Out of {pairs} pairs, that is about {answer}.",
        ],
        mistakes={PROOF: 0, ALL_LUCK: pairs // 2, BIGGER: pairs - answer},
        sketch=grid_with(),
    )


KINDS: list[Source] = [middle_time, spread_of_times, best_trial, how_many_misled]
