import re
from itertools import product
from statistics import median

import paper_games as games
from paper_games import STEADY, mean, push

from proofs.reading import (
    agrees,
    between,
    numbers,
    only,
    proves,
    read,
)


@proves("risk")
def range_of_times(text, _):
    return max(a - b for a, b in product(between(text, "times are", "range"), repeat=2))


@proves("risk")
def more_consistent(text, _):
    read(text, "Who is more consistent?")
    runs = {name: numbers(times) for name, times in re.findall(r"(\w+) runs (.*?)\.", text)}
    ranges = {name: max(times) - min(times) for name, times in runs.items()}
    return only(name for name in ranges if ranges[name] == min(ranges.values()))


@proves("risk")
def median_time(text, _):
    return median(between(text, "times are", "median"))


@proves("risk")
def mean_time(text, _):
    return mean(between(text, "times are", "mean"))


@proves("risk")
def one_bad_result(text, _):
    total, lost = read(text, "rolls # and loses # s… the lowest total time. Which plan is better")
    assert push(total) == lost
    return "Push" if games.mean_push() < STEADY else "Steady"


@proves("risk")
def pairs_misled(text, _):
    share, pairs = read(text, "steady runner beats… about # of the time. # pairs… steady to look")
    return pairs * agrees(share, games.steady_has_lower_total(), 2)


@proves("risk")
def steady_among_pushers(text, _):
    share, races = read(text, "five pushers, and has a # chance… of # races… each pusher to win?")
    return (races - races * agrees(share, games.steady_beats_pushers(5), 3)) / 5
