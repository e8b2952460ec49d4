"""Seeded races, played move by move, agree with the exact odds under every variation."""

from fractions import Fraction
from math import sqrt
from random import Random
from statistics import mean, stdev

import pytest

from dicelab import CrossCountry, CrossCountryRace, Player, Rowing, RowingRace, duel, team_scores
from dicelab.games.cross_country.tables import CrossCountryTables
from dicelab.games.rowing.tables import RowingTables

RACES = 1000


def assert_near(measured, exact):
    measured = list(map(float, measured))
    assert abs(mean(measured) - exact) <= 4 * stdev(measured) / sqrt(len(measured))


def run(plans, rules, **options):
    players = [Player(f"P{n}", plan) for n, plan in enumerate(plans)]
    return [
        CrossCountryRace(players, rules, seed=seed, draw=False, **options).play_to_end()
        for seed in range(RACES)
    ]


@pytest.mark.parametrize(
    ("rules", "relay"),
    [
        (CrossCountry(), False),
        (CrossCountry(3), False),
        (CrossCountry(wet=True), False),
        (CrossCountry(3, True), True),
    ],
)
def test_cross_country(rules, relay):
    races = run(["push", "steady"] * (rules.laps if relay else 1), rules, relay=relay)
    for seat, plan in enumerate(["push", "steady"]):
        assert_near((race.runners[seat].seconds for race in races), rules.seconds(plan).mean())
    assert_near(
        (race.runners[0].place == 1 for race in races), rules.win_chances(["push", "steady"])[0]
    )
    assert_near(
        (len(race.tie_breaks) > 0 for race in races),
        rules.shared_fastest_chance(["push", "steady"]),
    )


def test_best_play():
    races = run(["best", "steady"], CrossCountry())
    assert_near((race.winner == "P0" for race in races), duel(CrossCountry(), "best", "steady"))


@pytest.mark.parametrize(("size", "counting"), [(3, 3), (5, 4)])
def test_teams(size, counting):
    races = run(["push"] * 2 * size, CrossCountry(1), team_size=size)
    assert_near((min(race.teams()).score for race in races), team_scores(size, counting).mean())
    assert_near((race.winner == "Team Oak" for race in races), 0.5)


@pytest.mark.parametrize(
    ("rules", "options"),
    [
        (Rowing(), {}),
        (Rowing(20), {"doubles": True}),
        (Rowing(20), {"heats": True}),
        (Rowing(20, final_sprint=True), {}),
        (Rowing(20, headwind=True), {}),
        (Rowing(20, final_sprint=True), {"wind_die": True}),
    ],
)
def test_rowing(rules, options):
    names = "ABCD" if options.keys() & {"doubles", "heats"} else "AB"
    heats = [
        RowingRace(list(names), rules, seed=seed, **options).play_to_end().heat
        for seed in range(RACES)
    ]
    tables = RowingTables(rules, 2, "wind_die" in options)
    same, photo = tables.close_finishes().figures
    assert_near(
        (all(boat.squares >= rules.squares for boat in heat.boats) for heat in heats), same.exact
    )
    assert_near((bool(heat.level) for heat in heats), photo.exact)
    quick = tables.rolls(2).figures[0]
    assert_near(
        (len(heat.winner.strokes) <= int(quick.label.split()[0]) for heat in heats), quick.exact
    )
    assert_near((heat.winner is heat.boats[0] for heat in heats), 0.5)


@pytest.mark.parametrize(
    "tables",
    [
        CrossCountryTables(CrossCountry()),
        CrossCountryTables(CrossCountry(3, True), 4, 5),
        RowingTables(Rowing()),
        RowingTables(Rowing(20, True), 3, wind_die=True),
    ],
)
def test_each_simulation_on_the_odds_page(tables):
    for make in tables.by_title().values():
        table = make()
        trials = table.simulate(4000, Random(1))
        for figure in table.figures:
            estimate = figure.updated(Fraction(), 0, trials)
            if figure.pool:
                assert figure.pool([estimate, figure.exact]) == figure.exact
            elif figure.is_chance:
                spread = sqrt(figure.exact * (1 - figure.exact) / len(trials))
                assert abs(estimate - figure.exact) <= 4 * spread + 1 / len(trials), figure.label
            else:
                assert_near(map(figure.measure, trials), figure.exact)
