import re
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, permutations, product

import paper_games as games
from paper_games import FACES, ROLLS, mean

from proofs.reading import (
    agrees,
    between,
    chance,
    chance_between,
    chance_of_totals,
    how_often,
    only,
    proves,
    ranking,
    read,
    solve,
)

proves("invent", "chance_of_a_row")(chance_of_totals)


def rows_covering(text):
    rows = [(int(low), int(high)) for low, high in re.findall(r"(\d+) to (\d+)", text)]
    return {total: sum(low <= total <= high for low, high in rows) for total in ROLLS}


@proves("invent")
def left_out(text, sketch):
    assert read(text, "A total of □ has no row. So □ of the # rolls are left out") == len(ROLLS)
    covering = rows_covering(text)
    assert list(map(int, sketch[1])) == sorted(covering) and max(covering.values()) == 1
    gap = only(total for total, rows in covering.items() if rows == 0)
    return [gap, ROLLS.count(gap)]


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


@proves("invent")
def support_example(text, sketch):
    few, short, rest, long = read(text, "# rolls move # square… other # move #. What is the mean")
    strokes = [short] * int(few) + [long] * int(rest)
    assert len(strokes) == len(ROLLS) and read(sketch[1], "# squares") == sum(strokes)
    assert [read(label, "# × #") for _, label in sketch[2]] == [[few, short], [rest, long]]
    return mean(strokes)


@proves("invent")
def weigh_the_rows(text, sketch):
    read(text, "the middle row of the chart shaded. How many rolls are in each row?")
    assert set(rows_covering(text).values()) == {1}
    ends = [map(int, row) for row in re.findall(r"(\d+) to (\d+)", text)]
    rows = [[at for at, total in enumerate(ROLLS) if low <= total <= high] for low, high in ends]
    assert sketch[1:] == [list(map(str, ROLLS)), rows[1]]
    return list(map(len, rows))


@proves("invent")
def draw_the_last_bar(text, sketch):
    wanted = read(
        text, "one die. Its mean stroke must be # squares… Six bars… first five… a 6 moves"
    )
    *bars, blank = (sketch[3][str(face)] for face in FACES)
    last = only(height for height in range(1, 9) if mean([*bars, height]) == wanted)
    assert blank == 0
    return [sum(bars) + last, sum(bars), last]


@proves("invent")
def compare_the_plans(text, _):
    bad, penalty, good, gain = chart = read(text, "# rolls cost # s and # rolls save # s")
    assert read(text, "Bad pushes cost # × # = □… save # × # = □") == chart
    steady, climbs = read(text, "Steady costs # s for # climbs")
    pushes = [penalty] * int(bad) + [-gain] * int(good)
    assert len(pushes) == climbs == read(text, "So # pushes cost □") == len(ROLLS)
    cheaper = "Push" if sum(pushes) < steady else "Steady" if sum(pushes) > steady else "Neither"
    return [bad * penalty, good * gain, sum(pushes), cheaper]


@proves("invent")
def core_example(text, _):
    low, high, long, usual = read(text, "# to # move # squares and the rest move #… mean stroke?")
    return mean(long if low <= total <= high else usual for total in ROLLS)


@proves("invent")
def order_the_rows(text, _):
    def cost(card):
        total, seconds = read(card, "Rolling # costs # s")
        return sum(seconds for rolled in ROLLS if rolled == total)

    read(text, "two dice… cost in 36 typical rolls?… the least time first")
    return ranking(text, cost)


@proves("invent")
def fair_points(text, _):
    points, low, high, single = read(text, "# points for a total from # to #… a total of #… fair?")
    assert not low <= single <= high
    return solve(
        lambda ours: mean(ours * (n == single) - points * (low <= n <= high) for n in ROLLS)
    )


@proves("invent")
def extension_example(text, _):
    path, gain = read(text, "costs # s… one die: 3 to 6 saves # s. What should 1 or 2 cost… fair?")
    return solve(lambda cost: mean(cost if face <= 2 else -gain for face in FACES) - path)


@proves("invent")
def check_the_mean(text, _):
    high, penalty, gain = read(text, "2 to # cost # s and the rest save # s… first to go wrong?")
    bad, good = read(text, "A: # rolls cost time and # save it")
    *terms, total = between(text, "B:", "C:")
    shared, share, result = between(text, "C:", "$")
    sign = 1 if "+" in text else -1
    assert terms == [bad, penalty, good, gain] and shared == total
    assert total == bad * penalty + sign * good * gain
    agrees(result, total / share, 1)
    lines = {
        "A": (bad, good) == (sum(n <= high for n in ROLLS), sum(n > high for n in ROLLS)),
        "B": total == bad * penalty - good * gain,
        "C": share == bad + good,
    }
    return only(line for line, holds in lines.items() if not holds)


