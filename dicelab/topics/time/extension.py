"""Other ways to write a time, and reasoning about sums."""

from itertools import pairwise
from random import Random
from typing import NamedTuple

from dicelab.games.cross_country.race_time import MINUTE, clock
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.forms import ALWAYS, NEVER, SOMETIMES, box, fill_in, how_often, pick
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.questions.stopwatch import ADDED, HUNDRED, TAKEN, gap_in_hundreds
from dicelab.topics.time.questions import (
    DECIMAL,
    EXAMPLE_MINUTES,
    EXPLAIN_MINUTES,
    FORWARDS,
    ONE_CASE,
    SAME_MINUTE,
    keeps_secrets,
    some_time,
    steps_of,
    sum_of,
)

CAST = ("Otter", "Heron", "Wren")
LINES = ("A", "B", "C")


@skill("Change a time into seconds")
@keeps_secrets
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


@skill("Find the mistake in a time sum", "spot the mistake")
def check_the_sum(random: Random, rules: CrossCountry) -> Question:
    """Every line crosses a whole minute, and those after the slip follow on from it."""
    whole, name = some_time(random, rules, range(1)), random.choice(CAST)
    under, over = random.sample((5, 15, 25), 2), random.sample((5, 15, 25), 2)
    start, *stops = whole - under[0], whole + over[0], whole - under[1], whole + over[1]
    changes = [after - before for before, after in pairwise([start, *stops])]
    wrong = random.randrange(len(LINES))
    change = changes[wrong]
    why, out_by = random.choice(
        [
            (SAME_MINUTE, MINUTE if change < 0 else -MINUTE),
            (ADDED if change < 0 else TAKEN, -2 * change),
        ]
    )
    theirs = [start, *(stop + out_by * (n >= wrong) for n, stop in enumerate(stops))]
    line = LINES[wrong]
    return fill_in(
        f"{name} works out {sum_of(start, *changes)}. Find the mistake, and put it right.",
        [
            *(
                f"{letter}: {sum_of(theirs[n], changes[n])} = {clock(theirs[n + 1])}"
                for n, letter in enumerate(LINES)
            ),
            f"Line {pick(line, LINES)} is wrong. The final time is {box(stops[-1], 'time')}.",
        ],
        [f"Line {line} should end in {clock(stops[wrong])}.", *steps_of(start, *changes)],
        (
            "Work out each line yourself. Check the minutes as well as the seconds.",
            "When you have mended the wrong line, carry on from your own time.",
        ),
        {why: [LINES[wrong - 1], theirs[-1]]},
    )


@skill("Find a missing time or change", "work backwards")
def missing_numbers(random: Random, rules: CrossCountry) -> Question:
    lost, saved = random.choice((35, 45, 55)), random.choice((10, 20))
    end = some_time(random, rules, range(0, 15, 5))
    start = end + saved - lost
    before = some_time(random, rules, range(35, MINUTE, 10))
    gap, back = random.choice((40, 50)), random.choice((15, 25, 35))
    peak = before + gap
    return fill_in(
        "Work backwards to find what is missing from each sum.",
        [
            f"{box(start, 'time')} + {lost} s − {saved} s = {clock(end)}",
            f"{clock(before)} + {box(gap, 's')} s − {back} s = {clock(peak - back)}",
        ],
        [
            f"Undo each change: {', then '.join(steps_of(end, saved, -lost))}.",
            f"Undo the last change: {steps_of(peak - back, back)[0]}. "
            f"From {clock(before)} to {clock(peak)} is {gap} s.",
        ],
        (
            "Start from the time after the equals sign, and undo the last change first.",
            "Adding undoes taking away. Check each answer by working forwards.",
        ),
        {
            FORWARDS: [end + lost - saved, ...],
            SAME_MINUTE: [start + MINUTE, ...],
            HUNDRED: [..., gap_in_hundreds(before, peak)],
        },
    )


class Claim(NamedTuple):
    words: str
    answer: str
    reason: str
    mistakes: dict[Misconception, str]


