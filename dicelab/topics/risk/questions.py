"""Centre, spread, and how far a few races can be trusted."""

from fractions import Fraction
from random import Random

from dicelab.chance.summary import mean, median, spread
from dicelab.games.cross_country.pooling import RACES_EACH, mixed_race_chances, pooled_chances
from dicelab.games.cross_country.race_time import MINUTE, clock
from dicelab.games.cross_country.rules import PUSH, CrossCountry
from dicelab.questions.question import Misconception, Question, explain
from dicelab.questions.stopwatch import gap_in_hundreds
from dicelab.topics.hill import PENALTY, STEADY_COST, mean_push
from dicelab.words.wording import about, listed, number, percent, rounded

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
PROOF = Misconception(
    "five races prove which plan is better",
    "Five races prove very little. The worse plan still comes out ahead quite often.",
    "Five races are not enough",
)
OTHER_PAIRS = Misconception(
    "the question was about the other pairs",
    "Those are the other pairs. Count the ones where steady comes out ahead.",
    "Five races are not enough",
)
FAIR_SHARE = Misconception(
    "every runner is equally likely to win",
    "The wins are not shared equally. Winning needs a very fast time, and the steady runner "
    "seldom gets one.",
    "Who wins a race of six",
)

RULES = CrossCountry()
START = int(RULES.start.seconds)


def exit_question() -> Question:
    return explain(
        "A friend climbs steadily for five races, beats a pusher on total time, and says: “That "
        "proves steady is better.” What would you tell them?",
        f"Five races are too few: steady comes out ahead about {percent(pooled_chances(2)[2])} of "
        "the time by luck. Pool many races, or work out the exact means, before deciding.",
    )


def five_times(random: Random, plan: str = "push") -> list[int]:
    return RULES.seconds(plan).sample(RACES_EACH, random)


def written(times: list[int]) -> str:
    return listed(map(clock, times))


def range_of_times(random: Random) -> Question:
    times = five_times(random)
    low, high = min(times), max(times)
    return Question(
        f"A runner's times are {written(times)}. What is the range, in seconds?",
        spread(times),
        "s",
        [f"From {clock(low)} to {clock(high)} is {spread(times)} s."],
        ("Find the fastest and the slowest.", f"Count on from {clock(low)} to {clock(high)}."),
        {HUNDRED: gap_in_hundreds(low, high)},
        sketch=["time-line", low // MINUTE * MINUTE, (high // MINUTE + 1) * MINUTE],
    )


def more_consistent(random: Random) -> Question:
    close = [START + 10 * n for n in random.choices(range(2, 6), k=3)]
    wide = [START + 10 * random.randint(low, low + 2) for low in (-4, 1, 7)]
    random.shuffle(wide)
    steady, pusher = random.sample(["Otter", "Heron"], 2)
    runs = sorted([(steady, close), (pusher, wide)])
    return Question(
        " ".join(f"{name} runs {written(times)}." for name, times in runs)
        + " Who is more consistent?",
        steady,
        "choice",
        [
            *(f"{name}'s range is {spread(times)} s." for name, times in runs),
            f"The smaller range is more consistent: {steady}.",
        ],
        (
            "Consistent means nearly the same each time.",
            "Find each runner's range. Which is smaller?",
        ),
        {NO_SPREAD: pusher},
        choices=("Heron", "Otter"),
    )


def median_time(random: Random) -> Question:
    times = five_times(random)
    return Question(
        f"A pusher's times are {written(times)}. What is the median time?",
        median(times),
        "time",
        [f"In order: {written(sorted(times))}.", f"The middle one is {clock(median(times))}."],
        ("Put the times in order, fastest first.", "The median of five is the third."),
        {UNSORTED: times[2]},
    )


def mean_time(random: Random) -> Question:
    times = [max(time, START) for time in five_times(random, "steady")]
    extra = [time - START for time in times]
    return Question(
        f"A steady runner's times are {written(times)}. What is the mean time?",
        mean(times),
        "time",
        [
            f"Seconds over {clock(START)}: {' + '.join(map(str, extra))} = {sum(extra)}",
            f"{sum(extra)} ÷ 5 = {mean(extra)} s, so the mean is {clock(mean(times))}.",
        ],
        (
            f"Write each time as seconds over {clock(START)}.",
            f"Share {sum(extra)} s between 5 races.",
        ),
        {MEDIAN: median(times)},
    )


def one_bad_result(random: Random) -> Question:
    total, hills = random.randint(PUSH.rows[0].low, PUSH.rows[0].high), random.choice([20, 50, 100])
    return Question(
        f"Otter pushes, rolls {total} and loses {PENALTY} s. Otter has {hills} more hills to climb "
        "and wants the lowest total time. Which plan is better now, push or steady?",
        "Push",
        "choice",
        [
            f"A push still has a mean cost of {about(mean_push())} s, "
            f"and steady costs {STEADY_COST} s. So keep to push."
        ],
        (
            "Has that roll changed the chart?",
            "Compare the mean cost of a push with a steady climb.",
        ),
        {ONE_RESULT: "Steady"},
        choices=("Push", "Steady"),
    )


def pairs_misled(random: Random) -> Question:
    pairs, chance = random.randrange(12, 64, 4), rounded(pooled_chances(2)[2], 2)
    return Question(
        f"Over five races, a steady runner beats a pusher on total time about {percent(chance)} of "
        f"the time. {pairs} pairs try it. In how many would you expect steady to look better?",
        pairs * chance,
        "pairs",
        [f"{percent(chance)} of {pairs} is {number(pairs * chance)}."],
        ("Write the percentage as a fraction.", f"Find {chance} of {pairs}."),
        {PROOF: 0, OTHER_PAIRS: pairs * (1 - chance)},
    )


def steady_among_pushers(random: Random) -> Question:
    races = random.randrange(1250, 10001, 1250)
    chance = rounded(mixed_race_chances(1)[0], 3)
    each = (1 - chance) / 5
    return Question(
        f"One steady runner races five pushers, and has a {percent(chance, 1)} chance of winning. "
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
        {FAIR_SHARE: round(Fraction(races, 6))},
    )


KINDS = {
    "support": [range_of_times, more_consistent],
    "core": [median_time, mean_time, one_bad_result],
    "extension": [pairs_misled, steady_among_pushers],
}
