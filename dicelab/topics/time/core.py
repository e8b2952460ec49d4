"""Sums that cross a whole minute, forwards and back."""

from random import Random

from dicelab.games.cross_country.race_time import MINUTE, clock, plus_seconds, seconds_change
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question
from dicelab.questions.stopwatch import (
    ADDED,
    HUNDRED,
    NO_CARRY,
    gap_in_hundreds,
    line_around,
    new_time,
)
from dicelab.topics.time.questions import boosts, delays, some_time
from dicelab.words.wording import listed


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


LEVEL = Level([back_past_a_minute, chain, gap])
