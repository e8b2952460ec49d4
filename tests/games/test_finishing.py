"""The finishing rules, which the race, the simulators and the exact odds all ask."""

from fractions import Fraction
from random import Random

from dicelab import Chart, CrossCountry, CrossCountryRace, Rowing, RowingRace
from dicelab.games.cross_country.rules import Finish, finish
from dicelab.games.cross_country.trials import run_last_hill
from dicelab.games.rowing.rules import Crossing, leading_lanes
from dicelab.games.rowing.trials import row

THREES = Chart("Threes", 1, [(1, 6, "Power", 3)])


def test_time_comes_first_then_the_sprint_then_the_tie_dice():
    order = [
        finish(1790, 2),
        finish(1800, 9, 1),
        finish(1800, 8, 6),
        finish(1800, 8, 3, 5),
        finish(1800, 8, 3, 2),
    ]
    assert sorted(reversed(order)) == order


def test_turning_the_order_round_turns_race_simulation_and_odds(monkeypatch):
    ahead = Finish.__lt__
    monkeypatch.setattr(Finish, "__lt__", lambda ours, theirs: ahead(theirs, ours))
    race = CrossCountryRace(["Otter", "Heron"], seed=1).play_to_end()
    first, second = race.standings()
    assert first.seconds > second.seconds
    assert run_last_hill(CrossCountry(), "push", 1000, 20, Random(1)) == 0
    pusher = CrossCountry().win_chances(["push", "steady"])[0]
    assert pusher == 1 - Fraction(12090568301, 19591041024)


def test_the_fewest_rolls_lead_and_then_the_furthest_boat():
    assert leading_lanes([Crossing(20, 43), Crossing(19, 40), Crossing(19, 41)]) == [2]
    assert leading_lanes([Crossing(19, 41), Crossing(20, 41), Crossing(19, 41, True)]) == [0, 2]


def test_race_simulation_and_odds_start_the_final_sprint_on_the_same_square():
    rules = Rowing(19, final_sprint=True, stroke=THREES)  # 3, 6, 9, and then 13, 17, 21
    boat = RowingRace(["Otter", "Heron"], rules, seed=1).play_to_end().heat.boats[0]
    assert [stroke.after for stroke in boat.strokes] == [3, 6, 9, 13, 17, 21]
    assert row(rules, 2, Random(1)) == [Crossing(6, 21)] * 2
    assert rules.mean_rolls() == 6
