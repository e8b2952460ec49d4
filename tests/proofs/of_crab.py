import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product

from paper_games import FACES, ROLLS, mean

from proofs.reading import (
    between,
    chance,
    chance_between,
    how_often,
    numbers,
    only,
    proves,
    ranking,
    read,
)
from proofs.rowing import move, row_for, totals

GRID = list(product(FACES, FACES))
WAYS = Counter(ROLLS)


def pairs_of(sides):
    return list(product(range(1, int(sides) + 1), repeat=2))


@proves("crab")
def support_example(text, sketch):
    one, *others = map(int, re.findall(r"(?:shows|or) (\d)", text))
    wanted = [one in roll and sum(roll) - one in others for roll in GRID]
    _, cells, shaded = sketch
    assert sorted(shaded) == [place for place, fits in enumerate(wanted) if fits]
    assert all(cells[place] == "{},{}".format(*GRID[place]) for place in shaded)
    return mean(wanted)


@proves("crab")
def ways_for_a_total(text, sketch):
    total = read(text, "two dice… how many ways can they total #?")
    assert read(text, "shade every #… □ ways to total #") == [total, total]
    assert all(cell in ("", str(each)) for cell, each in zip(sketch[1], ROLLS, strict=True))
    firsts = map(int, re.findall(rf"To make {total}: (\d) and □", text))
    return [*(only(n for n in FACES if first + n == total) for first in firsts), WAYS[total]]


@proves("crab")
def chance_of_a_total(text, _):
    total, *one = read(text, "two dice total #? One way is # on the first die and # on the second")
    assert tuple(one) in GRID and sum(one) == total
    read(text, "there are □ ways. Out of all □ rolls, the chance is □")
    return [WAYS[total], len(ROLLS), chance(lambda roll: roll == total)]


@proves("crab")
def likely_or_not(text, _):
    def meeting(limit, side):
        return [n for n in ROLLS if (n >= int(limit) if side == "more" else n <= int(limit))]

    needed, first, other = (meeting(*each) for each in re.findall(r"total (\d+) or (\w+)", text))
    assert sorted(first + other) == sorted(ROLLS) and read(text, "□ of the # rolls") == len(ROLLS)
    return [len(first), len(other), "likely" if 2 * len(needed) > len(ROLLS) else "unlikely"]


def after_a_miss(wins, rolls):
    """The sign of the change that a miss makes to the next roll's chance."""
    after = mean(wins(then) for first, then in product(rolls, rolls) if not wins(first))
    usual = mean(map(wins, rolls))
    return (after > usual) - (after < usual)


@proves("crab")
def after_some_misses(text, _):
    wins = {
        "two odd numbers": lambda roll: all(face % 2 for face in roll),
        "two even numbers": lambda roll: not any(face % 2 for face in roll),
        "two numbers over 4": lambda roll: min(roll) > 4,
        "two numbers under 3": lambda roll: max(roll) < 3,
        "a double": lambda roll: roll[0] == roll[1],
    }[re.search("two dice to get (.*), and misses", text)[1]]
    assert read(text, "the chance was □ in #. The chance is now") == len(GRID)
    return [sum(map(wins, GRID)), ("unchanged", "higher", "lower")[after_a_miss(wins, GRID)]]


@proves("crab")
def more_rolls(text, _):
    ways, every = read(text, "# of the # rolls win a point. How many wins should you expect?")
    rolls = between(text, "Rolls:", "Lots")
    rows = re.search(r"Lots of 36: (.*)\. Wins: (.*)\.", text).groups()
    cells = [cell for row in rows for cell in row.split("; ")]
    right = [count * share / every for share in (1, ways) for count in rolls]
    assert every == len(ROLLS)
    assert all(cell in ("□", str(each)) for cell, each in zip(cells, right, strict=True))
    return [each for cell, each in zip(cells, right, strict=True) if cell == "□"]


@proves("crab")
def core_example(text, _):
    sides, total = read(text, "each numbered 1 to #. What is the chance that they total #?")
    return mean(sum(pair) == total for pair in pairs_of(sides))


@proves("crab")
def chance_of_a_stroke(text, sketch, rules):
    asked = re.search(r"What is the chance of (.*)\?", text)[1].lower()
    names = re.findall(r"(?:^| or )(?:a |“)(.+?)(?: stroke|”)", asked)
    assert all(row[3] == move(rules, row[0], rules.squares) for row in sketch[2][0][2])
    return mean(row_for(rules, total).name.lower() in names for total in totals(rules))


@proves("crab")
def expected_count(text, _, rules):
    ends = between(text, "expect a total of", r"\?")
    row = row_for(rules, ends[0])
    assert (row.low, row.high) == (ends[0], ends[-1])
    return read(text, "two dice # times") * chance(lambda total: ends[0] <= total <= ends[-1])


