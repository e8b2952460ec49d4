"""The mean cost of a push."""

from fractions import Fraction
from functools import cache
from itertools import product

from dicelab.games.cross_country.race_time import seconds_change
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import TWO, pairs_once, totals_alike
from dicelab.questions.given import written
from dicelab.questions.question import Misconception, Question, explain
from dicelab.topics.hill import Hill, Term, plus, total, written_sum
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
FEW_SHARE = Misconception(
    "only the bad pushes share the total",
    "Share the total between all of the pushes, good and bad.",
    "Share it out",
)
CERTAIN = Misconception(
    "the mean tells you what must happen",
    "A mean tells you what to expect in the long run. Real pushes can cost more or less than that.",
    "A mean need not happen",
)
ALL_LUCK = Misconception(
    "anything about dice is only sometimes true",
    "Luck cannot change everything. Try the best that could happen, and then the worst.",
    "Compare with steady",
)

ALL = TWO.total
DOUBLES = 6


def lesson_hill(hill: Hill) -> str:
    """What to call the hill whose charts head the sheet."""
    return hill.words("the usual hill", "our hill")


def new_chart(high: int, penalty: int, gain: int) -> str:
    return (
        f"A new hill has its own chart: a total from 2 to {high} costs {penalty} s, "
        f"and the rest save {gain} s."
    )


def gamble(bad: int, penalty: int, gain: int) -> list[Term]:
    """The typical pushes of a chart that has two rows."""
    return [(bad, penalty), (ALL - bad, -gain)]


@cache
def tidy_gambles(bad: int) -> list[tuple[int, int]]:
    """Each penalty and gain with a whole mean, which cannot be taken for the usual hill's."""
    return [
        (penalty, gain)
        for penalty, gain in product(range(20, 95, 5), range(2, 13))
        if total(gamble(bad, penalty, gain)) in range(5 * ALL, 16 * ALL, ALL)
    ]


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


def all_added(terms: list[Term]) -> int:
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
        {SAVED_ADDED: all_added(terms)} if all_added(terms) != total(terms) else {},
    )


def sharing_out(terms: list[Term]) -> list[str]:
    """The working for a mean."""
    return [
        f"In {ALL} typical pushes: {written_sum(terms)} = {number(total(terms))} s",
        f"{number(total(terms))} ÷ {ALL} is {about(Fraction(total(terms), ALL))} s",
    ]


def places_for(mean: Fraction) -> int:
    return int("/" in written(mean, "s"))


def rounding(mean: Fraction) -> str:
    """What to add to a question whose mean is no short decimal."""
    return " Round the mean to 1 decimal place." * places_for(mean)


def with_fraction(mean: Fraction) -> str:
    """A mean as a box holds it, and as a pupil may round it: "35/9, about 3.9"."""
    exact = written(mean, "s")
    return f"{exact}, {about(mean)}" if "/" in exact else exact


def mean_of_push(terms: list[Term], text: str) -> Question:
    mean = Fraction(total(terms), ALL)
    costs = [seconds for count, seconds in terms for _ in range(count)]
    mistakes = {
        HALFWAY: Fraction(sum(seconds for _, seconds in terms), len(terms)),
        SAVED_ADDED: Fraction(all_added(terms), ALL),
        UNSHARED: Fraction(total(terms)),
        MUST_HAPPEN: Fraction(max(costs, key=costs.count)),
    }
    return Question(
        text,
        mean,
        "s",
        sharing_out(terms),
        (
            f"Imagine {ALL} typical pushes. How many go wrong, and how many go well?",
            f"Work out {written_sum(terms)}, then share it between {ALL}.",
        ),
        mistakes,
    )
