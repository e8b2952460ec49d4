"""Sums that cross a whole minute, forwards and back."""

from collections.abc import Sequence
from random import Random

from dicelab.games.cross_country.race_time import (
    MINUTE,
    clock,
    seconds_change,
)
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.forms import box, by_letter, fill_in, put_in_order, shuffled
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.questions.stopwatch import (
    ADDED,
    HUNDRED,
    NO_CARRY,
    gap_in_hundreds,
    line_around,
    new_time,
)
from dicelab.topics.time.questions import (
    EXAMPLE_MINUTES,
    EXPLAIN_MINUTES,
    SAME_MINUTE,
    boosts,
    delays,
    keeps_secrets,
    lose_and_save,
    some_time,
    steps_of,
    sum_of,
)
from dicelab.words.wording import listed


@skill("Go back past a whole minute")
@keeps_secrets
def back_past_a_minute(random: Random, rules: CrossCountry) -> Question:
    row = random.choice(boosts(rules))
    before = some_time(random, rules, range(0, -row.effect, 10))
    text = f"Your time is {clock(before)}. {row.name}: {seconds_change(row.effect)}."
    return new_time(before, row.effect, f"{text} What is your time now?")


@skill("Follow several changes to a time")
@keeps_secrets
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
        steps_of(start, *changes),
        ("Take one event at a time.", f"After the first event you are on {clock(times[1])}."),
        mistakes,
        sketch=line_around(*times),
    )


@skill("Find the gap between two times")
@keeps_secrets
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


@skill("Put finishing times in order", "put in order")
@keeps_secrets
def finishing_order(random: Random, rules: CrossCountry) -> Question:
    """Every sum crosses the same whole minute, so the times on the cards are no guide."""
    whole = some_time(random, rules, range(1))
    ends = sorted([*random.sample((-30, -20, -10), 2), *random.sample((0, 10, 20), 2)])
    sums = []
    for end in ends:
        start = whole + random.choice((0, 10, 20) if end < 0 else (-30, -20, -10))
        sums.append((start, whole + end - start))
    right = [sum_of(*each) for each in sums]
    shown = shuffled(random, right)
    all_added = sorted(sums, key=lambda each: each[0] + abs(each[1]))
    # With no carry or swap, each time keeps the minutes that it began with.
    unmoved = sorted(sums, key=lambda each: (each[0] // MINUTE, sum(each) % MINUTE))
    return put_in_order(
        "Each card gives a runner's finishing time. Put them in order, fastest first.",
        shown,
        right,
        [
            *(line for each in sums for line in steps_of(*each)),
            f"Lowest time first: {by_letter(shown, right)}.",
        ],
        ("Work out each time before you compare them.", "The fastest runner has the lowest time."),
        {
            SAME_MINUTE: [sum_of(*each) for each in unmoved],
            ADDED: [sum_of(*each) for each in all_added],
        },
    )


@skill("Add and take away in one sum")
@keeps_secrets
def three_sums(random: Random, rules: CrossCountry) -> Question:
    """The same two numbers each time: inside a minute, on past one, and then back past one."""
    whole, (more, less) = some_time(random, rules, range(1)), lose_and_save(random, rules)
    seconds, net = (
        random.choice([n for n in (30, 40, 50) if n + more > MINUTE] or [50]),
        more - less,
    )
    sums = [(whole, more, -less), (whole + seconds, more, -less), (whole, -more, less)]
    minutes = whole // MINUTE
    mistakes: dict[Misconception, Sequence[object]] = {
        ADDED: [start + more + less for start, *_ in sums],
        HUNDRED: [..., ..., f"{minutes - 1}:{100 - net}"],
        SAME_MINUTE: [..., ..., whole - net + MINUTE],
    }
    if seconds + net >= MINUTE:
        mistakes[NO_CARRY] = [..., f"{minutes}:{seconds + net}", ...]
    return fill_in(
        "Work out each time.",
        [f"{sum_of(*each)} = {box(sum(each), 'time')}" for each in sums],
        [", then ".join(steps_of(*each)) for each in sums],
        (
            "Work from left to right, one jump at a time.",
            "If a jump goes past a whole minute, stop there on the way.",
        ),
        mistakes,
    )


def core_example(random: Random) -> Question:
    whole = MINUTE * random.choice(EXAMPLE_MINUTES)
    lost, rest = random.choice(((10, 20), (10, 30), (20, 10), (20, 30)))
    saved = lost + rest
    forward, to_whole, past_it = steps_of(whole, lost, -lost, -rest)
    return Question(
        f"Find {sum_of(whole, lost, -saved)}.",
        whole - rest,
        "time",
        [
            f"Add first: {forward}",
            f"Split {saved} s into two jumps: {lost} s and {rest} s.",
            f"Back to the minute: {to_whole}",
            f"Back from 60 s: {past_it}",
        ],
        sketch=[
            "jumps",
            [clock(whole - rest), clock(whole), clock(whole + lost)],
            [seconds_change(-rest), seconds_change(-lost)],
        ],
    )


def either_order(random: Random) -> Question:
    start = MINUTE * random.choice(EXPLAIN_MINUTES)
    lost, saved = random.choice((30, 40)), random.choice((10, 20))
    otter, heron = steps_of(start, lost, -saved), steps_of(start, -saved, lost)
    return explain(
        f"Otter and Heron are both on {clock(start)}. Otter loses {lost} s, then saves {saved} s. "
        f"Heron saves {saved} s, then loses {lost} s. Heron says, “I saved time first, so I am "
        "ahead.” Is Heron right? Explain.",
        f"No, they are level. Otter: {', then '.join(otter)}. Heron: {', then '.join(heron)}. "
        f"In either order, the two changes add {lost - saved} s.",
    )


LEVEL = Level(
    [back_past_a_minute, chain, gap, finishing_order, three_sums],
    example=core_example,
    explain=either_order,
)
