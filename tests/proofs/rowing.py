"""Rowing under any rules, played out apart from dicelab's code."""

from collections import Counter
from functools import cache
from itertools import product

from paper_games import FACES

from proofs.reading import only


def totals(rules):
    return [sum(faces) for faces in product(FACES, repeat=rules.stroke.dice)]


def row_for(rules, total):
    return only(row for row in rules.stroke.rows if row.low <= total <= row.high)


def move(rules, total, to_go):
    squares = row_for(rules, total).effect
    if rules.headwind and squares == 1:
        return 0
    return squares + (rules.final_sprint and to_go <= 10 and squares >= 3)


def first_strokes(rules):
    return [move(rules, total, rules.squares) for total in totals(rules)]


@cache
def finishes(rules, crabs=True):
    """The chance of each (rolls, squares past the line), until next to nobody is left."""
    rolls = [total for total in totals(rules) if crabs or row_for(rules, total).effect]
    moves = [Counter(move(rules, n, to_go) for n in rolls) for to_go in range(rules.squares + 1)]
    afloat, found, count, every = {rules.squares: 1.0}, {}, 0, len(totals(rules))
    while sum(afloat.values()) > 1e-30:
        after, count = Counter(), count + 1
        for to_go, chance in afloat.items():
            for squares, ways in moves[to_go].items():
                after[to_go - squares] += chance * ways / every
        found |= {(count, -to_go): chance for to_go, chance in after.items() if to_go <= 0}
        afloat = {to_go: chance for to_go, chance in after.items() if to_go > 0}
    return found


def expect(rules, measure):
    return sum(chance * measure(*finish) for finish, chance in finishes(rules).items())


def share(rules, low, high):
    return expect(rules, lambda rolls, _: low <= rolls <= high)


def could_take(rules, crews):
    assert set(crews) <= {rolls for rolls, _ in finishes(rules)}
