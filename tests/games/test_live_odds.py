"""Chances of winning from a position: against the figures, by hand, by brute force, and by play."""

import subprocess
import sys
from collections import Counter
from copy import copy
from fractions import Fraction
from itertools import permutations
from math import sqrt
from random import Random

import pytest
from brute_force import after, branches, planned, tried

from dicelab import Chart, CrossCountry, CrossCountryRace, Player, Rowing, RowingRace, duel
from dicelab.games import game_of
from dicelab.words.slip import Slip

ONE_LAP = CrossCountry(1)
EFFECTS = [120, -119, 73, -41, 7, 0, -88, 101, -13, 59, -120]
WILD = Chart("Hill", 2, [(n, n, f"Row {n}", effect) for n, effect in enumerate(EFFECTS, 2)])
WOBBLE = Chart("Steady", 1, [(1, 2, "Wobble", 20), (3, 6, "Even", 0)])
CRAWL = Chart("Crawl", 1, [(1, 5, "Still", 0), (6, 6, "Move", 1)])
BRISK = Chart("Brisk", 1, [(1, 2, "Weak", 1), (3, 5, "Good", 2), (6, 6, "Power", 3)])


def field(*styles):
    return [Player(f"P{n}", style) for n, style in enumerate(styles, 1)]


def people(count):
    return field(*[None] * count)


def mixed(count):
    return field(*([None, "steady", "push"] * count)[:count])


def play(race, *moves):
    for move in moves:
        race.play(move)
    return race


def running(players, rules=None, **options):
    return CrossCountryRace(players, rules, draw=False, **options)


def rowing(count, rules=None, **options):
    return RowingRace(people(count), rules, draw=False, **options)


def chances(race):
    return list(race.win_chances().values())


def live(race):
    return game_of(race.rules).live_odds(race)


def close(expected):
    return pytest.approx(expected, abs=1e-12, rel=0)


def at_the_sprint(count, **options):
    return play(
        running(people(count), ONE_LAP, **options), *[7] * count, *["steady"] * count, *[4] * count
    )


def test_the_start_has_the_published_figures():
    assert chances(running(field(None, "steady")))[0] == Fraction(12090568301, 19591041024)
    assert round(float(chances(running(field("steady", *[None] * 5)))[0]), 4) == 0.0360
    for rival, figure in [("best", 0.4926), ("push", 0.5080), ("steady", 0.6417)]:
        assert round(float(chances(running(field("best", rival)))[0]), 4) == figure
    assert chances(running(people(40))) == [Fraction(1, 40)] * 40
    assert chances(rowing(40, wind_die=True)) == [1 / 40] * 40


@pytest.mark.parametrize(
    "rules", [CrossCountry(3, wet=True), CrossCountry(push=WILD), CrossCountry(steady=WOBBLE)]
)
def test_the_start_agrees_with_the_rules(rules):
    plans = [player.computer or "push" for player in mixed(10)]
    assert chances(running(mixed(10), rules)) == rules.win_chances(plans)
    for styles in [("best", "best"), ("steady", "best"), ("best", "push")]:
        assert chances(running(field(*styles), rules))[0] == duel(rules, *styles)


def test_the_last_hill_has_the_published_figures():
    race = play(running(people(2), ONE_LAP), 12, 2)  # a lead of 40 s
    assert round(float(chances(race)[0]), 4) == 0.8477
    assert round(float(chances(race.play("steady"))[0]), 4) == 0.8969


def test_a_declared_push_binds_a_steady_computer():
    declared = play(running(field("steady", None), ONE_LAP), 12, 2, "push")
    assert round(float(chances(declared)[0]), 4) == 0.8477


def test_the_last_sprint_and_the_tie_dice_by_hand():
    race = at_the_sprint(2).play(9)  # 6 rolls beat a 9, and 4 are level
    assert chances(race) == [Fraction(28, 36), Fraction(8, 36)]
    assert chances(race.play(9)) == [Fraction(1, 2)] * 2
    assert chances(race.play(5)) == [Fraction(9, 12), Fraction(3, 12)]
    assert chances(race.play(5)) == [Fraction(1, 2)] * 2
    assert chances(play(race, 1, 2)) == [0, 1]


def test_tie_dice_for_other_places_change_nothing():
    race = play(at_the_sprint(5), 9, 9, 9, 7, 7, 6)
    # Against a 6: alone 25 times in 36, with one other 10 times, and with both once.
    assert chances(race) == [Fraction(91, 108), Fraction(17, 216), Fraction(17, 216), 0, 0]
    race.play(2)
    for die in (2, 3, 3, 1):
        assert chances(race.play(die)) == [1, 0, 0, 0, 0]
    assert not race.finished and list(live(race).racers.values()) == [1, 0, 0, 0, 0]