def claims(more: int, less: int) -> list[Claim]:
    """`more` is over half a minute, and `less` is under."""
    whole, rest = 20 * MINUTE, MINUTE - more
    late = whole + MINUTE - 10

    def both(*sums: tuple[int, int]) -> str:
        return ", but ".join(steps_of(*each)[0] for each in sums) + "."

    return [
        Claim(
            f"Adding {more} s is the same as adding a minute and taking away {rest} s.",
            ALWAYS,
            f"A minute has 60 seconds, and 60 − {rest} = {more}.",
            {HUNDRED: NEVER},
        ),
        Claim(
            f"Adding {more} s and then {rest} s leaves the number after the colon the same.",
            ALWAYS,
            f"{more} + {rest} = 60 s, which is exactly one minute.",
            {HUNDRED: NEVER},
        ),
        Claim(
            f"Adding {more} s twice changes the number of minutes.",
            ALWAYS,
            f"{more} + {more} = {2 * more} s, so you must pass a whole minute.",
            {HUNDRED: SOMETIMES, SAME_MINUTE: NEVER},
        ),
        Claim(
            f"Adding {less} s leaves the number of minutes the same.",
            SOMETIMES,
            both((whole, less), (late, less)),
            {SAME_MINUTE: ALWAYS},
        ),
        Claim(
            f"Taking away {less} s makes the number after the colon smaller.",
            SOMETIMES,
            both((late, -less), (whole, -less)),
            {ONE_CASE: ALWAYS},
        ),
        Claim(
            f"Adding {more} s and then taking away {less} s changes the number of minutes.",
            SOMETIMES,
            f"{sum_of(late, more, -less)} = {clock(late + more - less)}, "
            f"but {sum_of(whole, more, -less)} = {clock(whole + more - less)}.",
            {SAME_MINUTE: NEVER, ONE_CASE: ALWAYS},
        ),
        Claim(
            f"Adding {100 + less} s is the same as adding a minute and then {less} s.",
            NEVER,
            f"A minute has 60 seconds, and 60 + {less} = {MINUTE + less}.",
            {HUNDRED: ALWAYS},
        ),
        Claim(
            f"Taking away {more} s twice leaves the number of minutes the same.",
            NEVER,
            f"{more} + {more} = {2 * more} s, so you must go back past a whole minute.",
            {HUNDRED: SOMETIMES, SAME_MINUTE: ALWAYS},
        ),
        Claim(
            f"Losing {more} s and then saving {less} s is the same as losing {more + less} s.",
            NEVER,
            f"Saved seconds are taken away, so you lose {more} − {less} = {more - less} s.",
            {ADDED: ALWAYS},
        ),
    ]


@skill("Test a claim about times", "always, sometimes, never")
def judge_a_claim(random: Random) -> Question:
    claim = random.choice(claims(random.choice((35, 40, 45)), random.choice((15, 20, 25))))
    return how_often(
        claim.words,
        claim.answer,
        [claim.reason, f"So it is {claim.answer.lower()} true."],
        (
            "Try it on a whole minute. Then try a time just before a whole minute.",
            "Can you find a time that makes it true? Can you find one that makes it false?",
        ),
        claim.mistakes,
    )


def extension_example(random: Random) -> Question:
    whole = MINUTE * random.choice(EXAMPLE_MINUTES)
    first, rest = random.choice(((5, 12), (8, 15), (12, 6), (15, 8)))
    start, net, saved = whole - first, first + rest, random.choice((25, 35))
    return Question(
        f"Find {sum_of(start, net + saved, -saved)}.",
        whole + rest,
        "time",
        [
            f"Put the two changes together: {net + saved} − {saved} = {net} s to add.",
            f"The next whole minute uses {first} s of that, which leaves {rest} s.",
            ", then ".join(steps_of(start, first, rest)),
        ],
    )


def on_a_calculator(random: Random) -> Question:
    whole = MINUTE * random.choice(EXPLAIN_MINUTES)
    early, late = whole - random.choice((15, 25)), whole + random.choice((10, 20))
    typed = " − ".join(clock(time).replace(":", ".") for time in (late, early))
    wrong = gap_in_hundreds(early, late)
    return explain(
        f"To find the gap between {clock(early)} and {clock(late)}, Otter types {typed} into a "
        f"calculator. It shows 0.{wrong}, so Otter says {wrong} s. Explain what went wrong. "
        "When would this method work?",
        f"The calculator swaps a whole one for 100 hundredths, but a minute has only 60 seconds. "
        f"From {clock(early)} to {clock(late)} is {late - early} s. "
        "The method works when both times have the same minutes, as nothing is swapped.",
    )


LEVEL = Level(
    [all_in_seconds, decimal_minutes, check_the_sum, missing_numbers, judge_a_claim],
    example=extension_example,
    explain=on_a_calculator,
)
