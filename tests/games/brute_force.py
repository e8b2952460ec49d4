"""Chances of winning by trying every roll in a real race. It knows nothing of the odds code."""

from collections import Counter
from copy import copy
from fractions import Fraction
from itertools import product

ROLLS = {n: Counter(map(sum, product(range(1, 7), repeat=n))) for n in (1, 2)}


def planned(race):
    """The choice that the odds assume: a computer's own, and a push for a person."""
    return race.next_move() if race.turn.player.computer else "push"


def branches(race):
    """Each move that makes a difference, with its chance."""
    turn = race.turn
    if turn.choices:
        return [(planned(race), Fraction(1))]
    if turn.chart is None:
        return [(face, Fraction(1, turn.sides)) for face in range(1, turn.sides + 1)]
    found = Counter()
    for total, ways in ROLLS[turn.dice].items():
        like = total if turn.chart.title == "Sprint" else turn.chart.row(total).low
        found[like] += Fraction(ways, 6**turn.dice)
    return list(found.items())


def after(race, move):
    return copy(race).play(move)


def tried(race, known=None):
    """For a race of runners, or of boats that cannot stand still."""
    known = {} if known is None else known
    if race.finished:
        return {race.winner: Fraction(1)}
    if race.turn.kind == "tie-break":
        ends = {each.name: (each.seconds, -each.boxes[-1].roll.total) for each in race.runners}
        level = [name for name, end in ends.items() if end == min(ends.values())]
        return dict.fromkeys(level, Fraction(1, len(level)))
    if (key := position(race)) not in known:
        known[key] = Counter()
        for move, chance in branches(race):
            for name, wins in tried(after(race, move), known).items():
                known[key][name] += chance * wins
    return known[key]


def position(race):
    if race.game == "rowing":
        boats = [(boat.name, boat.squares) for heat in race.heats for boat in heat.boats]
        winners = [heat.winner.name for heat in race.heats if heat.winner]
        return race.turn, race.heat.rules, *boats, *winners
    ahead = min(each.seconds for each in race.runners)
    sprints = [box.roll.total for box in race.boxes if box.section.name == "Sprint"]
    return race.turn, race.round, *(each.seconds - ahead for each in race.runners), *sprints