@proves("invent")
def move_one_total(text, _):
    penalty, gain = read(text, "bad rolls cost # s and good rolls save # s… from good to bad")

    def mean_with(*bad):
        return mean(penalty if total in bad else -gain for total in ROLLS)

    given, *rises = (mean_with(2, n) - mean_with(2) for n in between(text, "changed:", "Rise"))
    assert read(text, "Rise (s): #;") == given
    return rises


TOTALS = sorted(set(ROLLS))
ROWS = [range(low, high + 1) for low, high in combinations_with_replacement(TOTALS, 2)]
# Two-row charts: where the low row ends, its seconds, and the high row's.
CHARTS = [(high, *times) for high in TOTALS[:-1] for times in permutations([-30, -5, 0, 4, 90], 2)]


def weight(totals):
    return Fraction(sum(total in totals for total in ROLLS), len(ROLLS))


def mean_of(high, low_time, high_time):
    return mean(low_time if total <= high else high_time for total in ROLLS)


def nearer_the_likelier(high, *times):
    likelier, other = times if 2 * weight(range(high + 1)) > 1 else times[::-1]
    return abs(mean_of(high, *times) - likelier) < abs(mean_of(high, *times) - other)


@proves("invent")
def chart_claims(text, _):
    apart = [(a, b) for a, b in product(ROWS, ROWS) if not set(a) & set(b)]
    cases = {
        "Adding 5 s to every row of a chart adds 5 s to its mean": (
            mean_of(high, a + 5, b + 5) == mean_of(high, a, b) + 5 for high, a, b in CHARTS
        ),
        "Doubling the seconds in every row of a chart doubles its mean": (
            mean_of(high, 2 * a, 2 * b) == 2 * mean_of(high, a, b) for high, a, b in CHARTS
        ),
        "two rows have different times, its mean is nearer the likelier row's time": (
            nearer_the_likelier(*chart) for chart in CHARTS
        ),
        "A row with more totals is more likely than a row with fewer": (
            weight(a) > weight(b) for a, b in apart if len(a) > len(b)
        ),
        "more good rolls than bad ones saves time on average": (
            mean_of(high, a, b) < 0
            for high, a, b in CHARTS
            if a > 0 > b and 2 * weight(range(high + 1)) < 1
        ),
        "five totals and Heron on the other six, their chances are equal": (
            2 * weight(five) == 1 for five in combinations(TOTALS, 5)
        ),
        "Two rows with the same number of totals are equally likely": (
            weight(a) == weight(b) for a, b in apart if len(a) == len(b)
        ),
        "two rows, adding 6 s to just one row adds 6 s to the mean": (
            mean_of(high, *changed) == mean_of(high, a, b) + 6
            for high, a, b in CHARTS
            for changed in ((a + 6, b), (a, b + 6))
        ),
        "A chart works if one row ends on the total that starts the next row": (
            set(rows_covering(f"2 to {end}, {end} to 12").values()) == {1} for end in TOTALS
        ),
        "a low row and a high row gives two equally likely rows": (
            2 * weight(range(high + 1)) == 1 for high in TOTALS
        ),
    }
    return how_often(only(each for claim, each in cases.items() if f"{claim}.”" in text))


@proves("invent")
def rows_that_work(text, _):
    read(text, "for two dice… Which rows cover every total just once?")
    return lambda choices: only(
        each for each in choices if set(rows_covering(each.replace("–", " to ")).values()) == {1}
    )


@proves("invent")
def weight_of_a_row(text, _):
    return chance_between(text, "two dice has a row for totals of", "What is its chance")


@proves("invent")
def points_to_match(text, _):
    points, wren, otter = read(text, "# points for a total of #. Otter… a total of #… game fair?")
    return solve(lambda each: mean(each * (n == otter) - points * (n == wren) for n in ROLLS))


@proves("invent")
def cost_to_balance(text, _):
    steady, good, gain, bad = read(
        text, "Steady costs # s… # of the 36 rolls save # s each… other # cost, for the same mean"
    )
    assert good + bad == len(ROLLS)
    return solve(lambda cost: mean([cost] * int(bad) + [-gain] * int(good)) - steady)
