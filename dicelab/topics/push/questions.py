"""The mean cost of a push."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from dicelab.chance.chart import Chart
from dicelab.games.cross_country.race_time import seconds_change
from dicelab.games.cross_country.rules import MUD, CrossCountry
from dicelab.questions.counting import (
    TWO,
    grid_with,
    how_many_ways,
    pairs_once,
    totals_alike,
    what_chance,
)
from dicelab.questions.kinds import Source, skill
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.hill import Hill, Term, plus, total, written_sum
from dicelab.words.slip import quote
from dicelab.words.wording import about, listed, number, rounded

TOTALS, PAIRS = totals_alike("Count the ways"), pairs_once("Count the ways")
HALFWAY = Misconception(
    "each row of the chart is equally likely",
    "The rows are not equally likely. Count how many rolls give each one, and use those counts.",
    "Add up 36 typical pushes",
)
SAVED_ADDED = Misconception(
    "seconds saved are added too",
    "A strong climb saves time. Take those seconds away instead of adding them.",
    "Add up 36 typical pushes",
)
UNSHARED = Misconception(
    "the total is the mean",
    "That is the total. Now share it between all the rolls.",
    "Share it out",
)
MUST_HAPPEN = Misconception(
    "a mean has to be a result that can happen",
    "That is the most common result. A mean shares out all the results, "
    "so it can lie between them.",
    "A mean need not happen",
)
SAVING_SHRINKS = Misconception(
    "seconds saved leave less for the bad pushes to cost",
    "Strong climbs save time, so the bad pushes can cost more than the steady climbs, not less.",
    "Add up 36 typical pushes",
)
ONE_PLAN = Misconception(
    "the cost of pushing is the saving",
    "That is what pushing costs. Compare it with what steady climbing costs.",
    "Compare with steady",
)

ALL = TWO.total


def mean_can_happen(hill: Hill) -> bool:
    """Whether one push can cost the mean, as it is written to one decimal place."""
    return rounded(hill.mean, 1) in hill.push.effects().outcomes()


def results(hill: Hill) -> str:
    """Such as "+40 s or −10 s"."""
    return listed(map(seconds_change, reversed(hill.push.effects().outcomes())), "or")


def exit_question(rules: CrossCountry) -> Question:
    hill = Hill(rules)
    if mean_can_happen(hill):
        claim = f"The mean of a push is {about(hill.mean)} s, so my next push will cost that."
        so = "it says nothing certain about the next one"
    else:
        ever = f"{'saves' if hill.mean < 0 else 'loses'} {number(abs(hill.mean), 1)} s"
        claim = f"Nobody ever {ever} on the hill, so that cannot be the mean of a push."
        so = "it need not be a result that can happen"
    return explain(
        f"A friend says: “{claim}” What would you tell them?",
        f"One push is always {results(hill)}. The mean is what you get by sharing the "
        f"total of many pushes equally, so {so}.",
    )


def _all_added(terms: list[Term]) -> int:
    return sum(count * abs(seconds) for count, seconds in terms)


def total_of_pushes(terms: list[Term], text: str) -> Question:
    (bad, penalty), *rest = terms
    parts = " ".join([number(bad * penalty), *(plus(count * seconds) for count, seconds in rest)])
    return Question(
        text + " Use a minus sign for time saved." * (total(terms) < 0),
        total(terms),
        "s",
        [f"{written_sum(terms)} = {parts} = {number(total(terms))} s"],
        (
            "Find the seconds lost and the seconds saved.",
            f"You {'save' if penalty < 0 else 'lose'} {bad} × {abs(penalty)} seconds.",
        ),
        {SAVED_ADDED: _all_added(terms)} if _all_added(terms) != total(terms) else {},
    )


def mean_of_push(terms: list[Term], text: str) -> Question:
    mean = Fraction(total(terms), ALL)
    costs = [seconds for count, seconds in terms for _ in range(count)]
    mistakes = {
        HALFWAY: Fraction(sum(seconds for _, seconds in terms), len(terms)),
        SAVED_ADDED: Fraction(_all_added(terms), ALL),
        UNSHARED: Fraction(total(terms)),
        MUST_HAPPEN: Fraction(max(costs, key=costs.count)),
    }
    return Question(
        text,
        mean,
        "s",
        [
            f"In {ALL} typical pushes: {written_sum(terms)} = {number(total(terms))} s",
            f"{number(total(terms))} ÷ {ALL} is {about(mean)} s",
        ],
        (
            f"Imagine {ALL} typical pushes. How many go wrong, and how many go well?",
            f"Work out {written_sum(terms)}, then share it between {ALL}.",
        ),
        mistakes,
    )


@skill("Count the rolls that go wrong")
def count_the_ways(random: Random) -> Question:
    high = random.choice([4, 6, 7, 8])
    text = f"A new hill has its own chart: totals from 2 to {high} leave you out of breath."
    question = how_many_ways(f"{text} How many of the {ALL} rolls is that?", 2, high, TOTALS, PAIRS)
    return replace(question, sketch=grid_with())


@skill("Add up seconds lost and saved")
def add_up_pushes(random: Random, rules: CrossCountry) -> Question:
    hill, bad, good = Hill(rules), random.randint(2, 5), random.randint(2, 7)
    text = hill.words(
        f"On the usual hill, you are out of breath {bad} times and climb strongly {good} times.",
        f"On our hill, you get {hill.mishap} {bad} times and {quote(hill.best.name)} {good} times.",
    )
    terms = [(bad, hill.penalty), (good, hill.best.effect)]
    return total_of_pushes(terms, f"{text} How many seconds do you lose overall?")


@skill("Find the chance of a strong climb")
def chance_of_strong_climb(random: Random) -> Question:
    low = random.choice([5, 7, 8, 9, 10])
    text = f"A new hill has its own chart: a strong climb needs a total from {low} to 12."
    question = what_chance(f"{text} What is the chance of that?", low, 12, TOTALS, PAIRS)
    return replace(question, sketch=grid_with())


@skill("Find the mean of a push")
def new_penalty(random: Random, rules: CrossCountry) -> Question:
    others = [n for n in (30, 35, 40, 45, 50, 55, 60, 70, 80) if n != Hill(rules).penalty]
    new, penalty = Hill(CrossCountry()), random.choice(others)
    text = (
        f"A new hill has its own chart: a total from 2 to {new.worst.high} costs {penalty} s, "
        f"and the rest save {-new.best.effect} s. What is the mean cost of a push there?"
    )
    chart = Chart("New hill, push", 2, [new.worst._replace(effect=penalty), new.best])
    return replace(mean_of_push(new.terms(penalty), text), sketch=grid_with(chart))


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


@skill("Compare two plans over many hills")
def saved_in_a_season(random: Random, rules: CrossCountry) -> Question:
    hill, sets = Hill(rules), random.randint(2, 8)
    hills = sets * ALL
    pushed, steady = sets * total(hill.terms()), hills * hill.steady
    plans = ["pushing", "climbing steadily"]
    better, worse = plans if pushed <= steady else reversed(plans)
    low, high = sorted((pushed, steady))
    halfway = Fraction(hills * sum(row.effect for row in hill.rows), len(hill.rows))
    return Question(
        f"Over {hills} climbs of {hill.words('the usual', 'our')} hill, how many seconds would "
        f"you expect to save by always {better}, compared with always {worse}?",
        high - low,
        "s",
        [
            f"Steady: {hills} × {number(hill.steady)} = {number(steady)} s",
            f"Push: {sets} × ({written_sum(hill.terms())}) = {number(pushed)} s",
            f"{number(high)} {plus(-low)} = {high - low:,} s",
        ],
        (
            "Find the total cost of each plan.",
            f"{hills} climbs is {sets} lots of {ALL} typical pushes.",
        ),
        {ONE_PLAN: pushed, HALFWAY: steady - halfway if pushed <= steady else halfway - steady},
    )


@skill("Find where two plans are equal")
def where_pushing_stops_paying(random: Random) -> Question:
    new, steady = Hill(CrossCountry()), random.choice([5, 15, 20, 25, 30])
    good, gain = ALL - new.bad, -new.best.effect
    needed, penalty = ALL * steady + good * gain, new.break_even(steady)
    return Question(
        f"A new hill has its own charts. A steady climb costs {steady} s. On a push, totals from "
        f"2 to {new.worst.high} leave you out of breath, and the rest save {gain} s. "
        "What must out of breath cost for the two plans to have the same mean?",
        penalty,
        "s",
        [
            f"{ALL} steady climbs cost {ALL * steady:,} s, "
            f"and {good} strong climbs save {good * gain} s.",
            f"So {new.bad} bad pushes must cost {needed:,} s: "
            f"{needed:,} ÷ {new.bad} = {number(penalty)} s each.",
        ],
        (
            f"Compare {ALL} hills for each plan.",
            f"Solve {new.bad} × ? − {good * gain} = {ALL * steady:,}.",
        ),
        {HALFWAY: 2 * steady + gain, SAVING_SHRINKS: Fraction(ALL * steady - good * gain, new.bad)},
        sketch=grid_with(),
    )


KINDS: dict[str, list[Source]] = {
    "support": [count_the_ways, add_up_pushes],
    "core": [chance_of_strong_climb, new_penalty, mean_of_mud],
    "extension": [saved_in_a_season, where_pushing_stops_paying],
}
