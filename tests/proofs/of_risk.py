import re
from fractions import Fraction
from functools import cache
from itertools import product
from statistics import median

from paper_games import ROLLS, mean

from proofs.reading import agrees, between, how_often, numbers, only, proves, ranking, read
from proofs.running import costs, lone_steady, misled, race, ranked


def spread(times):
    return max(a - b for a, b in product(times, repeat=2))


def lowest(scores):
    return only(name for name in scores if scores[name] == min(scores.values()))


def possible(text, rules, plan):
    times = between(text, "times are", "What")
    assert len(times) == 5 and set(times) <= set(race(rules, plan).outcomes())
    return times


def likely(times, rules):
    """Times that are made up must suit the length of the race."""
    assert all(abs(time - race(rules, "steady").mean()) < 180 for time in times)
    return times


def runs_in(text, rules):
    found = re.findall(r"(\w+) runs (.*?)\.", text)
    return {name: likely(numbers(times), rules) for name, times in found}


@proves("risk")
def range_of_times(text, sketch, rules):
    read(text, "The fastest is □ and the slowest is □. The range is □ s")
    times = possible(text, rules, "push")
    assert sketch[1] <= min(times) and max(times) <= sketch[2]
    return [min(times), max(times), spread(times)]


@proves("risk")
def faster_or_slower(text, sketch, rules):
    rival = read(text, "Heron ran #. How many of Otter's…□ faster, □ the same and □ slower")
    times = likely(
        [only(numbers(at)) for at, dots in sketch[2].items() for _ in range(dots)], rules
    )
    return [sum(t < rival for t in times), times.count(rival), sum(t > rival for t in times)]


@proves("risk")
def compare_medians(text, _, rules):
    read(text, "Heron's median is □. Otter's median is □. … has the faster median")
    medians = {name: median(times) for name, times in runs_in(text, rules).items()}
    return [medians["Heron"], medians["Otter"], lowest(medians)]


@proves("risk")
def pool_the_pairs(text, _, rules):
    pushing, steady = (between(text, f"{plan} wins:", "□") for plan in ("Push", "Steady"))
    ahead = re.search(r"Ahead: (.*?); \(", text)[1].split("; ")
    for ours, theirs, said in zip(pushing, steady, ahead, strict=True):
        assert ours + theirs == 5 and said == lowest({"Push": theirs, "Steady": ours})
    pooled = lowest({"Push": sum(steady), "Steady": sum(pushing)})
    assert ahead[0] != pooled == ranked(rules)[0].title()
    return [sum(pushing), sum(steady), pooled]


@proves("risk")
def more_consistent(text, _, rules):
    read(text, "Who is more consistent? Heron's range is □ s. Otter's range is □ s.")
    ranges = {name: spread(times) for name, times in runs_in(text, rules).items()}
    return [ranges["Heron"], ranges["Otter"], lowest(ranges)]


@proves("risk")
def support_example(text, sketch, rules):
    read(text, "What is the range, in seconds?")
    times, stops = runs_in(text, rules)["Wren"], numbers(" ".join(sketch[1]))
    assert [stops[0], stops[2]] == [min(times), max(times)]
    assert numbers(" ".join(sketch[2])) == [stops[1] - stops[0], stops[2] - stops[1]]
    return spread(times)


@proves("risk")
def median_time(text, _, rules):
    read(text, "A pusher's times…What is the median time?")
    return median(possible(text, rules, "push"))


@proves("risk")
def mean_time(text, _, rules):
    read(text, "A steady runner's times…What is the mean time?")
    return mean(possible(text, rules, "steady"))


@proves("risk")
def trials_to_trust(text, _):
    def fewness(card):
        pupils, each = read(card, "# pupils, # races each")
        assert pupils % 2 == 0
        return 1 / (pupils * each)

    read(text, "Start with the one that you would trust most")
    return ranking(text, fewness)


@proves("risk")
def one_bad_result(text, _, rules):
    total, seconds = read(text, "rolls # and …s # s… the lowest total time. Which plan is better")
    rolls = ROLLS if rules.push.dice == 2 else range(1, 7)
    cost = dict(zip(rolls, costs(rules.push), strict=True))[total]
    assert cost == (seconds if "loses" in text else -seconds)
    return ranked(rules)[0].title()


@proves("risk")
def check_the_comparison(text, _, rules):
    times = runs_in(text, rules)["Otter"]
    centre, width = read(text, "Heron has a median of # and a range of # s…Which line is wrong?")
    true = {
        "Otter's range is # s": spread(times),
        "Otter's median is #": median(times),
        " is more consistent": lowest({"Otter": spread(times), "Heron": width}),
        " has the faster median": lowest({"Otter": median(times), "Heron": centre}),
    }

    def holds(line):
        words = only(each for each in true if each.partition("#")[0] in line)
        return true[words] == (read(line, words) if "#" in words else line.removesuffix(words))

    lines = dict(re.findall(r"\b([ABC]): (.*?)\.", text))
    assert len(lines) == 3
    return only(letter for letter, line in lines.items() if not holds(line))