def test_the_last_strokes_by_hand():
    race = rowing(2, Rowing(2)).play(7)  # 6 rolls go further, and 24 are level
    assert chances(race) == close([1 / 2, 1 / 2])
    race = play(rowing(3, Rowing(2)), 10, 3)
    assert chances(race) == close([32.5 / 36, 0, 3.5 / 36]) and chances(race)[1] == 0
    assert chances(race.play(11)) == [0.5, 0, 0.5] and chances(race.play(2)) == [0, 0, 1]


def test_the_endless_tail_is_all_there():
    # With w for the leader's chance, a round gives w = 1/6 + 5/6 × (1/6 × 1/2 + 5/6 × w).
    race = play(rowing(2, Rowing(2, stroke=CRAWL)), 6, 1)
    assert chances(race) == close([17 / 22, 5 / 22])


@pytest.mark.parametrize("squares", [40, 400])
def test_only_the_impossible_is_0_and_only_the_certain_is_1(squares):
    race = play(rowing(2, Rowing(squares)), *[12, 2] * (squares // 4 - 1))
    assert all(0 < chance < 1 for chance in chances(race))
    assert chances(race.play(12)) == [1, 0]
    no_crabs = play(rowing(2, Rowing(9, stroke=BRISK)), 6, 1, 6, 1)
    assert all(0 < chance < 1 for chance in chances(no_crabs))
    assert chances(play(no_crabs, 1, 1, 1, 1)) == [1, 0] and not no_crabs.finished


def test_heats_follow_the_bracket():
    race = rowing(7, Rowing(2), heats=True)  # heats of 3, 2 and 2
    assert race.win_chances() == close(
        {f"P{n}": 1 / 9 if n % 3 == 1 else 1 / 6 for n in range(1, 8)}
    )
    now = play(race, 2, 7, 2, 12).win_chances()
    assert (now["P1"], now["P7"]) == (0, 0)
    assert [now["P4"], now["P2"], now["P3"]] == close([1 / 3, 71 / 72 / 3, 1 / 6])


TINY = {
    "three runners": lambda: play(
        running(people(3), ONE_LAP), 3, 7, 7, "push", 9, *["steady"] * 2, 4, 4, 4
    ),
    "best, second": lambda: play(running(field(None, "best"), CrossCountry(1, steady=WOBBLE)), 3),
    "best in a relay": lambda: play(
        running(field("best", None, "steady", "best"), relay=True), 12, 7, None, 7
    ),
    "final sprint": lambda: rowing(3, Rowing(4, True, stroke=BRISK)).play(3),
    "doubles": lambda: rowing(4, Rowing(7, stroke=BRISK), doubles=True).play(1),
    "heats": lambda: play(rowing(4, Rowing(1, stroke=BRISK), heats=True), 3),
}


@pytest.mark.parametrize("name", TINY)
def test_tiny_races_agree_with_brute_force(name):
    race = TINY[name]()
    expected, found = tried(race), race.win_chances()
    expected = {name: expected.get(name, 0) for name in found}
    assert found == (close(expected) if race.game == "rowing" else expected)


VARIATIONS = {
    "six": lambda: CrossCountryRace(mixed(6), seed=1),
    "long and wet": lambda: CrossCountryRace(mixed(3), CrossCountry(3, wet=True), seed=2),
    "own hills": lambda: CrossCountryRace(mixed(3), CrossCountry(2, False, WILD, WOBBLE), seed=3),
    "best": lambda: CrossCountryRace(field(None, "best"), seed=4),
    "relay": lambda: CrossCountryRace(mixed(6), relay=True, seed=5),
    "best in a relay": lambda: running(field("best", None, "steady", "best"), relay=True, seed=6),
    "teams of three": lambda: CrossCountryRace(mixed(6), ONE_LAP, team_size=3, seed=7),
    "teams of five": lambda: CrossCountryRace(mixed(10), ONE_LAP, team_size=5, seed=8),
    "forty runners": lambda: CrossCountryRace(mixed(40), ONE_LAP, seed=9),
    "two crews": lambda: RowingRace(people(2), seed=1),
    "sprint and wind": lambda: rowing(3, Rowing(14, True), wind_die=True, seed=2).play(1),
    "doubles": lambda: RowingRace(people(6), Rowing(10), doubles=True, seed=3),
    "slow strokes": lambda: RowingRace(people(3), Rowing(3, stroke=CRAWL), seed=4),
    "heats": lambda: RowingRace(people(7), Rowing(4), heats=True, wind_die=True, seed=5),
    "semi-finals": lambda: RowingRace(people(20), Rowing(2), heats=True, seed=6),
    "forty crews": lambda: RowingRace(people(40), Rowing(6), seed=7),
}


def positions(race, count):
    """About this many, evenly spread, and the one before the last move."""
    moves = copy(race).play_to_end().moves
    for number in range(len(race.moves), len(moves)):
        if (len(moves) - 1 - number) % max(1, len(moves) // count) == 0:
            yield race
        race.play(moves[number])


@pytest.mark.parametrize("name", VARIATIONS)
def test_a_chance_is_the_mean_of_those_after_the_next_move(name):
    """With 1 and 0 at the finish, this is what makes them the true chances."""
    race = VARIATIONS[name]()
    for _ in positions(race, 12):
        now, mean = race.win_chances(), Counter()
        for move, chance in branches(race):
            mean.update({who: chance * p for who, p in after(race, move).win_chances().items()})
        assert now == (close(dict(mean)) if race.game == "rowing" else mean)
        on_screen = live(race).racers
        assert on_screen == close(now)
        assert [p in (0, 1) for p in on_screen.values()] == [p in (0, 1) for p in now.values()]
    first = race.standings()[0].name if live(race).teams else race.winner
    assert race.win_chances() == {who: who == first for who in race.score_sheet().index}


def played_on(race, random):
    twin = copy(race)
    while turn := twin.turn:
        faces = [random.randint(1, turn.sides) for _ in range(turn.dice)]
        twin.play(faces or planned(twin))
    return twin


@pytest.mark.parametrize("name", VARIATIONS)
@pytest.mark.parametrize(
    ("count", "moves"), [(3, 3000), pytest.param(8, 15_000, marks=pytest.mark.slow)]
)
def test_races_played_on_are_won_as_often_as_the_odds_say(name, count, moves):
    random = Random(name)
    trials = moves // len(VARIATIONS[name]().play_to_end().moves)
    for race in positions(VARIATIONS[name](), count):
        odds, ends = live(race), [played_on(race, random) for _ in range(trials)]
        wins = Counter(end.winner for end in ends)
        wins.update(end.standings()[0].name for end in ends if odds.teams)
        for who, chance in (odds.racers | odds.teams).items():
            noise = 1 / trials + (1 / odds.trials if odds.trials and who in odds.teams else 0)
            spread = 4 * sqrt(chance * (1 - chance) * noise) + 2 / trials * (0 < chance < 1)
            assert abs(wins[who] / trials - chance) <= spread, (len(race.moves), who)


def test_teams_are_computed_when_they_can_be_and_otherwise_say_so():
    race = running(people(6), team_size=3)
    assert live(race)[1:] == ({"Team Oak": 0.5, "Team Ash": 0.5}, 0)
    odds = live(race.play(12))
    assert odds.trials == 1000 and 0.5 < odds.teams["Team Oak"] < 0.7
    assert odds == live(play(running(people(6), team_size=3), 12))
    assert live(race.play_to_end()).teams[race.winner] == 1
    assert live(running(people(6)))[1:] == ({}, 0)


def test_the_teams_last_sprint_by_hand():
    # Oak has 12, 8 and 5, and Ash 11 and 6. Ash needs 10 points or fewer, so must beat the 8.
    race = play(at_the_sprint(6, team_size=3), 12, 11, 8, 6, 5)
    ash = (10 + 5 / 2) / 36
    assert live(race)[1:] == (close({"Team Oak": 1 - ash, "Team Ash": ash}), 0)


def test_teams_of_five_with_tie_dice_to_come():
    def won_with(dice):
        return play(play(at_the_sprint(10, team_size=5), *sprints), *dice).winner

    sprints = [12, 11, 9, 10, 7, 7, 7, 5, 3, 4]
    winners = Counter(map(won_with, permutations((1, 2, 3))))
    assert len(winners) == 2
    odds = live(play(at_the_sprint(10, team_size=5), *sprints))
    assert odds[1:] == (close({team: wins / 6 for team, wins in winners.items()}), 0)


@pytest.mark.parametrize(
    ("race", "mend"),
    [
        (running(people(2), CrossCountry(20, push=WILD)), "fewer laps"),
        (running(field("best", None), CrossCountry(8, push=WILD)), "fewer laps"),
        (rowing(2, Rowing(400, stroke=CRAWL)), "shorter course"),
    ],
)
def test_too_large_a_race_is_refused(race, mend):
    for ask in (race.win_chances, lambda: live(race)):
        with pytest.raises(Slip, match=mend):
            ask()


def test_the_odds_need_no_heavy_library():
    code = """import sys, dicelab
from dicelab.games import game_of
for race in dicelab.CrossCountryRace(list("abcdef"), team_size=3), dicelab.RowingRace(["a", "b"]):
    game_of(race.rules).story_of(race.play_to_end())
assert not {"numpy", "pandas", "matplotlib"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", code], check=True)
