"""The mean cost of a push."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from dicelab.chance.chart import Chart, Row
from dicelab.chance.distribution import ways_to_roll
from dicelab.games.cross_country.race_time import seconds_change
from dicelab.games.cross_country.rules import MUD, CrossCountry
from dicelab.questions.counting import grid_with, what_chance
from dicelab.questions.forms import (
    by_letter,
    put_in_order,
    to_places,
)
from dicelab.questions.frames import LETTERS
from dicelab.questions.kinds import Level, skill
from dicelab.questions.question import Question, explain
from dicelab.topics.hill import Hill, total
from dicelab.topics.push.questions import (
    ALL,
    DOUBLES,
    HALFWAY,
    MUST_HAPPEN,
    PAIRS,
    TOTALS,
    UNSHARED,
    gamble,
    lesson_hill,
    mean_of_push,
    new_chart,
    places_for,
    rounding,
    sharing_out,
    tidy_gambles,
)
from dicelab.words.wording import number

Edit = tuple[Row, int]  # a row of the chart, and the seconds added to it


@skill("Find the chance of a strong climb")
def chance_of_strong_climb(random: Random) -> Question:
    low, high = random.choice([(n, 12) for n in (5, 7, 8, 9, 10)] + [(2, n) for n in (4, 6, 7, 9)])
    text = f"A new hill has its own chart: a strong climb needs a total from {low} to {high}."
    question = what_chance(f"{text} What is the chance of that?", low, high, TOTALS, PAIRS)
    return replace(question, sketch=grid_with())


@skill("Find the mean for one die")
def mean_of_mud(random: Random) -> Question:
    stuck, slip = random.choice([24, 30, 36, 42, 60]), random.choice([6, 9, 12, 15])
    stuck_ways, slip_ways, _ = map(MUD.ways, MUD.rows)
    six = stuck_ways * stuck + slip_ways * slip
    rows = [row._replace(effect=cost) for row, cost in zip(MUD.rows, (stuck, slip, 0), strict=True)]
    return Question(
        f"Deep mud has its own chart, for one die: a 1 costs {stuck} s, a 2 or 3 costs {slip} s, "
        "and the rest cost nothing. What is the mean cost?",
        Fraction(six, 6),
        "s",
        [
            f"In 6 typical rolls: {stuck} + {slip_ways} × {slip} = {six} s",
            f"{six} ÷ 6 = {number(Fraction(six, 6))} s",
        ],
        ("Imagine six rolls, one of each face.", "Add the six costs, zeros too, and share by 6."),
        {HALFWAY: Fraction(stuck + slip, 3), UNSHARED: six, MUST_HAPPEN: 0},
        sketch=grid_with(Chart("Deep mud", MUD.dice, rows)),
    )


@skill("Find the mean of the usual push", for_all=True)
def usual_push(_: Random, rules: CrossCountry) -> Question:
    hill = Hill(rules)
    text = f"What is the mean cost of a push on {lesson_hill(hill)}?{rounding(hill.mean)}"
    return replace(mean_of_push(hill.terms(), text), places=places_for(hill.mean))


@skill("Find the mean of a push")
def new_penalty(random: Random, rules: CrossCountry) -> Question:
    others = [n for n in range(30, 95, 5) if n != Hill(rules).penalty]
    new, penalty = Hill(CrossCountry()), random.choice(others)
    words = new_chart(new.worst.high, penalty, -new.best.effect)
    text = f"{words} What is the mean cost of a push there?"
    chart = Chart("New hill, push", 2, [new.worst._replace(effect=penalty), new.best])
    question = replace(mean_of_push(new.terms(penalty), text), sketch=grid_with(chart))
    return to_places(question, 1)


@skill("See how a change moves the mean", "put in order")
def change_the_chart(random: Random, rules: CrossCountry) -> Question:
    hill = Hill(rules)

    def moved(edit: Edit) -> int:
        return hill.push.ways(edit[0]) * edit[1]

    def card(edit: Edit) -> str:
        return f"{edit[0].rolls} is {seconds_change(edit[0].effect + edit[1])}"

    while True:  # until no two cards tie, and they are out of order
        edits = [(hill.worst, sign * random.choice([10, 15, 20])) for sign in (1, -1)]
        edits += [(hill.best, sign * random.randint(2, 8)) for sign in (1, -1)]
        random.shuffle(edits)
        right = sorted(edits, key=moved)
        if len(set(map(moved, edits))) == len(edits) and edits != right:
            break
    sums = [
        f"{letter}: {hill.push.ways(row)} × {abs(extra)} = {abs(moved((row, extra)))} s "
        + ("more" if extra > 0 else "less")
        for letter, (row, extra) in zip(LETTERS, edits, strict=False)
    ]
    return put_in_order(
        f"Each card changes just one row of {lesson_hill(hill)}'s push chart. Put the cards in "
        "order of the mean cost of a push, lowest first.",
        list(map(card, edits)),
        list(map(card, right)),
        [
            f"In {ALL} typical pushes, {'; '.join(sums)}.",
            f"Lowest first: {by_letter(edits, right)}.",
        ],
        (
            f"How many of {ALL} typical pushes does each card change, and by how much?",
            "A small change to a lot of pushes can matter more than a big change to a few.",
        ),
        {HALFWAY: list(map(card, sorted(edits, key=lambda edit: edit[1])))},
    )


def core_example(random: Random) -> Question:
    penalty, gain = random.choice(tidy_gambles(DOUBLES))
    terms = gamble(DOUBLES, penalty, gain)
    question = mean_of_push(
        terms,
        f"A new hill has its own chart: a double costs {penalty} s, and any other roll saves "
        f"{gain} s. What is the mean cost of a push there?",
    )
    count = f"Of the {ALL} rolls, {DOUBLES} are doubles and {ALL - DOUBLES} are not."
    share = f"Share it out: {total(terms)} ÷ {ALL} = {question.answer} s"
    return replace(question, working=(count, question.working[0], share))


def advise_a_runner(random: Random) -> Question:
    high = random.choice([4, 6])
    bad = ways_to_roll(2, 2, high)
    penalty, gain = random.choice(tidy_gambles(bad))
    terms = gamble(bad, penalty, gain)
    gap = random.choice([-2, -1, 1, 2])
    steady = total(terms) // ALL + gap
    return explain(
        f"{new_chart(high, penalty, gain)} A steady climb there costs {steady} s. Heron will "
        "climb it 100 times. Which plan should Heron choose? Explain why.",
        f"{'Push' if gap > 0 else 'Steady'}. {'. '.join(sharing_out(terms))}. That mean is "
        f"{'less' if gap > 0 else 'more'} than steady's {steady} s, and over many climbs the "
        "lower mean should cost less.",
        [f"In {ALL} typical pushes…"],
    )


LEVEL = Level(
    [chance_of_strong_climb, mean_of_mud, usual_push, new_penalty, change_the_chart],
    example=core_example,
    explain=advise_a_runner,
)
