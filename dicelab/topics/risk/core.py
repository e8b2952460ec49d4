"""Comparing runners, and choosing a trial to trust."""

from random import Random

from dicelab.chance.summary import mean, median
from dicelab.games.cross_country.pooling import RACES_EACH
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import CHOICES, CrossCountry
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.topics.hill import Hill, change
from dicelab.topics.risk.plans import ranked
from dicelab.topics.risk.questions import (
    MEDIAN,
    ONE_RESULT,
    UNSORTED,
    five_times,
    good_minute,
    written,
)
from dicelab.words.wording import about, rounded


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


LEVEL = Level([median_time, mean_time, one_bad_result])
