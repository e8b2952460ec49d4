import re

import paper_games as games
from paper_games import ROLLS, mean

from proofs.reading import (
    chance,
    chance_of_totals,
    only,
    proves,
    read,
    solve,
)

proves("invent", "chance_of_a_row")(chance_of_totals)


def rows_covering(text):
    rows = [(int(low), int(high)) for low, high in re.findall(r"(\d+) to (\d+)", text)]
    return {total: sum(low <= total <= high for low, high in rows) for total in ROLLS}


@proves("invent")
def left_out(text, _):
    read(text, "Which total is left out?")
    return only(total for total, rows in rows_covering(text).items() if rows == 0)


@proves("invent")
def covered_twice(text, _):
    read(text, "Which total is covered twice?")
    return only(total for total, rows in rows_covering(text).items() if rows != 1)


@proves("invent")
def is_it_even(text, _):
    low, high, others = read(text, "totals from # to #… the other # totals. Who is more likely")
    first, second = re.findall(r"(\w+) scores", text)
    share = chance(lambda total: low <= total <= high)
    assert others == len({total for total in ROLLS if not low <= total <= high}) and 2 * share != 1
    return first if 2 * share > 1 else second


@proves("invent")
def mean_stroke(text, _):
    high, short, long = read(text, "2 to # move # and the rest move # squares… the mean stroke?")
    return mean(short if total <= high else long for total in ROLLS)


@proves("invent")
def fair_steady(text, _):
    high, penalty, gain = read(text, "2 to # cost # s and the rest save # s… equal on average?")
    return games.mean_push(high=high, penalty=penalty, gain=gain)


@proves("invent")
def fair_reward(text, _):
    steady, high, penalty = read(text, "Steady costs # s… 2 to # cost # s… save… equal on average?")
    return solve(lambda gain: games.mean_push(high=high, penalty=penalty, gain=gain) - steady)
