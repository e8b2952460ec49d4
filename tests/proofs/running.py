"""Cross-country under any rules, worked out apart from dicelab's code."""

from fractions import Fraction
from functools import cache

import icepool
import paper_games as games

from proofs.reading import read


def costs(chart):
    """The seconds for each equally likely roll."""
    rolls = ([0], games.FACES, games.ROLLS)[chart.dice]
    return [cost for roll in rolls for low, high, _, cost in chart.rows if low <= roll <= high]


def mean(rules, plan):
    return games.mean(costs(getattr(rules, plan)))


def climb_and_mud(rules, plan):
    mud = [30, 30, 10, 0, 0, 0] if rules.wet else [30, 10, 10, 0, 0, 0]
    return icepool.Die(costs(getattr(rules, plan))) + icepool.Die(mud)


@cache
def before_sprint(rules, plan):
    return rules.laps @ (games.TWO.map(games.flat) + climb_and_mud(rules, plan) + 15 * 60)


def race(rules, plan):
    return before_sprint(rules, plan) + games.TWO.map(games.sprint)


def ranked(rules):
    return sorted(("push", "steady"), key=lambda plan: mean(rules, plan))


@cache
def misled(rules):
    better, worse = (5 @ race(rules, plan) for plan in ranked(rules))
    return (worse < better).probability(True)


@cache
def lone_steady(rules):
    return games.wins(*(games.finishes(before_sprint(rules, p)) for p in ("steady", "push")), 5)


@cache
def last_hill(rules, lead):
    theirs = games.finishes(climb_and_mud(rules, "push"))
    ours = (games.finishes(climb_and_mud(rules, plan) - int(lead)) for plan in ("push", "steady"))
    return [games.wins(each, theirs) for each in ours]


def quoted(rules, text):
    lead, *shown = read(text, "lead of # s, pushing wins …# of the time and steady wins …#.")
    exact = last_hill(rules, lead)
    assert all(abs(a - b) <= Fraction(1, 100) for a, b in zip(shown, exact, strict=True))
    return shown, exact
