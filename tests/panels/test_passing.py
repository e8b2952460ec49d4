"""Results pass from lesson to lesson, and from a race to a lesson."""

import json

import pytest
from visit import Visit

from dicelab import CrossCountryRace, Rowing, RowingRace
from dicelab.widgets import Lesson
from dicelab.work.text import write_work


@pytest.fixture(autouse=True)
def a_clock_that_always_moves_on(monkeypatch):
    moments = iter(range(1, 10**6))
    monkeypatch.setattr("dicelab.panels.room.now", lambda: next(moments))
    monkeypatch.setattr("dicelab.panels.my_work.now", lambda: next(moments))


def results(lesson, storage, class_name="7A", **around):
    around = {"class_name": class_name, **around}
    return Visit(lesson, storage, panels=["my work", "results"], around=around)["results"]


def values(panel):
    return [each.value for each in panel.panel.data.results]


def raced(game, *races):
    work = Lesson(game)._room.work
    work.races = [race.resume_text() for race in races]
    return {game: json.dumps({"work": write_work(work)})}


def test_a_class_has_one_growing_list():
    storage = {}
    results("data", storage).press("19", "21")
    averages = results("averages", storage)
    assert values(averages) == [19, 21] and "came from “Our class regatta”" in averages.reply
    averages.press("20")
    assert values(results("data", storage)) == [19, 21, 20]
    assert values(results("averages", storage)) == [19, 21, 20]
    assert values(results("risk", storage)) == []


@pytest.mark.parametrize("presses", [["Clear", "23"], ["Clear", "Simulate a class"]])
def test_nothing_real_is_replaced_unasked(presses):
    storage = {}
    results("data", storage).press("19", "21")
    theirs = values(results("averages", storage).press(*presses))
    data = results("data", storage)
    assert values(data) == [19, 21]
    assert values(data.press(f"Use the {len(theirs)} from “The average stroke”")) == theirs
    assert values(data.press("Undo")) == [19, 21]


def test_what_was_cleared_does_not_come_back():
    storage = {}
    results("data", storage).press("19")
    results("averages", storage).press("Clear")
    assert values(results("averages", storage)) == [] and values(results("data", storage)) == [19]


def test_starting_afresh_lasts():
    storage = {}
    results("data", storage).press("19")
    visit = Visit("averages", storage, around={"class_name": "7A"})
    visit["my work"].press("Start afresh")
    averages = results("averages", storage)
    assert values(averages) == [] and "Use the 1 from" in averages.text


def test_one_pupil_is_only_offered_them():
    storage = {}
    results("data", storage, "").press("19")
    averages = results("averages", storage, "")
    assert values(averages) == []
    assert values(averages.press("Use the 1 from “Our class regatta”")) == [19]


def test_a_race_comes_back_once():
    race = CrossCountryRace(["Otter", "Heron"], seed=4).play_to_end()
    storage = raced("cross-country", race, CrossCountryRace(["Wren", "Vole"], seed=5))
    risk = results("risk", storage, is_back_from_race=True)
    assert sorted(values(risk)) == sorted(each.seconds for each in race.runners)
    assert {each.plan for each in risk.panel.data.results} == {"push"}
    assert values(risk.press("Undo")) == [] and len(values(risk.press("Add 2 from races"))) == 2
    again = results("risk", storage, is_back_from_race=True)
    assert len(values(again)) == 2 and "from races" not in again.text


def test_a_race_that_one_lesson_has_used_is_not_offered_by_the_next():
    storage = raced("rowing", RowingRace(["Otter", "Heron"], seed=4).play_to_end())
    data = results("data", storage)
    assert values(data) == [] and len(values(data.press("Add 2 from races"))) == 2
    averages = results("averages", storage)
    assert values(averages) == values(data) and "from races" not in averages.text


def test_a_race_under_other_rules_is_not_mixed_in():
    short = RowingRace(["Otter", "Heron"], rules=Rowing(squares=20), seed=4).play_to_end()
    storage = raced("rowing", short)
    results("data", storage).press("19")
    data = results("data", storage, is_back_from_race=True)
    assert values(data) == [19] and "other rules" in data.reply


def test_damaged_work_nearby_is_passed_over(caplog):
    storage = {"data": json.dumps({"work": "dicelabwork2.AAAA."})}
    assert values(results("averages", storage).press("20")) == [20] and caplog.text == ""


def test_risk_splits_the_class_that_is_listed():
    around = {"class_name": "7A", "names": ["Otter", "Heron", "Wren", "Vole"]}
    split = Visit("risk", panels=["split"], around=around)["split"].press("Draw the groups")
    groups = [[it.text for it in each.select("span")] for each in split.page.select(".chips")]
    assert list(map(len, groups)) == [2, 2] and sorted(sum(groups, [])) == sorted(around["names"])


def draw_groups(storage, pupils="8", **around):
    split = Visit("risk", storage, panels=["split"], around=around)["split"]
    if not around:
        split.fill("class", pupils)
    return split.press("Draw the groups").panel.groups


def at_the_race(storage, is_sent=True, **around):
    return Visit("cross-country", storage, around={"is_sent_to_race": is_sent, **around})["race"]


@pytest.mark.parametrize("names", [[], ["Wren", "Otter", "Heron", "Mole", "Hare"]])
def test_the_groups_that_were_drawn_keep_their_plans_in_the_race(names):
    storage, around = {}, {"names": names} if names else {}
    push, steady = draw_groups(storage, **around)
    race = at_the_race(storage, **around)
    assert race.reply == f"Your groups are here: {len(push)} push, and {len(steady)} steady."
    assert race.panel.setup.names == (names or [f"No. {n}" for n in range(1, 9)])
    race.press("Start the race", "Play to the end")
    back = results("risk", storage, is_back_from_race=True).panel.data.results
    seats = [it.name.removeprefix("No. ") for it in race.panel.turns.race.runners]
    assert [it.plan for it in back] == ["steady" if name in steady else "push" for name in seats]


def test_groups_come_only_by_the_lessons_link_and_once_for_each_draw():
    storage = {}
    assert len(at_the_race(storage).panel.setup.names) == 3
    draw_groups(storage)
    assert len(at_the_race(storage, is_sent=False).panel.setup.names) == 3
    at_the_race(storage).press("One fewer", "Start the race")
    again = at_the_race(storage).panel
    assert len(again.setup.names) == 7 and not again.is_setting_up
    draw_groups(storage, "10")
    anew = at_the_race(storage)
    assert len(anew.panel.setup.names) == 10 and anew.button("Back to the race")