@proves("risk")
def core_example(text, _, rules):
    read(text, "How many seconds faster is Otter's mean?")
    runs = runs_in(text, rules)
    return mean(runs["Heron"]) - mean(runs["Otter"])


@proves("risk")
def missing_time(text, _, rules):
    target, *known = read(text, "mean for five races is #. Four of the times are #, #, # and #.")
    near = range(int(target) - 300, int(target) + 300)
    return only(likely([time for time in near if mean([*known, time]) == target], rules))


@proves("risk")
def pairs_misled(text, _, rules):
    share, pairs = read(text, f"about # of the time. # pairs… expect {ranked(rules)[1]} to look")
    return pairs * agrees(share, misled(rules), 2)


# Each is tried on two runners' times. None is for a case that the claim does not speak of.
CLAIMS = {
    "lower total for five races has the better mean": lambda a, b: (
        mean(a) < mean(b) if sum(a) < sum(b) else None
    ),
    "Taking 10 s off all of a runner's times leaves the range the same": lambda a, _: (
        spread([time - 10 for time in a]) == spread(a)
    ),
    "range of 0 s has a mean equal to their median": lambda a, _: (
        None if spread(a) else mean(a) == median(a)
    ),
    "smaller range has the better mean": lambda a, b: (
        mean(a) < mean(b) if spread(a) < spread(b) else None
    ),
    "same mean have the same range": lambda a, b: (
        spread(a) == spread(b) if mean(a) == mean(b) else None
    ),
    "best single time has the better mean": lambda a, b: (
        mean(a) < mean(b) if min(a) < min(b) else None
    ),
    "best single time is the more consistent": lambda a, b: (
        spread(a) < spread(b) if min(a) < min(b) else None
    ),
    "better median has the better mean": lambda a, b: (
        mean(a) < mean(b) if median(a) < median(b) else None
    ),
    "one more race makes a runner's range smaller": lambda a, b: spread([*a, b[-1]]) < spread(a),
    "Adding 10 s to all of a runner's times makes the range bigger": lambda a, _: (
        spread([time + 10 for time in a]) > spread(a)
    ),
    "loses to a rival in every race has the better mean": lambda a, b: (
        mean(a) < mean(b) if all(x > y for x, y in zip(a, b, strict=True)) else None
    ),
}


@cache
def tried(claim):
    runners = [(a, a, b, c, c) for a, b, c in product([1800, 1810, 1820, 1860], repeat=3)]
    cases = (CLAIMS[claim](*pair) for pair in product(runners, runners))
    return how_often(case for case in cases if case is not None)


@proves("risk")
def claims_about_times(text, _):
    return tried(only(claim for claim in CLAIMS if f"{claim}.”" in text))


@proves("risk")
def one_odd_race(text, _):
    races, seconds = read(text, "runs # races…had been # s…Mean: □ s. Median: □ s. Range: □ s")
    slower = f"slowest one had been {seconds} s slower" in text
    assert slower or f"fastest one had been {seconds} s faster" in text

    def changes(step):
        old = [Fraction(1800 + step * n * n) for n in range(int(races))]
        new = [*old[:-1], old[-1] + seconds] if slower else [old[0] - seconds, *old[1:]]
        return tuple(abs(figure(new) - figure(old)) for figure in (mean, median, spread))

    return list(only(set(map(changes, range(4)))))


@proves("risk")
def steady_among_pushers(text, _, rules):
    share, races = read(text, "five pushers, and …has a # chance… of # races… each pusher to win?")
    if "we will say" not in text:
        agrees(share, lone_steady(rules), 3)
    return (races - races * share) / 5


@proves("risk")
def extension_example(text, _):
    races, gap = read(text, "After # races, Otter's mean is # s faster…their means are equal")
    otter, heron = [1800] * int(races), [1800 + gap] * int(races)
    return only(by for by in range(200) if mean([*otter, 1800 + by]) == mean([*heron, 1800]))


@proves("risk")
def middle_time(text, _, rules):
    read(text, "What is the median time?")
    return median(runs_in(text, rules)["Otter"])


@proves("risk")
def spread_of_times(text, _, rules):
    read(text, "What is the range, in seconds?")
    return spread(runs_in(text, rules)["Heron"])


@proves("risk")
def best_trial(text, _):
    read(text, "half the pupils push… Which trial would you trust most")

    def races(trial):
        pupils, each = read(trial, "# pupils, # races each")
        return pupils * each

    return lambda trials: lowest({trial: -races(trial) for trial in trials})


@proves("risk")
def how_many_misled(text, _, rules):
    *means, pairs = read(text, "Mean times: push #, steady #. In # pairs, … race five times")
    for shown, plan in zip(means, ("push", "steady"), strict=True):
        agrees(shown, race(rules, plan).mean(), 0)
    read(text, f"About how many {ranked(rules)[1]}… get the better total?")
    return round(pairs * misled(rules))
