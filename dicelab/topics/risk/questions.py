"""Centre, spread, and how far a few races can be trusted."""

from fractions import Fraction
from math import lcm, sqrt
from random import Random

from dicelab.chance.summary import mean, median, spread
from dicelab.games.cross_country.pooling import RACES_EACH
from dicelab.games.cross_country.race_time import MINUTE, clock
from dicelab.games.cross_country.rules import CHOICES, CrossCountry
from dicelab.questions.kinds import skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.questions.stopwatch import gap_in_hundreds, line_around
from dicelab.topics.hill import Hill, change
from dicelab.topics.risk.plans import RUNNERS, is_close, misled, mixed_race_chances, ranked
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
FAIR_SHARE = Misconception(
    "every runner is equally likely to win",
    "The wins are not shared equally. Winning needs a very fast time, and the steady runner "
    "seldom gets one.",
    "Who wins a race of six",
)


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


def good_minute(rules: CrossCountry) -> int:
    """A whole minute that a steady runner seldom beats."""
    times = rules.seconds("steady")
    deviation = sqrt(times.map(lambda time: time**2).mean() - times.mean() ** 2)
    return int(times.mean() - deviation) // MINUTE * MINUTE


def written(times: list[int]) -> str:
    return listed(map(clock, times))


@skill("Find the range of some times")
def range_of_times(random: Random, rules: CrossCountry) -> Question:
    times = five_times(random, rules)
    low, high = min(times), max(times)
    return Question(
        f"A runner's times are {written(times)}. What is the range, in seconds?",
        spread(times),
        "s",
        [f"From {clock(low)} to {clock(high)} is {spread(times)} s."],
        ("Find the fastest and the slowest.", f"Count on from {clock(low)} to {clock(high)}."),
        {HUNDRED: gap_in_hundreds(low, high)},
        sketch=line_around(low, high),
    )


@skill("Say who is more consistent")
def more_consistent(random: Random, rules: CrossCountry) -> Question:
    base = good_minute(rules)
    close = [base + 10 * n for n in random.choices(range(2, 6), k=3)]
    wide = [base + 10 * random.randint(low, low + 2) for low in (-4, 1, 7)]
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


@skill("Find the median time")
def median_time(random: Random, rules: CrossCountry) -> Question:
    times = five_times(random, rules)
    return Question(
        f"A pusher's times are {written(times)}. What is the median time?",
        median(times),
        "time",
        [f"In order: {written(sorted(times))}.", f"The middle one is {clock(median(times))}."],
        ("Put the times in order, fastest first.", "The median of five is the third."),
        {UNSORTED: times[2]},
    )


@skill("Find the mean time")
def mean_time(random: Random, rules: CrossCountry) -> Question:
    base = good_minute(rules)
    best = min(time for time in rules.seconds("steady").ways if time >= base)
    times: list[int] = []
    while not times or sum(times) % RACES_EACH:  # The mean must be a whole second.
        times = [max(time, best) for time in five_times(random, rules, "steady")]
    extra = [time - base for time in times]
    return Question(
        f"A steady runner's times are {written(times)}. What is the mean time?",
        mean(times),
        "time",
        [
            f"Seconds over {clock(base)}: {' + '.join(map(str, extra))} = {sum(extra)}",
            f"{sum(extra)} ÷ 5 = {mean(extra)} s, so the mean is {clock(mean(times))}.",
        ],
        (
            f"Write each time as seconds over {clock(base)}.",
            f"Share {sum(extra)} s between 5 races.",
        ),
        {MEDIAN: median(times)},
    )


@skill("Judge a plan after bad luck")
def one_bad_result(random: Random, rules: CrossCountry) -> Question:
    """One push that goes against the means."""
    better, worse = ranked(rules)
    row = Hill(rules).worst if better == "push" else Hill(rules).best
    total, hills = random.randint(row.low, row.high), random.choice([20, 50, 100])
    push, steady = (rules.hill(plan).effects().mean() for plan in CHOICES)
    places = 2 if rounded(push, 1) == rounded(steady, 1) else 1
    return Question(
        f"Otter pushes, rolls {total} and {change(row.effect, 'loses', 'saves')}. Otter has "
        f"{hills} more hills to climb and wants the lowest total time. Which plan is better now, "
        "push or steady?",
        better.title(),
        "choice",
        [
            f"A push still has a mean cost of {about(push, places)} s, and steady costs "
            f"{about(steady, places)} s. So {'keep' if better == 'push' else 'change'} to {better}."
        ],
        (
            "Has that roll changed the chart?",
            "Compare the mean cost of a push with a steady climb.",
        ),
        {ONE_RESULT: worse.title()},
        choices=("Push", "Steady"),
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


KINDS = {
    "support": [range_of_times, more_consistent],
    "core": [median_time, mean_time, one_bad_result],
    "extension": [pairs_misled, steady_among_pushers],
}
