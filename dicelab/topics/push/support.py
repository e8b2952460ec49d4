"""The mean cost of a push, in small steps."""

from dataclasses import replace
from fractions import Fraction
from itertools import product
from random import Random

from dicelab.chance.distribution import ways_to_roll
from dicelab.games.cross_country.race_time import seconds_change
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import counting, how_many_ways
from dicelab.questions.forms import (
    box,
    fill_in,
    pick,
)
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.topics.hill import Hill, change, total
from dicelab.topics.push.questions import (
    ALL,
    FEW_SHARE,
    PAIRS,
    SAVED_ADDED,
    TOTALS,
    UNSHARED,
    all_added,
    gamble,
    lesson_hill,
    mean_of_push,
    places_for,
    rounding,
    sharing_out,
    tidy_gambles,
    total_of_pushes,
    with_fraction,
)
from dicelab.words.slip import quote
from dicelab.words.wording import listed, number, signed

ROLLS = [dark + white for dark, white in product(range(1, 7), repeat=2)]
STARTED = ROLLS[:12]  # the top two rows of the grid
PUSH, STEADY = PLANS = ("Push", "Steady")
# None has the usual hill's counts, which a later question asks for.
BAD_TOTALS = [(2, high) for high in (3, 4, 6, 7, 8)] + [(low, 12) for low in range(7, 12)]


def started_grid(cells: list[str], low: int, high: int) -> list[object]:
    """The top rows of the grid, with the totals from `low` to `high` shaded."""
    shaded = [place for place, roll in enumerate(STARTED) if low <= roll <= high]
    return ["part-grid", cells + [""] * (ALL - len(cells)), shaded]


@skill("Count the rolls that go wrong", "finish a chart")
def count_the_ways(random: Random) -> Question:
    low, high = random.choice(BAD_TOTALS)
    bad, plain = ways_to_roll(2, low, high), how_many_ways("", low, high, TOTALS, PAIRS)
    return fill_in(
        f"A new hill has its own chart: totals from {low} to {high} leave you out of breath. "
        "The rest are strong climbs. Finish the grid of totals, and shade the bad rolls.",
        [
            f"Out of breath: {box(bad, 'ways')} rolls",
            f"Strong climb: {box(ALL - bad, 'ways')} rolls",
        ],
        [counting(low, high), f"The rest: {ALL} − {bad} = {ALL - bad}"],
        (plain.hints[0], f"Count the shaded boxes. Take that away from {ALL} to find the rest."),
        {why: [wrong, ALL - int(wrong)] for wrong, why in plain.mistakes},
        started_grid(list(map(str, STARTED)), low, high),
    )


@skill("Add up seconds lost and saved")
def add_up_pushes(random: Random, rules: CrossCountry) -> Question:
    hill, bad, good = Hill(rules), random.randint(2, 5), random.randint(2, 7)
    text = hill.words(
        f"On the usual hill, you are out of breath {bad} times and climb strongly {good} times.",
        f"On our hill, you get {hill.mishap} {bad} times and {quote(hill.best.name)} {good} times.",
    )
    terms = [(bad, hill.penalty), (good, hill.best.effect)]
    return total_of_pushes(terms, f"{text} How many seconds do you lose overall?")


@skill("Find a mean from a dot plot", "read a chart")
def mean_from_dots(random: Random) -> Question:
    penalty, bad, good = random.choice(
        [
            (penalty, bad, good)
            for penalty, bad, good in product((20, 30, 50, 60), range(1, 5), range(2, 5))
            if (cost := bad * penalty - good * 10) > 0 and cost % (bad + good) == 0
        ]
    )
    terms, pushes = [(bad, penalty), (good, -10)], bad + good
    lost, saved, cost = bad * penalty, good * 10, total(terms)
    dots = {signed(each): 0 for each in range(-10, 70, 10)} | {
        signed(penalty): bad,
        signed(-10): good,
    }
    return fill_in(
        "Wren pushes on a hill that has its own chart. Each dot shows one push. Find the mean.",
        [
            f"{box(lost, 's')} s lost − {box(saved, 's')} s saved = {box(cost, 's')} s overall",
            f"Share it between {box(pushes)} pushes: the mean is {box(cost // pushes, 's')} s.",
        ],
        [
            f"Lost: {bad} × {penalty} = {lost} s. Saved: {good} × 10 = {saved} s.",
            f"{lost} − {saved} = {cost} s, in {pushes} pushes.",
            f"{cost} ÷ {pushes} = {cost // pushes} s",
        ],
        (
            "A dot above a + number is time lost. A dot above a − number is time saved.",
            "Take the seconds saved from the seconds lost. Divide by the number of dots.",
        ),
        {
            SAVED_ADDED: [..., ..., lost + saved, ..., Fraction(lost + saved, pushes)],
            FEW_SHARE: [..., ..., ..., bad, Fraction(cost, bad)],
            UNSHARED: [..., ..., ..., ..., cost],
        },
        ["dots", "Seconds for one push", dots],
    )


