"""Scripted races for every tie-break and variation."""

import copy
import pickle

import pytest
from driver import FIXTURES

from dicelab import Chart, CrossCountry, CrossCountryRace, Player, Rowing, RowingRace
from dicelab.games.charts import chart_data
from dicelab.panels.rowing.commentary import commentary

ONE_LAP = CrossCountry(laps=1)


def names(count):
    return [f"P{n + 1}" for n in range(count)]


def play(race, *moves):
    for move in moves:
        race.play(move)
    return race


def level_until_the_sprint(count, **options):
    race = CrossCountryRace(names(count), ONE_LAP, draw=False, **options)
    return play(race, *[7] * count, *["steady"] * count, *[4] * count)


def places(race):
    return [runner.place for runner in race.runners]


def test_everyone_takes_a_section_in_turn():
    race = play(CrossCountryRace(names(2), draw=False), 3, 11, "push", (1, 4), "steady", 1, 2)
    assert race.boxes[2].working == "30:20 + 40 s = 31:00"
    assert list(race.score_sheet().loc["P2", ["Flat 1", "Hill 1", "Mud 1", "Flat 2"]]) == [
        "29:40",
        "29:50",
        "30:00",
        "",
    ]


def test_the_higher_sprint_is_ahead():
    race = play(level_until_the_sprint(3), 5, 9, 7)
    assert (places(race), race.winner) == ([3, 1, 2], "P2")


def test_dice_settle_every_place_and_only_the_level_roll_again():
    race = play(level_until_the_sprint(4), 12, 7, 7, 7, 5, 2, 5)
    assert race.turn.player.name == "P2"
    assert places(play(race, 1, 1, 1, 2)) == [1, 3, 4, 2]
    assert race.tie_breaks[-1] == "Still level: P2 and P4. One die each: P2 1 and P4 2."


def test_the_lower_team_total_wins():
    race = play(level_until_the_sprint(6, team_size=3), 12, 11, 5, 9, 4, 8)
    assert [tuple(team) for team in race.teams()] == [
        ("Team Ash", [2, 3, 4], 9),
        ("Team Oak", [1, 5, 6], 12),
    ]


def test_the_fifth_runner_settles_teams_of_five():
    order = [1, 2, 4, 3, 6, 5, 7, 8, 10, 9]
    race = play(level_until_the_sprint(10, team_size=5), *[13 - place for place in order])
    assert [(team.name, team.score) for team in race.teams()] == [
        ("Team Ash", 18),
        ("Team Oak", 18),
    ]


def test_longer_and_wet():
    race = play(
        CrossCountryRace(names(2), CrossCountry(3, wet=True), draw=False),
        7,
        7,
        "steady",
        "steady",
        2,
        3,
    )
    assert [str(runner.time) for runner in race.runners] == ["45:40", "45:20"]


def test_a_relay_hands_over_and_the_last_runner_sprints():
    race = CrossCountryRace(names(4), relay=True, draw=False)
    play(race, *[7, 7, "steady", "steady", 4, 4] * 2, 6, 8)
    assert [box.player.name for box in race.runners[0].boxes] == ["P1"] * 3 + ["P3"] * 4
    assert race.runners[0].boxes[4].working == "15:00 + 10 s = 15:10"
    assert (race.winner, str(race.runners[0].time)) == ("Team Ash", "30:20")


def test_the_best_computer_plays_safe_only_when_far_ahead():
    def choice(*flats):
        race = CrossCountryRace([Player("A", "best"), "B"], ONE_LAP, draw=False)
        return play(race, *flats).next_move()

    assert (choice(12, 2), choice(7, 7), choice(2, 12)) == ("steady", "push", "push")


def test_the_round_is_completed_and_furthest_wins():
    race = play(RowingRace(names(3), Rowing(3), draw=False), 10, 12)
    assert not race.finished
    assert race.play(2).winner == "P2"
    assert commentary(race.heat) == "P2 wins by 50 m, 50 m past the line!"


@pytest.mark.parametrize("level", [2, 3])
def test_a_photo_finish_is_a_fair_draw(level):
    race = play(RowingRace(names(level + 1), Rowing(2), draw=False), 3, *[7] * level)
    assert (race.turn.kind, race.turn.sides) == ("toss", level)
    assert list(race.play(level).score_sheet()["place"])[-2:] == [2, 1]


def test_the_final_sprint_starts_with_ten_to_go():
    race = play(RowingRace(names(2), Rowing(11, final_sprint=True), draw=False), 3, 10, 10, 7)
    assert [boat.squares for boat in race.heat.boats] == [5, 5]


@pytest.mark.parametrize(("wind", "squares"), [(1, 0), (2, 1)])
def test_one_wind_die_serves_all_and_makes_no_crab(wind, squares):
    sheet = play(RowingRace(names(2), wind_die=True, draw=False), wind, 3, 4).score_sheet()
    assert (list(sheet["squares"]), list(sheet["crabs"])) == ([squares] * 2, [0, 0])


def test_double_sculls_take_turns():
    race = play(RowingRace(names(4), doubles=True, draw=False), *[7] * 5)
    assert [stroke.player.name for stroke in race.heat.strokes] == ["P1", "P3", "P2", "P4", "P1"]