@proves("crab")
def is_it_due(text, _, rules):
    name = re.search(r"without (.*)\. Is the chance of \1 on the next roll higher", text)[1]
    row = only(
        row for row in rules.stroke.rows if name in (f"a {row.name.lower()}", f"“{row.name}”")
    )
    return ("Same", "Higher", "Lower")[after_a_miss(lambda n: row.low <= n <= row.high, ROLLS)]


@proves("crab")
def order_by_chance(text, _):
    def card_chance(card):
        ends = numbers(card)
        return chance(lambda total: ends[0] <= total <= ends[-1])

    read(text, "two dice… the least likely first")
    return ranking(text, card_chance)


@proves("crab")
def read_the_spinners(text, sketch):
    low = read(text, "its own chart… the chance of a total of # or more?")
    bars = {int(total): ways for total, ways in sketch[3].items()}
    spinners = (product(range(1, a + 1), range(1, b + 1)) for a, b in combinations(FACES, 2))
    spins = only(
        each for each in ([*map(sum, pairs)] for pairs in spinners) if Counter(each) == bars
    )
    return mean(total >= low for total in spins)


@proves("crab")
def extension_example(text, _):
    parts, gold = read(text, "# equal parts, and # are gold… at least once in two spins?")
    return mean(min(spins) <= gold for spins in pairs_of(parts))


@proves("crab")
def rolls_needed(text, _):
    total, times = read(text, "two dice… a total of # to come up # times. How many rolls")
    return times / chance(lambda rolled: rolled == total)


@proves("crab")
def at_least_once(text, _):
    stuck = between(text, "one die, and today", "sticks .* at least once in two laps")
    return mean(first in stuck or second in stuck for first, second in product(FACES, FACES))


@proves("crab")
def twice_running(text, _):
    total = read(text, "the chance of rolling a total of # twice in a row?")
    return mean(first == second == total for first, second in product(ROLLS, ROLLS))


@proves("crab")
def check_other_dice(text, _):
    sides, total = read(text, "numbered 1 to #… a total of #. Which line is the first to go wrong?")
    rolls = [sum(pair) for pair in pairs_of(sides)]
    every, ways, same = read(text, "A: There are # equally likely rolls. B: # of them total #.")
    lines = {
        "A": every == len(rolls),
        "B": (ways, same) == (rolls.count(total), total),
        "C": read(text, "C: So the chance is # in #.") == [ways, every],
    }
    wrong = only(line for line, holds in lines.items() if not holds)
    return [wrong, Fraction(rolls.count(total), len(rolls))]


def ways_for(picked):
    return sum(WAYS[total] for total in picked)


@proves("crab")
def dice_claims(text, _):
    two = list(permutations(WAYS, 2))
    cases = {
        "two totals that add up to 14 are equally likely": (
            WAYS[a] == WAYS[b] for a, b in two if a + b == 14
        ),
        "an odd total can be rolled in an even number of ways": (
            WAYS[total] % 2 == 0 for total in WAYS if total % 2
        ),
        "an even total can be rolled in an even number of ways": (
            WAYS[total] % 2 == 0 for total in WAYS if total % 2 == 0
        ),
        "a total that is nearer to 7 than another is more likely": (
            WAYS[a] > WAYS[b] for a, b in two if abs(a - 7) < abs(b - 7)
        ),
        "the bigger of two totals is the more likely": (WAYS[a] > WAYS[b] for a, b in two if a > b),
        "two different totals are equally likely": (WAYS[a] == WAYS[b] for a, b in two),
        "picking three totals gives a better chance than picking two": (
            ways_for(three) > ways_for(pair) for three in combinations(WAYS, 3) for pair in two
        ),
        "a total is less likely than twice that total": (
            WAYS[a] < WAYS[b] for a, b in two if b == 2 * a
        ),
        "two totals that are 1 apart are equally likely": (
            WAYS[a] == WAYS[b] for a, b in two if b == a + 1
        ),
        "missing a total changes its chance on the next roll": (
            after_a_miss(total.__eq__, ROLLS) for total in WAYS
        ),
    }
    return how_often(cases[re.search(r"“With two dice, (.*)\.”", text)[1]])


@proves("crab")
def rolls_for_a_total(text, _):
    return WAYS[read(text, "a blue die and a white die. In how many ways can they total #?")]


@proves("crab")
def stroke_from_its_totals(text, _, rules):
    ends = between(text, "a total of", "gives")
    row = row_for(rules, ends[0])
    assert (row.low, row.high) == (ends[0], ends[-1]) and row.name.lower() in text.lower()
    return chance_between(text, "What is the chance of rolling", r"\?")


@proves("crab")
def stuck_at_least_once(text, _):
    faces = between(text, "twice. Each time, a", "on one die .* stuck at least once")
    return mean(first in faces or second in faces for first, second in GRID)