@skill("Build up the mean of the usual push", "small steps", for_all=True)
def usual_push_in_steps(_: Random, rules: CrossCountry) -> Question:
    hill = Hill(rules)
    terms, worst = hill.terms(), hill.worst
    cost, same = total(terms), [...] * len(terms)
    by_totals = [(row.high - row.low + 1, row.effect) for row in hill.rows]
    chart = listed(f"{row.rolls} is {seconds_change(row.effect)}" for row in hill.push.rows)
    return fill_in(
        f"On {lesson_hill(hill)}, a total of {chart}. "
        f"Finish the grid to show {ALL} typical pushes.{rounding(hill.mean)}",
        [
            *(f"{box(count)} pushes {change(seconds)} each." for count, seconds in terms),
            f"Seconds lost − seconds saved = {box(cost, 's')} s",
            f"Share it between {ALL}: the mean is {box(hill.mean, 's', places_for(hill.mean))} s.",
        ],
        [sharing_out(terms)[0], f"{number(cost)} ÷ {ALL} = {with_fraction(hill.mean)} s"],
        (
            "Each box of the grid is one push. Count the boxes of each sort.",
            f"Multiply each count by its seconds. At the end, divide by {ALL}.",
        ),
        {
            TOTALS: [
                *(count for count, _ in by_totals),
                total(by_totals),
                Fraction(total(by_totals), ALL),
            ],
            SAVED_ADDED: [*same, all_added(terms), Fraction(all_added(terms), ALL)],
            UNSHARED: [*same, ..., cost],
            FEW_SHARE: [*same, ..., Fraction(cost, hill.bad)],
        },
        started_grid(
            [
                signed(row.effect)
                for roll in STARTED
                for row in hill.rows
                if row.low <= roll <= row.high
            ],
            worst.low,
            worst.high,
        ),
    )


@skill("Use a mean to choose a plan", "fill in a table")
def choose_the_plan(random: Random, rules: CrossCountry) -> Question:
    steady = Hill(rules).steady
    quick, slow = random.sample(range(steady - 5, steady), 2), steady + random.randint(1, 5)
    done, *means = [quick[0], *random.sample([quick[1], slow], 2)]
    plans = [PUSH if mean < steady else STEADY for mean in means]
    return fill_in(
        "Each of these hills has its own chart for a push. "
        f"Steady still {change(steady, 'costs', 'saves')}. "
        f"The table gives the cost of {ALL} typical pushes. Fill it in.",
        [
            ["Hill", "Fern", "Gorse", "Moss"],
            [f"{ALL} pushes (s)", *(number(ALL * mean) for mean in (done, *means))],
            ["Mean (s)", number(done), *(box(mean, "s") for mean in means)],
            ["Better plan", PUSH, *(pick(plan, PLANS) for plan in plans)],
        ],
        [
            f"{name}: {number(ALL * mean)} ÷ {ALL} = {number(mean)} s. {plan} is better."
            for name, mean, plan in zip(("Gorse", "Moss"), means, plans, strict=True)
        ],
        (
            f"For Fern, {number(ALL * done)} ÷ {ALL} = {number(done)}. Do the same for the others.",
            "Compare each mean with a steady climb. The plan that costs less time is better.",
        ),
        {UNSHARED: [*(ALL * mean for mean in means), STEADY, STEADY]},
    )


def support_example(random: Random) -> Question:
    bad = random.choice([8, 9, 12])
    # A sheet only guards against answers of two digits, and the table's means could clash.
    penalty, gain = random.choice(
        [each for each in tidy_gambles(bad) if total(gamble(bad, *each)) >= 10 * ALL]
    )
    good, cost = ALL - bad, total(terms := gamble(bad, penalty, gain))
    text = (
        f"A hill has its own chart: {bad} rolls cost {penalty} s, and {good} save {gain} s. "
        "What is the mean cost of a push?"
    )
    working = (
        f"Lose {bad} × {penalty} = {bad * penalty:,} s. Save {good} × {gain} = {good * gain} s.",
        f"Overall: {bad * penalty:,} − {good * gain} = {cost} s",
        f"Share it out: {cost} ÷ {ALL} = {cost // ALL} s",
    )
    parts = [[count, f"{count} {change(seconds)}"] for count, seconds in terms]
    sketch = ["bar-model", f"{ALL} typical pushes", parts]
    return replace(mean_of_push(terms, text), working=working, sketch=sketch)


def why_not_halfway(random: Random) -> Question:
    bad, penalty = random.choice([4, 5, 7]), random.choice([50, 60, 70, 80, 90])
    terms = gamble(bad, penalty, 10)
    return explain(
        f"A new hill has its own chart: {bad} rolls cost {penalty} s, and {ALL - bad} rolls save "
        f"10 s. Otter says: “The mean is halfway between, so it is {(penalty - 10) // 2} s.” "
        "Explain why the mean is lower than that.",
        f"Halfway is only right if both results are equally likely. Here {ALL - bad} pushes save "
        f"time and only {bad} lose it, which pulls the mean down. {'. '.join(sharing_out(terms))}.",
        ["Halfway would only be right if…", f"In {ALL} typical pushes, most…"],
    )


LEVEL = Level(
    [count_the_ways, add_up_pushes, mean_from_dots, usual_push_in_steps, choose_the_plan],
    example=support_example,
    explain=why_not_halfway,
)
