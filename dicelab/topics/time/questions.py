"""Adding and taking away minutes and seconds."""

from random import Random

from dicelab.chance.chart import Chart, Row
from dicelab.games.cross_country.race_time import MINUTE, clock, plus_seconds, seconds_change
from dicelab.games.cross_country.rules import FLAT, CrossCountry
from dicelab.questions.kinds import skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.questions.stopwatch import (
    ADDED,
    HUNDRED,
    NO_CARRY,
    gap_in_hundreds,
    line_around,
    new_time,
)
from dicelab.words.wording import listed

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


@skill("Add seconds to a time")
def held_up(random: Random, rules: CrossCountry) -> Question:
    before, row = some_time(random, rules, range(30, 60, 10)), random.choice(delays(rules))
    text = f"Your time is {clock(before)}. {row.name}! That makes you {row.effect} s slower."
    return new_time(before, row.effect, f"{text} What is your time now?")


@skill("Take seconds off a time")
def faster(random: Random, rules: CrossCountry) -> Question:
    before, row = some_time(random, rules, range(20, 60, 10)), random.choice(boosts(rules))
    text = f"Your time is {clock(before)}. {row.name}! That makes you {-row.effect} s faster."
    return new_time(before, row.effect, f"{text} What is your time now?")


@skill("Go back past a whole minute")
def back_past_a_minute(random: Random, rules: CrossCountry) -> Question:
    row = random.choice(boosts(rules))
    before = some_time(random, rules, range(0, -row.effect, 10))
    text = f"Your time is {clock(before)}. {row.name}: {seconds_change(row.effect)}."
    return new_time(before, row.effect, f"{text} What is your time now?")


@skill("Follow several changes to a time")
def chain(random: Random, rules: CrossCountry) -> Question:
    rows = [*random.sample(delays(rules), 2), random.choice(boosts(rules))]
    random.shuffle(rows)
    start, changes = int(rules.start.seconds), [row.effect for row in rows]
    times = [start + sum(changes[:n]) for n in range(4)]
    events = listed(f"{row.name.lower()} ({seconds_change(row.effect)})" for row in rows)
    mistakes: dict[Misconception, int | str] = {ADDED: start + sum(map(abs, changes))}
    if sum(changes) >= MINUTE:
        mistakes[NO_CARRY] = f"{start // MINUTE}:{sum(changes)}"
    return Question(
        f"You start on {clock(start)}. Then come {events}. What is your time now?",
        times[-1],
        "time",
        [f"{clock(times[n])} {plus_seconds(changes[n])} = {clock(times[n + 1])}" for n in range(3)],
        ("Take one event at a time.", f"After the first event you are on {clock(times[1])}."),
        mistakes,
        sketch=line_around(*times),
    )


@skill("Find the gap between two times")
def gap(random: Random, rules: CrossCountry) -> Question:
    whole = int(rules.start.seconds) + MINUTE * random.randint(0, 2)
    under, over = random.randrange(10, 60, 10), random.randrange(10, 50, 10)
    first, second = clock(whole - under), clock(whole + over)
    return Question(
        f"Otter finishes in {first} and Heron in {second}. How many seconds faster is Otter?",
        under + over,
        "s",
        [
            f"{first} to {clock(whole)} is {under} s, and {clock(whole)} to {second} is {over} s.",
            f"{under} + {over} = {under + over} s",
        ],
        ("Count on from the faster time.", f"First count up to {clock(whole)}, then carry on."),
        {HUNDRED: gap_in_hundreds(whole - under, whole + over)},
        sketch=line_around(whole - under, whole + over),
    )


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


KINDS = {
    "support": [held_up, faster],
    "core": [back_past_a_minute, chain, gap],
    "extension": [all_in_seconds, decimal_minutes],
}