@pytest.mark.parametrize("count", range(4, 41))
def test_heats_are_even_and_lead_to_a_final(count):
    race = RowingRace(names(count), Rowing(4), heats=True, seed=count).play_to_end()
    *earlier, final = race.heats
    assert {len(heat.boats) for heat in earlier} <= {2, 3}
    assert sorted(
        boat.name for heat in earlier if "Heat" in heat.name for boat in heat.boats
    ) == sorted(names(count))
    last_stage = [heat for heat in earlier if heat.name[0] == earlier[-1].name[0]]
    assert {boat.name for boat in final.boats} == {heat.winner.name for heat in last_stage}
    assert 2 <= len(final.boats) <= 6


OWN = Chart("Hill, push", 2, [(2, 7, "Puffed", 33), (8, 12, "Flying", -7)])
MAKERS = [
    lambda: CrossCountryRace(
        ["Écureuil", Player("李", "best")], CrossCountry(3, True, OWN), seed=4
    ),
    lambda: CrossCountryRace(names(10), team_size=5, seed=4),
    lambda: RowingRace(names(8), Rowing(20, True), wind_die=True, doubles=True, heats=True, seed=4),
]


@pytest.mark.parametrize("make", MAKERS)
def test_seed_undo_and_resume_all_repeat_the_race(make):
    whole = make().play_to_end()
    part = make().play_round().play_round().undo(2)
    wrapped = " \n".join(part.resume_text())
    assert type(part).resume(wrapped).play_to_end().score_sheet().equals(whole.score_sheet())


@pytest.mark.parametrize("make", MAKERS)
@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda race: pickle.loads(pickle.dumps(race))]
)
def test_a_copy_is_a_race_of_its_own(make, twin):
    race, whole = make().play_round(), make().play_to_end().score_sheet()
    so_far = race.score_sheet()
    assert twin(race).play_to_end().score_sheet().equals(whole)
    assert race.score_sheet().equals(so_far)
    finished = twin(race.play_to_end())
    assert finished.score_sheet().equals(whole)
    assert not finished.undo().finished and race.finished


def effects_shown(chart):
    return [effect for _, _, effect in chart_data(chart)["rows"]]


@pytest.mark.parametrize("title", ["My boat", "Stroke", "Wind"])
def test_the_rules_say_what_a_chart_counts_whatever_its_title(title):
    chart = Chart(title, 1, [(1, 3, "Slow", 1), (4, 6, "Fast", 3)])
    boat = Rowing(5, final_sprint=True, stroke=chart)
    assert boat.stroke == chart
    assert effects_shown(boat.stroke) == ["1 square", "3 squares"]
    resumed = RowingRace.resume(RowingRace(names(2), boat, wind_die=True).resume_text())
    assert effects_shown(resumed.turn.chart) == ["weak strokes move 0", "no change"]
    assert effects_shown(resumed.play(2).turn.chart) == ["1 square", "4 squares"]
    assert effects_shown(CrossCountry(push=boat.stroke).push) == ["+1 s", "+3 s"]


def test_format_1_resume_texts_open_whatever_their_flags_hold():
    rowing, running = (FIXTURES / "resume-loose-flags-1.txt").read_text().split()
    boats, runners = RowingRace.resume(rowing), CrossCountryRace.resume(running)
    assert (boats.wind_die, [boat.squares for boat in boats.heat.boats]) == (True, [3, 0])
    assert effects_shown(boats.rules.stroke) == ["1 square", "3 squares"]
    assert (runners.rules.wet, str(runners.runners[0].time)) == (True, "30:20")


def test_damage_to_a_resume_text_is_refused():
    text = MAKERS[0]().play_round().resume_text()
    flips = [
        text[:n] + ("A" if text[n] != "A" else "B") + text[n + 1 :]
        for n in range(12, len(text) - 2)
    ]
    for damaged in [*flips, text[:-6], "hello", text.replace("dicelab1", "dicelab2")]:
        with pytest.raises(ValueError, match="damaged|not a resume text|newer dicelab"):
            CrossCountryRace.resume(damaged)
    with pytest.raises(ValueError, match="cross-country page"):
        RowingRace.resume(text)


def test_format_1_resume_texts_still_open():
    running, rowing = (FIXTURES / "resume-1.txt").read_text().split()
    race = CrossCountryRace.resume(running)
    assert [(each.name, str(each.time)) for each in race.runners] == [
        ("Heron", "31:00"),
        ("Otter", "29:50"),
    ]
    assert [(boat.name, boat.squares) for boat in RowingRace.resume(rowing).heat.boats] == [
        ("Heron", 4),
        ("Otter", 0),
    ]


@pytest.mark.parametrize("roll", [1, 13, (0, 7), (1, 2, 3), "push", "seven", 7.5, True])
def test_an_impossible_roll_leaves_the_race_alone(roll):
    race = CrossCountryRace(names(2))
    with pytest.raises(ValueError, match="Two dice cannot show"):
        race.play(roll)
    assert race.moves == []


@pytest.mark.parametrize(
    ("players", "slip"),
    [
        (["A", " "], "blank"),
        (["A", "a"], "twice"),
        (["A", "B" * 25], "too long"),
        (["A", "<b>B</b>"], "computer code"),
        (["A"], "2 to 40"),
        (names(41), "2 to 40"),
    ],
)
@pytest.mark.parametrize("kind", [CrossCountryRace, RowingRace])
def test_a_bad_field_is_explained(kind, players, slip):
    with pytest.raises(ValueError, match=slip):
        kind(players)
