"""Exact odds in a fresh process, against icepool and dyce. Imports are not timed."""

import subprocess
import sys
from statistics import median

from benchmarks import report

RUNS = 21
RIVAL = """
flat = hist({20: 6, 0: 24, -20: 6})
lap = flat + hist({40: 10, -10: 26}) + hist({30: 1, 10: 2, 0: 3}) + 900
race = lambda laps: laps @ lap + hist({10: 6, 0: 24, -10: 6})
hill_and_mud = lambda: hist({40: 10, -10: 26}) + hist({30: 1, 10: 2, 0: 3})
sprint = lambda t: 16 * (10 if t < 5 else -10 if t > 9 else 0) - t
ranked = lambda h: h * 16 + hist({sprint(t): 6 - abs(t - 7) for t in range(2, 13)})
stroke = hist({0: 1, 1: 5, 2: 24, 3: 5, 4: 1})
ways = lambda h, test: sum(n for x, n in h.items() if test(x))
share = lambda h, test: Fraction(ways(h, test), sum(n for _, n in h.items()))
"""
LIBRARIES = {
    "dicelab": ("from dicelab import CrossCountry, CrossCountryRace, Rowing", ""),
    "icepool": ("from icepool import Die as hist", RIVAL + "best = lambda h: h.lowest(6)"),
    "dyce": (
        "from dyce import H as hist",
        RIVAL + "best = lambda h: h.order_stat_for_n_at_pos(6, 0)",
    ),
}
# Each gives one exact chance, so that the three answers can be compared.
CASES = {
    "Race times, 2 laps": (
        "CrossCountry(2).times('push').chance(lambda t: t.seconds <= 1800)",
        "share(race(2), lambda t: t <= 1800)",
    ),
    "Race times, 20 laps": (
        "CrossCountry(20).times('push').chance(lambda t: t.seconds <= 18000)",
        "share(race(20), lambda t: t <= 18000)",
    ),
    "Winning time of six": (
        "CrossCountry().winning_times(['push'] * 6).chance(lambda t: t.seconds <= 1780)",
        "share(best(race(2)), lambda t: t <= 1780)",
    ),
    # The rivals fold the sprint's total into the time, and count half of the ties that are left.
    "Win chance, after one roll": (
        "CrossCountryRace(['A', 'B'], seed=1, draw=False).play(12).win_chances()['A']",
        "(lambda gap: (share(gap, lambda s: s < 0) + share(gap, lambda s: s <= 0)) / 2)("
        "ranked(lap + 880 + hill_and_mud()) - ranked(2 @ lap))",
    ),
    "Finish chance, 40 squares": (
        "Rowing(40).finish_within(20)",
        "share(20 @ stroke, lambda n: n >= 40)",
    ),
    "Finish chance, 400 squares": (
        "Rowing(400).finish_within(200)",
        "share(200 @ stroke, lambda n: n >= 400)",
    ),
}


def cold(library: str, expression: str) -> tuple[float, str]:
    """The milliseconds that one fresh process takes, and its answer."""
    imports, setup = LIBRARIES[library]
    code = f"""from fractions import Fraction
from time import perf_counter
{imports}
start = perf_counter()
{setup}
answer = {expression}
print(1000 * (perf_counter() - start), answer)"""
    time, answer = subprocess.check_output([sys.executable, "-W", "ignore", "-c", code]).split()
    return float(time), answer.decode()


def run() -> None:
    for what, (ours, theirs) in CASES.items():
        times: dict[str, list[float]] = {library: [] for library in LIBRARIES}
        answers = set()
        for _ in range(RUNS):
            for library in LIBRARIES:  # They take turns, so that all meet the same noise.
                time, answer = cold(library, ours if library == "dicelab" else theirs)
                times[library].append(time)
                answers.add(answer)
        assert len(answers) == 1, what
        usual = {library: median(each) for library, each in times.items()}
        faster = min(("icepool", "dyce"), key=usual.__getitem__)
        report(f"{what} / {faster}", usual["dicelab"], usual[faster], "ms", 1)
