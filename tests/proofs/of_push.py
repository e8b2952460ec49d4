import re
from fractions import Fraction
from itertools import combinations_with_replacement, count, product

import paper_games as games
from paper_games import FACES, ROLLS, mean
from sums import check_sums, value

from proofs import running
from proofs.reading import (
    between,
    chance_between,
    chance_of_totals,
    how_often,
    numbers,
    only,
    proves,
    ranking,
    read,
    solve,
)
from proofs.running import costs


def check_grid(sketch, cells, bad):
    """What is filled in so far is right, and so is its shading."""
    _, shown, shaded = sketch
    filled = [place for place, cell in enumerate(shown) if cell]
    assert 0 < len(filled) < 36 and all(value(shown[n]) == cells[n] for n in filled)
    assert shaded == [n for n in filled if bad(n)]


def on_doubles(penalty, gain):
    return mean(penalty if dark == white else -gain for dark, white in product(FACES, FACES))


@proves("push")
def count_the_ways(text, sketch):
    low, high = read(text, "from # to # leave you out of breath…Out of breath: □…Strong climb: □")
    bad = [low <= total <= high for total in ROLLS]
    check_grid(sketch, ROLLS, bad.__getitem__)
    return [bad.count(True), bad.count(False)]


@proves("push")
def add_up_pushes(text, _, rules):
    bad, good = read(text, " # times and … # times. How many seconds do you lose overall?")
    return bad * max(costs(rules.push)) + good * min(costs(rules.push))


@proves("push")
def mean_from_dots(text, sketch):
    read(text, "□ s lost − □ s saved = □ s overall…between □ pushes: the mean is □")
    pushes = [value(label) for label, dots in sketch[2].items() for _ in range(dots)]
    lost, saved = (sum(max(sign * each, 0) for each in pushes) for sign in (1, -1))
    return [lost, saved, sum(pushes), len(pushes), mean(pushes)]


@proves("push")
def usual_push_in_steps(text, sketch, rules):
    read(text, "Seconds lost − seconds saved = □…the mean is □")
    push = costs(rules.push)
    chart = re.findall(r"(\d+)(?:–(\d+))? is (\S+) s", text)
    assert push == [
        only(value(cost) for low, high, cost in chart if int(low) <= total <= int(high or low))
        for total in ROLLS
    ]
    check_grid(sketch, push, lambda place: push[place] == max(push))
    rows = re.findall(r"□ pushes (lose|save) (\d+) s", text)
    counts = [push.count(int(size) * (1 if way == "lose" else -1)) for way, size in rows]
    return [*counts, sum(push), mean(push)]


@proves("push")
def choose_the_plan(text, _, rules):
    steady = read(text, "Steady still costs # s")
    assert [steady] == costs(rules.steady)
    means = [cost / 36 for cost in between(text, r"36 pushes \(s\):", "Mean")]
    plans = ["Push" if each < steady else "Steady" for each in means]
    assert read(text, f"Mean (s): #; □; □. Better plan: {plans[0]};") == means[0]
    assert steady not in means
    return means[1:] + plans[1:]


@proves("push")
def support_example(text, sketch):
    bad, penalty, good, gain = read(text, "# rolls cost # s, and # save # s…mean")
    assert [[size, *numbers(label)] for size, label in sketch[2]] == [
        [bad, bad, penalty],
        [good, good, gain],
    ]
    assert bad + good == 36
    return mean([penalty] * int(bad) + [-gain] * int(good))


proves("push", "chance_of_strong_climb")(chance_of_totals)


@proves("push")
def mean_of_mud(text, _):
    stuck, slip = read(text, "one die: a 1 costs # s, a 2 or 3 costs # s, … nothing… mean cost")
    return mean([stuck, slip, slip, 0, 0, 0])


@proves("push")
def usual_push(text, _, rules):
    read(text, "What is the mean cost of a push on … hill?")
    return running.mean(rules, "push")


@proves("push")
def new_penalty(text, _, rules):
    high, penalty, gain = read(text, "from 2 to # costs # s, and the rest save # s… the mean cost")
    assert penalty != max(costs(rules.push))
    return games.mean_push(high=high, penalty=penalty, gain=gain)


