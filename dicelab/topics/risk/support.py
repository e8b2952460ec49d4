"""Centre, spread and pooling, in small steps."""

from random import Random

from dicelab.chance.summary import median, spread
from dicelab.games.cross_country.pooling import RACES_EACH
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.forms import box, fill_in, pick
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.questions.stopwatch import gap_in_hundreds, line_around
from dicelab.topics.risk.plans import ranked
from dicelab.topics.risk.questions import (
    BIGGER,
    HUNDRED,
    NO_SPREAD,
    ONE_RESULT,
    PAIR,
    PLANS,
    UNSORTED,
    five_times,
    good_minute,
    runs_in_words,
    some_times,
    written,
)


@skill("Find the range of some times", "small steps")
def range_of_times(random: Random, rules: CrossCountry) -> Question:
    times = five_times(random, rules)
    low, high = min(times), max(times)
    return fill_in(
        f"A runner's times are {written(times)}. What is the range, in seconds?",
        [
            f"The fastest is {box(low, 'time')} and the slowest is {box(high, 'time')}.",
            f"The range is {box(spread(times), 's')} s.",
        ],
        [f"From {clock(low)} to {clock(high)} is {spread(times)} s."],
        ("The fastest time is the smallest.", "Count on in tens from the fastest to the slowest."),
        {HUNDRED: [..., ..., gap_in_hundreds(low, high)], BIGGER: [high, low, ...]},
        line_around(low, high),
    )


@skill("Compare times on a dot plot", "read a chart")
def faster_or_slower(random: Random, rules: CrossCountry) -> Question:
    axis = [good_minute(rules) + over for over in range(-10, 70, 10)]
    counts = random.sample([0, 1, 1, 1, 2, 2, 2, 3], len(axis))
    place = random.choice([n for n in range(2, 6) if counts[n]])
    faster, level, slower = sum(counts[:place]), counts[place], sum(counts[place + 1 :])
    rival = clock(axis[place])
    return fill_in(
        f"Each dot is one of Otter's races. Heron ran {rival}. How many of Otter's times are "
        "faster, the same and slower?",
        [f"{box(faster)} faster, {box(level)} the same and {box(slower)} slower."],
        [
            f"Count from the left: {faster} before {rival}, {level} on it and {slower} after it.",
            "So one race cannot tell us who is the better runner.",
        ],
        (f"Find {rival} on the line.", "Faster times are on the left. Count dots, not piles."),
        {BIGGER: [slower, ..., faster]},
        ["dots", "Otter's times", dict(zip(map(clock, axis), counts, strict=True))],
    )


@skill("Compare two runners' medians", "small steps")
def compare_medians(random: Random, rules: CrossCountry) -> Question:
    runs = {name: some_times(random, rules, 3, -20, 70) for name in PAIR}
    while len({median(times) for times in runs.values()}) == 1:
        runs["Otter"] = some_times(random, rules, 3, -20, 70)
    middles = {name: median(times) for name, times in runs.items()}
    faster, slower = sorted(PAIR, key=middles.__getitem__)
    return fill_in(
        f"{runs_in_words(runs)} The median is the middle time, once they are in order.",
        [
            *(f"{name}'s median is {box(middles[name], 'time')}." for name in PAIR),
            f"{pick(faster, PAIR)} has the faster median.",
        ],
        [
            *(f"{name}, in order: {written(sorted(runs[name]))}." for name in PAIR),
            f"{clock(middles[faster])} is faster than {clock(middles[slower])}, so it is {faster}.",
        ],
        ("Write each runner's times in order, fastest first.", "The smaller time is the faster."),
        {UNSORTED: [*(runs[name][1] for name in PAIR), ...], BIGGER: [..., ..., slower]},
    )


@skill("Pool the results of several pairs", "fill in a table")
def pool_the_pairs(random: Random, rules: CrossCountry) -> Question:
    """The first pair favours the worse plan, and the pool favours the better."""
    better, worse = (plan.title() for plan in ranked(rules))
    won = [random.randint(1, 2), *random.sample([random.randint(2, 4), 4, random.randint(4, 5)], 3)]
    wins = {better: won, worse: [RACES_EACH - each for each in won]}
    ahead = [better if 2 * each > RACES_EACH else worse for each in won]
    return fill_in(
        "In each pair, a pusher races a steady runner five times. Add up all their wins. "
        "Which plan is ahead?",
        [
            ["Pair", "1st", "2nd", "3rd", "4th", "All"],
            *([f"{plan} wins", *wins[plan], box(sum(wins[plan]))] for plan in PLANS),
            ["Ahead", *ahead, pick(better, PLANS)],
        ],
        [
            *(f"{plan}: {' + '.join(map(str, wins[plan]))} = {sum(wins[plan])}" for plan in PLANS),
            f"The first pair's result was luck. In all, {better.lower()} is ahead.",
        ],
        ("Add along each row.", "Compare the two totals, not just one pair."),
        {ONE_RESULT: [..., ..., worse]},
    )


@skill("Say who is more consistent", "small steps")
def more_consistent(random: Random, rules: CrossCountry) -> Question:
    steady, pusher = random.sample(PAIR, 2)
    wide = [some_times(random, rules, 1, low, low + 20)[0] for low in (-40, 10, 70)]
    runs = {steady: some_times(random, rules, 3, 10, 50), pusher: random.sample(wide, 3)}
    return fill_in(
        f"{runs_in_words(runs)} Who is more consistent?",
        [
            *(f"{name}'s range is {box(spread(runs[name]), 's')} s." for name in PAIR),
            f"{pick(steady, PAIR)} is more consistent.",
        ],
        [
            *(f"{name}'s range is {spread(runs[name])} s." for name in PAIR),
            f"The smaller range is more consistent: {steady}.",
        ],
        (
            "Consistent means nearly the same each time.",
            "Find each runner's range. Which is smaller?",
        ),
        {
            NO_SPREAD: [..., ..., pusher],
            HUNDRED: [*(gap_in_hundreds(min(runs[name]), max(runs[name])) for name in PAIR), ...],
        },
    )


def support_example(random: Random, rules: CrossCountry) -> Question:
    minute, before, after = good_minute(rules), random.randint(1, 4), random.randint(2, 5)
    low, middle, high = minute - 10 * before, minute + 10, minute + 10 * after
    return Question(
        f"Wren runs {written([high, low, middle])}. What is the range, in seconds?",
        high - low,
        "s",
        [
            f"In order: {written([low, middle, high])}.",
            "The range is the gap from the fastest to the slowest.",
            f"Jump to {clock(minute)} and on: {minute - low} + {high - minute} = {high - low} s.",
        ],
        sketch=[
            "jumps",
            [clock(time) for time in (low, minute, high)],
            [f"{minute - low} s", f"{high - minute} s"],
        ],
    )


def best_time_boast(random: Random, rules: CrossCountry) -> Question:
    best, low, high, worst = (
        clock(some_times(random, rules, 1, over, over + 10)[0]) for over in (-30, 10, 40, 80)
    )
    return explain(
        f"Otter's times go from {best} to {worst}. Heron's go from {low} to {high}. Otter says: "
        "“I have the best time, so I will beat Heron in every race.” Explain why Otter is wrong.",
        f"Otter's times are more spread out. Otter's slowest time, {worst}, is slower than all of "
        "Heron's, so Heron can win when Otter has a bad race.",
        ["Otter's slowest time is…", "Heron can win when…"],
    )


LEVEL = Level(
    [range_of_times, faster_or_slower, compare_medians, pool_the_pairs, more_consistent],
    example=support_example,
    explain=best_time_boast,
)
