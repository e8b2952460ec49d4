"""A whole class in one race, and a regatta's bracket."""

import re

import pytest
from driver import Driver
from racing import board, main, pupils, race_of, scripted, started, texts
from visit import Visit

from dicelab import CrossCountryRace, Rowing, RowingRace
from dicelab.widgets import page

CLASS = {"class_name": "7A", "names": pupils(31)}


def plans(panel, section="Hill 1"):
    race = race_of(panel)
    boxes = [box for box in race.boxes if box.section.label == section]
    return {box.player.name for box in boxes if box.chart == race.rules.steady}, len(boxes)


@pytest.mark.parametrize("game", ["cross-country", "rowing"])
def test_forty_are_all_on_the_board_and_go_at_one_press(game):
    race = main(started(game, pupils(40)))
    assert len(race_of(race).moves) == len(race.page.select(".racer")) == 40
    assert sorted(line.split()[1] for line in board(race)) == sorted(pupils(40))
    assert sum(int(each.text) for each in race.page.select(".landed b")) == 40
    assert len(race_of(race.press("Undo")).moves) == 0


def test_each_pupil_sees_their_own_dice_and_a_stack_is_as_high_as_its_count():
    rolls = [(6, 6)] * 3 + [(3, 4)] * 15 + [(1, 2)] * 6
    race = scripted(CrossCountryRace(pupils(24), draw=False), *rolls)
    dice = [it.select(".die") for it in race.page.select(".standings li")]
    assert [tuple(int(die["aria-label"][-1]) for die in pair) for pair in dice] == rolls
    assert texts(race, ".stacked") == ["6", "15", "3"]
    downs = [
        float(re.search(r"top:([\d.]+)%", it["style"])[1]) for it in race.page.select(".stacked")
    ]
    heights = [(100 - down) / (100 - downs[-1]) for down in downs]
    assert heights == pytest.approx([6 / 3, 15 / 3, 1], abs=0.02)


def test_the_class_list_takes_one_press_and_gives_the_names_back():
    panel = Visit("cross-country", around=CLASS)["race"].fill("format", "3").fill("names", "Al\nBo")
    assert texts(panel.press("Whole class", "Whole class"), ".entrants button") == ["Al", "Bo"]
    assert len(race_of(panel.press("Whole class", "Start the race")).runners) == 31


def test_the_teacher_taps_those_who_climb_steadily():
    race = main(started("cross-country", pupils(12))).press("On to the hill")
    assert texts(race, ".climbers b") == pupils(12)
    race.press("P2 climbs steadily", "P11 climbs steadily", "P5 climbs steadily")
    assert "10 push, 2 steady" in race.press("P5 climbs steadily").text
    assert plans(race.press("Climb the hill")) == ({"P2", "P11"}, 12)
    assert plans(race.press("Play to the end"), "Hill 2") == ({"P2", "P11"}, 12)
    race.press("To the podium", "Race again", "Play to the end")
    assert plans(race) == ({"P2", "P11"}, 12)


def test_a_split_at_random_halves_the_people_and_leaves_computers_their_plan():
    race = main(started("cross-country", pupils(21), P1="steady"), 2)
    splits = {
        tuple(texts(race.press("Split at random"), "[aria-pressed=true] b")) for _ in range(3)
    }
    assert len(splits) > 1 and {len(each) for each in splits} == {10}
    assert plans(race.press("All push", "Climb the hill")) == ({"P1"}, 21)


def test_a_class_works_out_one_sum_a_round():
    race = main(started("cross-country", pupils(30)).press("Work it out"))
    name = texts(race, ".one-roll b")[-1]
    assert f"{name}, what is 30:00" in race.text
    race.press("Hint", "Another hint", "Show me")
    assert len(race_of(main(race)).boxes) == 30 and "what is" not in race.text


def sent(game, storage):
    race = Visit(game, storage, around=CLASS)["race"].press("Whole class", "Start the race")
    return race.press("Play to the end", "To the podium", "Send to class results")


def results(lesson, storage):
    return Visit(lesson, storage, panels=["results"], around=CLASS)["results"]


def test_one_press_sends_a_race_to_risk_once():
    storage = {}
    race = sent("cross-country", storage)
    assert "Sent 31 results" in race.reply
    assert [each["href"] for each in race.page.select("a")] == ["risk.ipynb#class-results"]
    times = sorted(each.seconds for each in race_of(race).runners)
    assert sorted(each.value for each in results("risk", storage).panel.data.results) == times
    race.press("Undo", "Run the flat", "On to the hill", "Split at random", "Play to the end")
    assert "31 results" in results("risk", storage).text


def test_one_press_sends_a_regatta_to_data_and_averages():
    storage = {}
    race = race_of(sent("rowing", storage))
    for lesson in ("averages", "data", "averages"):
        rolls = [each.value for each in results(lesson, storage).panel.data.results]
        assert len(rolls) == 31 and min(rolls) == len(race.heat.winner.strokes)


def test_sending_says_when_a_lesson_cannot_pool_it_all():
    storage = {}
    race = sent("cross-country", storage)
    assert "one set of rules" not in race.reply
    results("risk", storage)
    race.press("New race", "Wet day", "Start the race", "Play to the end", "To the podium")
    said = race.press("Send to class results").reply
    assert "31 under “2 laps” and 31 under “2 laps, wet day”" in said
    risk = results("risk", storage).press("Add 31 from races (2 laps, wet day)")
    assert "cannot be pooled" in risk.reply and len(risk.panel.data.results) == 31


def test_undo_in_the_lesson_holds_when_the_page_looks_around_again():
    storage = {}
    sent("rowing", storage)
    data = Visit("data", storage, panels=["results"], around=CLASS)
    data["results"].press("Undo")
    data.tell(surroundings=data.surroundings | {"is_arriving": False})
    assert "0 results" in data["results"].text and "Add 31 from races" in data["results"].text


def test_the_bracket_fills_as_heats_are_won():
    regatta = RowingRace([*"ABCDEF"], Rowing(2), heats=True, draw=False)
    race = scripted(regatta)
    assert texts(race, ".fixture") == ["Heat 1 A C E", "Heat 2 B D F", "Final ? ?"]
    race = scripted(regatta, 3, 7, 3)
    assert texts(race, ".winner") == ["C wins Heat 1!"]
    assert texts(race.press("To the draw"), ".fixture") == [
        "Heat 1 A C ✓ E",
        "Heat 2 B D F",
        "Final C ?",
    ]
    assert texts(race, ".fixture.up > b") == ["Heat 2"]


def test_a_regatta_goes_heat_by_heat():
    race = Driver(page("rowing")).press("Heats and final", "Headwind", "Start the race")
    assert "Roll one die for the wind" in race.text
    for won in range(1, 6):
        assert sum(bool(it.winner) for it in race_of(race.press("Finish this heat")).heats) == won
    assert len(race.press("The draw").page.select(".won")) == 5