@proves("push")
def change_the_chart(text, _, rules):
    read(text, "in order of the mean cost of a push, lowest first")

    def mean_after(card):
        *totals, new = numbers(card)
        pairs = zip(ROLLS, costs(rules.push), strict=True)
        return mean(new if totals[0] <= total <= totals[-1] else cost for total, cost in pairs)

    return ranking(text, mean_after)


@proves("push")
def core_example(text, _):
    return on_doubles(*read(text, "a double costs # s, and any other roll saves # s…mean cost"))


@proves("push")
def saved_in_a_season(text, _, rules):
    assert ("by always pushing" in text) == (running.ranked(rules)[0] == "push")
    gap = running.mean(rules, "push") - running.mean(rules, "steady")
    return read(text, "Over # climbs of … expect to save") * abs(gap)


@proves("push")
def beat_the_usual_push(text, _, rules):
    read(text, "mean cost of a push is □ s. In whole seconds, steady could cost at most □")
    push = running.mean(rules, "push")
    return [push, next(steady for steady in count(120, -1) if steady < push)]


@proves("push")
def spot_the_slip(text, sketch):
    high, penalty, gain = read(
        text, "from 2 to # costs # s, and the rest save # s…first to go wrong"
    )
    push = [games.push(total, high, penalty, gain) for total in ROLLS]
    assert [(row[0], row[1], row[3]) for row in sketch[2][0][2]] == [
        (2, high, penalty),
        (high + 1, 12, -gain),
    ]
    bad, good = read(text, "A: # rolls are bad and # are good")
    cost, (shared, shares) = read(text, "B: … = # s"), read(text, "C: # ÷ # is")
    right = {
        "A": [bad, good] == [push.count(penalty), push.count(-gain)],
        "B": cost == bad * penalty - good * gain,
        "C": Fraction(shared, shares) == cost / len(push),
    }
    assert check_sums(re.search("B: (.*) Line", text)[1]) == 2  # The slip is in the method.
    return [only(line for line in right if not right[line]), mean(push)]


@proves("push")
def sure_or_likely(text, _, rules):
    results, steady = set(costs(rules.push)), only(costs(rules.steady))
    if "If at" not in text:
        pushes, climbs = read(text, "# pushes cost less than # steady climbs")
        return how_often(pushes * each < climbs * steady for each in results)
    limit, pushes, penalty, climbs = read(
        text, "# of my # pushes on … cost # s each, I beat # steady"
    )
    sign = {"most": 1, "least": -1}[re.search(r"If at (\w+)", text)[1]]
    return how_often(
        sum(run) < climbs * steady
        for run in combinations_with_replacement(results, int(pushes))
        if sign * run.count(penalty) <= sign * limit
    )


@proves("push")
def where_pushing_stops_paying(text, _):
    steady, high, gain = read(text, "climb costs # s… 2 to # leave you out… save # s… same mean?")
    return solve(lambda cost: games.mean_push(high=high, penalty=cost, gain=gain) - steady)


@proves("push")
def extension_example(text, _):
    penalty, wanted = read(text, "a double costs # s…mean cost of a push is # s…other roll save?")
    return solve(lambda gain: on_doubles(penalty, gain) - wanted)


@proves("push")
def chance_on_a_new_hill(text, _):
    return chance_between(text, "a total of", "on two dice .* What is the chance of that")


@proves("push")
def cost_of_a_few_pushes(text, sketch):
    count, bad, lost, good, saved = read(
        text, "# pushes, # cost # s each and # save # s each… Otter lose overall?"
    )
    pushes = [numbers(label)[0] for label, dots in sketch[2].items() for _ in range(dots)]
    assert pushes == [-saved] * int(good) + [lost] * int(bad) and len(pushes) == count
    return sum(pushes)


@proves("push")
def saving_over_many_hills(text, _):
    push, steady, climbs = read(text, "mean cost of # s. Steady costs # s… pushing save over # ")
    return climbs * steady - climbs * push


@proves("push")
def mean_of_typical_pushes(text, sketch):
    bad, lost, good, saved = read(text, "36 typical…, # cost # s each and # save # s each… mean")
    assert [size for size, _ in sketch[2]] == [bad, good] and bad + good == len(ROLLS)
    return mean([lost] * int(bad) + [-saved] * int(good))
