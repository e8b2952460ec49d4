"""Questions for mini-whiteboards. Each wrong answer shows one misconception."""

from dataclasses import replace
from random import Random

from dicelab.chance.chart import Row
from dicelab.games.cross_country.race_time import MINUTE, clock
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.kinds import Source, skill
from dicelab.questions.question import Mistake, Question
from dicelab.questions.stopwatch import ADDED, NO_CARRY, TAKEN, line_around, new_time
from dicelab.topics.time.questions import (
    DECIMAL,
    SAME_MINUTE,
    boosts,
    delays,
    keeps_secrets,
    lose_and_save,
    some_time,
    steps_of,
)

TENTHS_AS_SECONDS = DECIMAL._replace(thought="each tenth of a minute is one second")
ONE_OVER = DECIMAL._replace(thought="0.4 means a quarter, 0.3 means a third, and so on")
LONGEST = 40  # seconds. Going back further, a minute of 100 would give a real time.


def _past_a_minute(before: int, row: Row) -> Question:
    way, minute = ("slower", -MINUTE) if row.effect > 0 else ("faster", MINUTE)
    question = new_time(
        before,
        row.effect,
        f"Your time is {clock(before)}. {row.name}! That makes you {abs(row.effect)} s {way}. "
        "What is your time now?",
    )
    unmoved = Mistake(clock(before + row.effect + minute), SAME_MINUTE)
    return replace(question, mistakes=(*question.mistakes, unmoved))


@skill("Go on past a whole minute")
@keeps_secrets
def slower_past_a_minute(random: Random, rules: CrossCountry) -> Question:
    row = random.choice([row for row in delays(rules) if 10 < row.effect <= LONGEST])
    return _past_a_minute(some_time(random, rules, range(55, MINUTE - row.effect, -5)), row)


@skill("Go back past a whole minute")
@keeps_secrets
def faster_past_a_minute(random: Random, rules: CrossCountry) -> Question:
    row = random.choice([row for row in boosts(rules) if -row.effect <= LONGEST])
    return _past_a_minute(some_time(random, rules, range(0, -row.effect, 5)), row)


@skill("Lose time and then save some")
@keeps_secrets
def slower_then_faster(random: Random, rules: CrossCountry) -> Question:
    lost, saved = lose_and_save(random, rules)
    crossing = range(55, MINUTE - lost + saved, -5) or range(MINUTE - 1, MINUTE)
    start = some_time(random, rules, crossing)
    minutes, seconds = divmod(start, MINUTE)
    return Question(
        f"Your time is {clock(start)}. Bad luck makes you {lost} s slower. Then good luck makes "
        f"you {saved} s faster. What is your time now?",
        start + lost - saved,
        "time",
        steps_of(start, lost, -saved),
        mistakes={
            NO_CARRY: f"{minutes}:{seconds + lost - saved}",
            ADDED: start + lost + saved,
            TAKEN: start - lost - saved,
        },
        sketch=line_around(start, start + lost),
    )


@skill("Read decimal minutes")
def calculator_minutes(random: Random, rules: CrossCountry) -> Question:
    whole, tenths = some_time(random, rules, range(1)), random.randint(2, 5)
    shown, answer = f"{whole // MINUTE}.{tenths} minutes", whole + 6 * tenths
    return Question(
        f"A calculator shows {shown}. What is that in minutes and seconds?",
        answer,
        "time",
        [
            "A tenth of a minute is 6 seconds.",
            f"{tenths} × 6 = {6 * tenths} s",
            f"{shown} = {clock(answer)}",
        ],
        mistakes={
            DECIMAL: whole + 10 * tenths,
            TENTHS_AS_SECONDS: whole + tenths,
            ONE_OVER: whole + MINUTE // tenths,
        },
        sketch=line_around(answer),
    )


KINDS: list[Source] = [
    slower_past_a_minute,
    faster_past_a_minute,
    slower_then_faster,
    calculator_minutes,
]
