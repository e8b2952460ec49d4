"""The story of a finished race."""

from itertools import pairwise

import pytest
from test_live_odds import (
    ONE_LAP,
    at_the_sprint,
    close,
    field,
    mixed,
    people,
    play,
    rowing,
    running,
)

from dicelab import CrossCountryRace, Rowing, RowingRace
from dicelab.games import game_of
from dicelab.words.slip import Slip


def story(race):
    return game_of(race.rules).story_of(race)


def test_a_photo_finish_by_hand():
    told = story(play(rowing(2, Rowing(2), wind_die=True), 2, 12, 12, 2))
    assert (told.winner, told.steps, told.trials) == ("P2", [0, 0.5, 1, 2], 0)
    assert told.chances["P2"] == close([1 / 2, 1 / 72, 1 / 2, 1])
    assert told.turning == (3, None, "", (2, (2,)), 0.5, 1)
    assert (told.alone, told.field) == close((30 / 36, 35 / 36))


def test_a_rivals_crab_can_matter_most_and_the_wind_counts():
    race = play(rowing(2, Rowing(2)), 7, 2)
    assert story(race).turning[:3] == (2, race.heat.strokes[1], "P2")
    windy = play(rowing(2, Rowing(1), wind_die=True), 1, 7, 3)
    assert story(windy).alone == close(30 / 36)


def test_tie_dice_come_in_one_last_round():
    told = story(play(at_the_sprint(2), 7, 7, 3, 3, 1, 2))
    assert told.steps == [n / 2 for n in range(9)] + [4.25, 4.5, 4.75, 5]
    assert told.turning[:3] == (11, None, "P1") and told.turning[4:] == close((1 / 2, 11 / 12))


def test_rarity_has_the_published_figures_for_the_choices_made():
    lap = [7, 7, "steady", "push", 2, 4, 4]
    told = story(play(running(people(2)), 12, *lap[1:], *lap, 7, 7))  # 30:00, by steady climbs
    assert (told.winner, round(told.alone, 4)) == ("P1", 0.0782)
    assert told.field == pytest.approx(1 - (1 - 0.0782) * (1 - 0.3489), abs=1e-4)
    assert round(story(play(rowing(2), *[12, 7] * 2, *[7] * 32)).alone, 4) == 0.1191


@pytest.mark.parametrize(
    "make",
    [
        lambda seed: CrossCountryRace(field("best", None), seed=seed),
        lambda seed: CrossCountryRace(mixed(6), relay=True, seed=seed),
        lambda seed: CrossCountryRace(mixed(6), ONE_LAP, team_size=3, seed=seed),
        lambda seed: CrossCountryRace(mixed(24), seed=seed),
        lambda seed: RowingRace(people(6), Rowing(12), doubles=True, seed=seed),
        lambda seed: RowingRace(people(25), Rowing(10, True), seed=seed),
    ],
)
@pytest.mark.parametrize("seed", [1, 2])
def test_the_story_is_what_the_screen_showed(make, seed):
    race, shown, gains = make(seed), [], []
    game = game_of(race.rules)

    def odds():
        return game.live_odds(race).teams or game.live_odds(race).racers

    shown.append(odds())
    while race.turn:
        race.play("steady" if race.turn.choices and len(race.moves) % 5 == 0 else None)
        shown.append(odds())
    for move, (before, after) in zip(race.moves, pairwise(shown), strict=True):
        if not isinstance(move, str):
            gains.append((after[race.winner] - before[race.winner], after[race.winner], move))
    told, (gain, reached, roll) = story(race), max(gains)
    turning = told.turning
    assert (turning.after - turning.before, turning.after) == close((gain, reached))
    assert turning.roll == roll and (turning.go is None or turning.go.roll == roll)
    assert told.steps == sorted(set(told.steps)) and 0 < turning.step < len(told.steps)
    assert (len(told.chances) > 10) == (told.steps == list(range(len(told.steps))))
    at_steps = [
        {name: each[n] for name, each in told.chances.items()} for n in range(len(told.steps))
    ]
    assert all(any(step == close(each) for each in shown) for step in at_steps)
    assert at_steps[-1][told.winner] == 1 and 0 < told.alone < told.field <= 1
    assert bool(told.trials) == bool(game.live_odds(race).teams)


def test_a_regatta_tells_only_its_final():
    race = RowingRace(people(9), Rowing(6), heats=True, wind_die=True, seed=1).play_to_end()
    told = story(race)
    assert list(told.chances) == [boat.name for boat in race.heat.boats]
    assert len(told.steps) == 1 + len(race.heat.strokes) + bool(race.heat.level)
    assert told.chances[race.winner][0] == 1 / 3


def test_no_story_before_the_end_or_for_too_long_a_race():
    with pytest.raises(Slip, match="Play it to the end"):
        story(running(people(2)))
    with pytest.raises(Slip, match="shorter course"):
        story(rowing(20, Rowing(400), seed=1).play_to_end())
