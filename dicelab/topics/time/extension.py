"""Other ways to write a time, and reasoning about sums."""

from random import Random

from dicelab.games.cross_country.race_time import MINUTE, clock
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question
from dicelab.questions.stopwatch import (
    HUNDRED,
)
from dicelab.topics.time.questions import DECIMAL, some_time


@skill("Change a time into seconds")
def all_in_seconds(random: Random, rules: CrossCountry) -> Question:
    time = some_time(random, rules, range(10, 60, 10))
    minutes, seconds = divmod(time, MINUTE)
    return Question(
        f"A computer stores race times in seconds. How many seconds is {clock(time)}?",
        time,
        "s",
        [f"{minutes} × 60 = {time - seconds:,}", f"{time - seconds:,} + {seconds} = {time:,} s"],
        ("Change the minutes into seconds first.", f"Work out {minutes} × 60, then add the rest."),
        {HUNDRED: 100 * minutes + seconds},
        convert=True,
        exact=True,
    )


@skill("Read a decimal number of minutes")
def decimal_minutes(random: Random, rules: CrossCountry) -> Question:
    minutes = int(rules.start.seconds) // MINUTE + random.randint(-1, 2)
    tenths = random.randint(1, 5)
    time = minutes * MINUTE + tenths * MINUTE // 10
    return Question(
        f"A calculator gives a mean time of {minutes}.{tenths} minutes. "
        "Write that in minutes and seconds.",
        time,
        "time",
        [
            "A tenth of a minute is 60 ÷ 10 = 6 s.",
            f"{tenths} × 6 = {time % MINUTE} s, so the time is {clock(time)}.",
        ],
        (
            f"0.{tenths} is a fraction of a minute.",
            "How many seconds are in one tenth of a minute?",
        ),
        {DECIMAL: f"{minutes}:{tenths}0"},
        convert=True,
    )


LEVEL = Level([all_in_seconds, decimal_minutes])
