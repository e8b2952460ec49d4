"""One jump at a time, with the steps laid out."""

from itertools import accumulate, product
from random import Random

from dicelab.games.cross_country.race_time import MINUTE, clock, seconds_change
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.forms import box, fill_in
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.questions.stopwatch import ADDED, HUNDRED, NO_CARRY, TAKEN, line_around, new_time
from dicelab.topics.time.questions import (
    EXAMPLE_MINUTES,
    EXPLAIN_MINUTES,
    SAME_MINUTE,
    boosts,
    charts,
    delays,
    keeps_secrets,
    lose_and_save,
    some_time,
    steps_of,
    sum_of,
)
from dicelab.words.wording import listed


@skill("Take seconds off a time")
@keeps_secrets
def faster(random: Random, rules: CrossCountry) -> Question:
    before, row = some_time(random, rules, range(20, 60, 10)), random.choice(boosts(rules))
    text = f"Your time is {clock(before)}. {row.name}! That makes you {-row.effect} s faster."
    return new_time(before, row.effect, f"{text} What is your time now?")


@skill("Jump forward and then back", "small steps")
@keeps_secrets
def two_jumps(random: Random, rules: CrossCountry) -> Question:
    start, (lost, saved) = some_time(random, rules, range(1)), lose_and_save(random, rules)
    far, end = start + lost, start + lost - saved
    return fill_in(
        f"Work out {sum_of(start, lost, -saved)}. Draw both jumps on the line.",
        [
            f"Jump forward {lost} s. You land on {box(far, 'time')}.",
            f"Then jump back {saved} s. You land on {box(end, 'time')}.",
        ],
        steps_of(start, lost, -saved),
        (
            f"Find {clock(start)} on the line. Each small step is 10 seconds.",
            "Start the second jump from where the first one landed.",
        ),
        {ADDED: [..., far + saved], TAKEN: [start - lost, start - lost - saved]},
        line_around(start, far),
    )


@skill("Add seconds to a time", "small steps")
@keeps_secrets
def held_up(random: Random, rules: CrossCountry) -> Question:
    crossings = [
        (row, first)
        for row, first in product(delays(rules), range(10, MINUTE, 10))
        if first < row.effect < MINUTE
    ]
    row, first = random.choice(crossings)
    whole, rest = some_time(random, rules, range(1)), row.effect - first
    before, after = whole - first, whole + rest
    return fill_in(
        f"Your time is {clock(before)}. {row.name}! That makes you {row.effect} s slower. "
        "What is your time now?",
        [
            f"Jump {box(first, 's')} s to {clock(whole)}, then {box(rest, 's')} s more.",
            f"Your time is now {box(after, 'time')}.",
        ],
        [
            *steps_of(before, first),
            f"{row.effect} − {first} = {rest} s still to add",
            *steps_of(whole, rest),
        ],
        (
            f"Count on in tens from {clock(before)}. A minute has 60 seconds.",
            f"The two jumps must make {row.effect} s altogether.",
        ),
        {
            HUNDRED: [first + 100 - MINUTE, ..., ...],
            NO_CARRY: [..., ..., f"{before // MINUTE}:{MINUTE + rest}"],
            SAME_MINUTE: [..., ..., after - MINUTE],
        },
        ["jumps", [clock(before), clock(whole), ""], ["", ""]],
    )


