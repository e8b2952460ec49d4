"""Adding and taking away minutes and seconds."""

from collections.abc import Callable
from functools import wraps
from itertools import accumulate, product
from random import Random

from dicelab.chance.chart import Chart, Row
from dicelab.games.cross_country.race_time import MINUTE, clock, plus_seconds
from dicelab.games.cross_country.rules import FLAT, CrossCountry
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.time.story import FAST

DECIMAL = Misconception(
    "the digits after a decimal point are seconds",
    "The digit after the point counts tenths of a minute. Each tenth is 6 seconds.",
    "Decimals are not seconds",
)
SAME_MINUTE = Misconception(
    "the minutes never change when seconds are added or taken away",
    "When a jump goes past a whole minute, forwards or back, the minutes change too.",
    "Stop at the whole minute",
)
FORWARDS = Misconception(
    "a change is undone by doing it again",
    "To go back to an earlier time, do the opposite of each change. Then check it forwards.",
    "Faster means less",
)
ONE_CASE = Misconception(
    "one example shows that a claim is always true",
    "That works for some times. Try others, on both sides of a whole minute.",
    "Stop at the whole minute",
)

# No race starts near these, so their sums never answer another question on the sheet.
EXAMPLE_MINUTES, EXPLAIN_MINUTES = range(21, 25), range(37, 41)
EXIT_MINUTES, EXIT_SAVED = 3, 10

Maker = Callable[[Random, CrossCountry], Question]


def charts(rules: CrossCountry) -> list[Chart]:
    return [FLAT, rules.push, rules.mud]


def delays(rules: CrossCountry) -> list[Row]:
    return [row for chart in charts(rules) for row in chart.rows if row.effect > 0]


def boosts(rules: CrossCountry) -> list[Row]:
    return [row for chart in charts(rules) for row in chart.rows if row.effect < 0]


def exit_question(rules: CrossCountry) -> Question:
    whole = int(rules.start.seconds) + EXIT_MINUTES * MINUTE
    minutes = whole // MINUTE - 1
    return explain(
        f"A friend says that {clock(whole)} − {EXIT_SAVED} s is {minutes}:90. "
        "Explain what went wrong, and put it right.",
        f"They used 100 seconds in a minute, but a minute has 60. {clock(whole)} is {minutes} "
        f"minutes and 60 seconds, so {EXIT_SAVED} seconds less is {clock(whole - EXIT_SAVED)}.",
    )


def some_time(random: Random, rules: CrossCountry, seconds: range) -> int:
    return int(rules.start.seconds) + MINUTE * random.randint(-1, 2) + random.choice(seconds)


def lose_and_save(random: Random, rules: CrossCountry) -> tuple[int, int]:
    """Seconds lost and fewer seconds saved, both from the charts and under a minute."""
    pairs = {(lost.effect, -saved.effect) for lost, saved in product(delays(rules), boosts(rules))}
    return random.choice(sorted((lost, saved) for lost, saved in pairs if saved < lost < MINUTE))


def sum_of(start: int, *changes: int) -> str:
    """A sum to work out: "30:00 + 40 s − 10 s"."""
    return " ".join([clock(start), *map(plus_seconds, changes)])


def steps_of(start: int, *changes: int) -> list[str]:
    """A line of working for each change."""
    befores = accumulate(changes[:-1], initial=start)
    return [
        f"{sum_of(before, change)} = {clock(before + change)}"
        for before, change in zip(befores, changes, strict=True)
    ]


def keeps_secrets(maker: Maker) -> Maker:
    """Draws again if a question meets the answer to the prediction or to the exit question."""

    @wraps(maker)
    def kept(random: Random, rules: CrossCountry) -> Question:
        start = int(rules.start.seconds)
        secrets = clock(start - FAST), clock(start + EXIT_MINUTES * MINUTE - EXIT_SAVED)
        while True:
            question = maker(random, rules)
            words = " ".join([question.wording, *question.working])
            if not any(secret in words for secret in secrets):
                return question

    return kept
