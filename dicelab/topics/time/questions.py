"""Adding and taking away minutes and seconds."""

from random import Random

from dicelab.chance.chart import Chart, Row
from dicelab.games.cross_country.race_time import MINUTE, clock
from dicelab.games.cross_country.rules import FLAT, CrossCountry
from dicelab.questions.question import Misconception, Question, explain

DECIMAL = Misconception(
    "the digits after a decimal point are seconds",
    "The digit after the point counts tenths of a minute. Each tenth is 6 seconds.",
    "Decimals are not seconds",
)


def charts(rules: CrossCountry) -> list[Chart]:
    return [FLAT, rules.push, rules.mud]


def delays(rules: CrossCountry) -> list[Row]:
    return [row for chart in charts(rules) for row in chart.rows if row.effect > 0]


def boosts(rules: CrossCountry) -> list[Row]:
    return [row for chart in charts(rules) for row in chart.rows if row.effect < 0]


def exit_question(rules: CrossCountry) -> Question:
    whole = int(rules.start.seconds) + 3 * MINUTE
    minutes = whole // MINUTE - 1
    return explain(
        f"A friend says that {clock(whole)} − 10 s is {minutes}:90. Explain what went wrong, and "
        "put it right.",
        f"They used 100 seconds in a minute, but a minute has 60. {clock(whole)} is {minutes} "
        f"minutes and 60 seconds, so 10 seconds less is {clock(whole - 10)}.",
    )


def some_time(random: Random, rules: CrossCountry, seconds: range) -> int:
    return int(rules.start.seconds) + MINUTE * random.randint(-1, 2) + random.choice(seconds)