@skill("Swap a minute for 60 seconds", "fill in a table")
@keeps_secrets
def swap_a_minute(random: Random, rules: CrossCountry) -> Question:
    saved, done = random.choice((30, 40, 50)), int(rules.start.seconds) - 3 * MINUTE
    whole = some_time(random, rules, range(1))
    past = some_time(random, rules, range(10, 30, 10))

    def swapped(time: int) -> tuple[int, int]:
        return time // MINUTE - 1, time % MINUTE + MINUTE

    def in_hundreds(time: int) -> list[object]:
        minutes, seconds = time // MINUTE - 1, time % MINUTE + 100
        return [seconds, f"{minutes}:{seconds - saved}"]

    asked = whole, past
    swaps, ends = zip(*map(in_hundreds, asked), strict=True)
    return fill_in(
        f"Take {saved} s off each time. First swap one minute for seconds. One is done for you.",
        [
            ["Time", *map(clock, (done, *asked))],
            [
                "Swap",
                "{} min {} s".format(*swapped(done)),
                *(f"{left} min {box(seconds, 's')} s" for left, seconds in map(swapped, asked)),
            ],
            [f"− {saved} s", clock(done - saved), *(box(time - saved, "time") for time in asked)],
        ],
        [
            "{} is {} minutes and {} seconds, so {}.".format(
                clock(time), *swapped(time), *steps_of(time, -saved)
            )
            for time in asked
        ],
        (
            "The minute that you swap joins any seconds that are there already.",
            f"After the swap, take {saved} from the seconds. Leave the minutes alone.",
        ),
        {
            HUNDRED: [*swaps, *ends],
            ADDED: [..., ..., whole + saved, past + saved],
            SAME_MINUTE: [..., ..., whole - saved + MINUTE, past - saved + MINUTE],
        },
    )


@skill("Keep the score for a lap", "read a chart")
@keeps_secrets
def one_lap(random: Random, rules: CrossCountry) -> Question:
    rows = [
        random.choice([row for row in chart.rows if row.effect] or chart.rows)
        for chart in charts(rules)
    ]
    start, changes = some_time(random, rules, range(1)), [row.effect for row in rows]
    _, *times = accumulate(changes, initial=start)
    _, *all_added = accumulate(map(abs, changes), initial=start)
    return fill_in(
        f"You are on {clock(start)}, and you push on the hill. "
        "Use the charts to finish the score sheet.",
        [
            ["Section", "Flat", "Hill", "Mud"],
            ["Roll", *(random.randint(row.low, row.high) for row in rows)],
            ["Change", seconds_change(changes[0]), *(f"{box(c, 's')} s" for c in changes[1:])],
            ["New time", *(box(time, "time") for time in times)],
        ],
        [
            f"The changes are {listed(map(seconds_change, changes))}.",
            *steps_of(start, *changes),
        ],
        (
            "Find each roll on its own chart. Copy the change with its sign.",
            "Each new time starts from the one before it.",
        ),
        {ADDED: [..., ..., *all_added]}
        if min(changes) < 0
        else {TAKEN: [..., ..., *(2 * start - time for time in times)]},
    )


def support_example(random: Random) -> Question:
    whole = MINUTE * random.choice(EXAMPLE_MINUTES)
    first, rest = random.choice(((10, 20), (10, 30), (20, 20)))
    start, lost, saved = whole - first, first + rest, 10
    to_whole, past_it, back = steps_of(start, first, rest, -saved)
    return Question(
        f"Find {sum_of(start, lost, -saved)}.",
        whole + rest - saved,
        "time",
        [
            f"Split {lost} s into two jumps: {first} s and {rest} s.",
            f"To the minute: {to_whole}",
            f"Add the rest: {past_it}",
            f"Now jump back: {back}",
        ],
        sketch=[
            "jumps",
            [clock(start), clock(whole), clock(whole + rest)],
            [seconds_change(first), seconds_change(rest)],
        ],
    )


def past_fifty_nine(random: Random) -> Question:
    minutes, seconds = random.choice(EXPLAIN_MINUTES), random.choice((40, 50))
    start, lost = minutes * MINUTE + seconds, random.choice((30, 40))
    total = seconds + lost
    return explain(
        f"Wren says that {sum_of(start, lost)} is {minutes}:{total}. "
        "Explain why a stopwatch would never show that.",
        f"A minute has 60 seconds. So {total} seconds make 1 minute and {total - MINUTE} seconds. "
        f"The stopwatch would show {clock(start + lost)}.",
        ["A minute has …", f"So {total} seconds make …", "The stopwatch would show …"],
    )


LEVEL = Level(
    [faster, two_jumps, held_up, swap_a_minute, one_lap],
    example=support_example,
    explain=past_fifty_nine,
)
