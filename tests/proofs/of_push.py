import paper_games as games
from paper_games import ROLLS, STEADY, mean

from proofs.reading import chance_of_totals, proves, read, solve


@proves("push")
def count_the_ways(text, _):
    low, high = read(text, "totals from # to # leave you out of breath. How many of the 36 rolls")
    return sum(low <= total <= high for total in ROLLS)


@proves("push")
def add_up_pushes(text, _):
    bad, good = read(
        text, "usual hill, you are out of breath # times and climb strongly # times… lose overall?"
    )
    return bad * games.EVENTS["out of breath"] + good * games.EVENTS["strong climb"]


proves("push", "chance_of_strong_climb")(chance_of_totals)


@proves("push")
def new_penalty(text, _):
    high, penalty, gain = read(text, "from 2 to # costs # s, and the rest save # s… the mean cost")
    return games.mean_push(high=high, penalty=penalty, gain=gain)


@proves("push")
def mean_of_mud(text, _):
    stuck, slip = read(text, "one die: a 1 costs # s, a 2 or 3 costs # s, … nothing… mean cost")
    return mean([stuck, slip, slip, 0, 0, 0])


@proves("push")
def saved_in_a_season(text, _):
    return read(text, "Over # climbs of the usual hill… save by always pushing") * (
        STEADY - games.mean_push()
    )


@proves("push")
def where_pushing_stops_paying(text, _):
    steady, high, gain = read(text, "climb costs # s… 2 to # leave you out… save # s… same mean?")
    return solve(lambda cost: games.mean_push(high=high, penalty=cost, gain=gain) - steady)
