"""The mean cost of a push."""

from fractions import Fraction

from dicelab.games.cross_country.race_time import seconds_change
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.questions.counting import (
    TWO,
    pairs_once,
    totals_alike,
)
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
