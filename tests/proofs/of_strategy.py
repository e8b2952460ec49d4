from collections import Counter
from fractions import Fraction
from itertools import product

import paper_games as games
from paper_games import ROLLS, STEADY, push

from proofs.reading import agrees, only, proves, read


@proves("strategy")
def new_lead(text, _):
    lead = read(text, "lead by # s. You climb steadily and your rival makes a strong climb")
    return (lead + games.EVENTS["strong climb"]) - STEADY


def quoted_chances(text):
    lead, *quoted = read(text, "lead of # s, pushing wins # of the time and steady wins …#.")
    exact = [games.last_hill(int(lead), plan) for plan in ("push", "steady")]
    if "steady wins over" in text:
        assert quoted[1] < exact[1] < 1
        return [agrees(quoted[0], exact[0], 2), exact[1]]
    assert 1 not in quoted
    return [agrees(*each, 2) for each in zip(quoted, exact, strict=True)]


@proves("strategy")
def read_the_chances(text, _):
    agrees(read(text, "A push costs about # s… steady costs 10 s… to win"), games.mean_push(), 1)
    pushing, steady = quoted_chances(text)
    assert pushing != steady
    return "Push" if pushing > steady else "Steady"


@proves("strategy")
def extra_wins(text, _):
    races = read(text, "In # races, how many more wins should the better choice bring?")
    pushing, steady = quoted_chances(text)
    return abs(races * pushing - races * steady)


@proves("strategy", "you_push", "rival_pushes", "hold_the_lead", "come_from_behind")
def race_ends_on_a_hill(text, _):
    steady, *chart = read(text, "Steady costs # s… 2 to # are out… cost # s. The rest save # s.")
    lead = read(text, "You lead by # s") if "You lead" in text else -read(text, "are # s behind")
    pushes = Counter(push(int(total), *map(int, chart)) for total in ROLLS)
    climbs = {
        "Your rival climbs steadily and you push": (pushes, {steady: 36}),
        "You climb steadily and your rival pushes": ({steady: 36}, pushes),
        "you both push": (pushes, pushes),
    }
    ours, theirs = only(
        each for words, each in climbs.items() if f"{words}. What is your chance of winning" in text
    )
    assert all(lead - a + b != 0 for a, b in product(ours, theirs)), "The race could be a tie"
    return Fraction(
        sum(ours[a] * theirs[b] for a, b in product(ours, theirs) if a - b < lead), 1296
    )
