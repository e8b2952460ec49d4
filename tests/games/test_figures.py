"""The published figures of both games, each computed from the charts."""

from fractions import Fraction

import pytest

from dicelab import CrossCountry, RaceTime, Rowing, duel, hill_chances, team_scores
from dicelab.games.cross_country.tables import CrossCountryTables
from dicelab.games.rowing.odds import mean_rate_bounds
from dicelab.games.rowing.tables import RowingTables
from dicelab.topics.risk.plans import looks_better
from dicelab.words.wording import decimal, percent

RACE, BOAT = CrossCountry(), Rowing()
RUNNING = {
    "This time or faster": (
        "4.08 16.47 34.89 53.05 71.15 84.47 92.42 never 0.73 7.82 31.48 65.01 88.95 97.92"
    ),
    "Winning time": "7.41 14.70 19.80 24.12 17.97 16.01",
    "Head to head": "57.94 7.84 34.22 61.71",
    "Shared fastest time": "18.91 3.60",
    "Five races each": "71.34 3.18 25.48",
    "Best play": "49.26 50.80 64.17",
}
ROWING = {
    "Rolls to finish": "11.91 44.48 35.03 8.59 79.51",
    "Means and crabs": "2.00 20.3125 10 42.63",
    "Close finishes": "17.85 7.51",
}


def shown(tables, title):
    return [figure.write(figure.exact).rstrip("%") for figure in tables.by_title()[title]().figures]


@pytest.mark.parametrize("title", RUNNING)
def test_cross_country_tables(title):
    assert shown(CrossCountryTables(RACE), title) == RUNNING[title].split()


@pytest.mark.parametrize("title", ROWING)
def test_rowing_tables(title):
    assert shown(RowingTables(BOAT), title) == ROWING[title].split()


@pytest.mark.parametrize(
    ("rules", "plan", "mean"),
    [
        (RACE, "push", 1800 + Fraction(220, 9)),
        (RACE, "steady", 1800 + Fraction(110, 3)),
        (RACE, ("push", "steady"), 1800 + Fraction(275, 9)),
        (CrossCountry(laps=3), "push", 2700 + Fraction(110, 3)),
        (CrossCountry(wet=True), "push", 1800 + Fraction(280, 9)),
    ],
)
def test_mean_times(rules, plan, mean):
    assert rules.times(plan).mean() == RaceTime(mean)


def test_extremes_and_single_sections():
    ends = [
        str(end(RACE.times(plan).outcomes())) for plan in ("push", "steady") for end in (min, max)
    ]
    assert ends == ["28:50", "33:10", "29:30", "32:10"]
    assert RACE.push.effects().chance(40) == Fraction(10, 36)
    assert RACE.push.effects().mean() == Fraction(35, 9)
    assert RACE.mud.at_least_once(RACE.mud.rows[0], 2) == Fraction(11, 36)


def test_win_chances_are_exact_and_total_one():
    assert RACE.win_chances(["push", "steady"])[0] == Fraction(12090568301, 19591041024)
    assert duel(RACE, "push", "steady") == Fraction(12090568301, 19591041024)
    assert duel(RACE, "steady", "steady") == Fraction(1, 2)
    assert sum(CrossCountry(20).win_chances(["push", "steady"] * 5)) == 1


def test_team_scores():
    assert team_scores(size=3, counting=3).ways == dict(
        zip(range(6, 16), [1, 1, 2, 3, 3, 3, 3, 2, 1, 1], strict=True)
    )
    figures = CrossCountryTables(RACE, team_size=5).teams().figures[-3:]
    assert [252 * figure.exact for figure in figures] == [118, 16, 118]


def test_the_last_hill():
    found = [
        percent(chance, 2)
        for lead in (30, 40)
        for chance in hill_chances(RACE, 2, lead, rival="push").values()
    ]
    assert found == ["79.20%", "77.76%", "84.77%", "89.69%"]


def test_pooling_a_class():
    chances = [looks_better(CrossCountry(), "push", pupils) for pupils in (2, 30)]
    assert list(map(percent, chances)) == ["71%", "99%"]


def test_rowing_variations_and_rates():
    variations = [Rowing(20), Rowing(final_sprint=True), Rowing(headwind=True)]
    assert [decimal(each.mean_rolls(), 4) for each in variations] == [
        "10.3124",
        "20.0144",
        "21.8534",
    ]
    assert shown(RowingTables(BOAT), "The winner's rolls")[-1] == "46.74"
    assert percent(BOAT.finish_within(20) - BOAT.finish_within(19), 2) == "25.33%"
    low, high = mean_rate_bounds(BOAT.course, 80)
    assert decimal(low, 3) == "1.981"
    assert 0 < high - low < Fraction(1, 10**30)


def test_no_tail_is_cut_off():
    one = Rowing(1)
    assert (one.mean_rolls(), one.crab_chance()) == (Fraction(36, 35), Fraction(1, 36))
    assert one.same_round_chance() == Fraction(35 * 35, 36 * 36 - 1)
    assert Rowing(1, headwind=True).crab_chance() == Fraction(1, 31)
    assert BOAT.finish_within(500) < 1


@pytest.mark.parametrize(
    ("call", "slip"),
    [
        (lambda: CrossCountry(laps=0), "laps must be a whole number from 1 to 20, not 0"),
        (lambda: CrossCountry(laps=21), "from 1 to 20"),
        (lambda: RACE.times("sprint"), "“sprint” is not a plan"),
        (lambda: RACE.times(("push",)), "2 laps but the plan has 1"),
        (lambda: RACE.win_chances("push"), "a plan for each runner"),
        (lambda: RACE.win_chances(["push"] * 11), "from 1 to 10"),
        (lambda: duel(RACE, "best", "lucky"), "not a way to play"),
        (lambda: team_scores(3, 4), "who count"),
        (lambda: Rowing(-5), "from 1 to 400, not -5"),
        (lambda: Rowing(101).photo_finish_chance(), "from 1 to 100"),
        (lambda: BOAT.finish_within(10**9), "from 0 to 2,000"),
    ],
)
def test_slips_are_named(call, slip):
    with pytest.raises(ValueError, match=slip):
        call()
