"""Centre, spread and pooling, in small steps."""

from random import Random

from dicelab.chance.summary import spread
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.questions.stopwatch import gap_in_hundreds, line_around
from dicelab.topics.risk.questions import HUNDRED, NO_SPREAD, five_times, good_minute, written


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


LEVEL = Level([range_of_times, more_consistent])
