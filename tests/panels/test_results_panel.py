import sys
from xml.etree import ElementTree

import pytest
from driver import FIXTURES, Driver

from dicelab.widgets import Lesson


@pytest.fixture
def lesson():
    return Lesson("risk", seed=1)


@pytest.fixture
def panel(lesson):
    return Driver(lesson.show("results"))


def seconds(lesson):
    return list(lesson.results()["seconds"])


def saved(panel):
    return panel.press("Save CSV").downloads["class-results.csv"].decode("utf-8-sig")


def paste(panel, text):
    return panel.press("Paste or upload").fill("pasted", text).press("Add these")


def test_tap_correct_remove_and_undo(lesson, panel):
    panel.press("29:40", "Steady", "30:20", "Correct", "30:20 steady")
    assert "cannot run 28:50" in panel.fill("edited", "28:50").press("Save").reply
    panel.fill("edited", "30:30").press("Save", "29:40 push", "Remove")
    assert seconds(lesson) == [1830]
    panel.press("Undo", "Undo")
    assert seconds(lesson) == [1780, 1820]


def test_queries_are_shown_fixed_and_kept_in_the_file(lesson, panel):
    paste(panel, "Name\tPlan\tTime\nOtter\tpush\t29:40\nWren\tpush\t30.5")
    assert "30:30 or 30:50" in panel.text
    fresh = paste(Driver(Lesson("risk").show("results")), saved(panel))
    assert saved(fresh) == saved(panel)
    panel.press("Fix row 3").fill("edited", "30:50").press("Save")
    assert lesson.results().to_dict("list")["name"] == ["Otter", "Wren"]


def test_names_stay_hidden_until_asked_for(panel):
    paste(panel, "Otter,push,29:40").press("Correct")
    assert "Otter" not in panel.text
    assert "Otter" in panel.press("Names").page.select_one(".split").text


def test_unclear_columns_are_asked_about(lesson, panel):
    panel.press("Paste or upload").fill("pasted", "Guess time,Real time\n30:00,30:40")
    assert "Which is it?" in panel.text
    panel.fill("column 1", "unused").press("Add these")
    assert seconds(lesson) == [1840]


def test_made_up_results_are_labelled_and_never_mixed(lesson, panel):
    assert "150 results Made up" in panel.press("Simulate a class").text
    assert "made-up results have gone" in panel.press("30:00").reply
    assert "Clear them first" in panel.press("Simulate a class").reply
    assert seconds(lesson) == [1800]


def test_other_rules_turn_queries_into_results(lesson, panel):
    paste(panel, "45:20\n45:30").fill("rules", "Longer race")
    assert seconds(lesson) == [2720, 2730]


def test_downloads_read_back(panel):
    panel.press("Paste or upload").upload(
        "Upload a file", (FIXTURES / "results-1.csv").read_bytes()
    ).press("Add these")
    panel.press("Exact chances", "Save CSV", "Save xlsx", "Save chart")
    assert panel.downloads["class-results.png"].startswith(b"\x89PNG")
    for kind in ("csv", "xlsx"):
        fresh = Driver(Lesson("risk").show("results")).press("Paste or upload")
        fresh.upload("Upload a file", panel.downloads[f"class-results.{kind}"]).press("Add these")
        assert saved(fresh) == saved(panel)


def test_without_matplotlib_the_chart_is_an_svg_of_the_same_counts(panel, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    panel.press("30:00", "30:00", "30:20", "Steady", "30:40", "Save chart")
    picture = ElementTree.fromstring(panel.downloads["class-results.svg"])
    said = [each.get("aria-label").partition(". ")[2] for each in picture.findall("*/*[@role]")]
    assert said == ["30:00: 2, 30:20: 1.", "30:40: 1."]
    panel.press("Clear", "Simulate a class", "Exact chances", "Save chart")
    assert b"includes made-up results" in panel.downloads["class-results.svg"]


def test_a_file_is_shown_before_it_is_loaded(lesson, panel):
    data = b"Name,Time,Class\nOtter,30:20,7A\nHeron,30:40,7A\nClass average,30:30"
    panel.press("Paste or upload").upload("Upload a file", data)
    assert seconds(lesson) == []
    assert "Did not use column 3 “Class”" in panel.text and "summary or an example" in panel.text
    panel.press("Use row 4", "Add these")
    assert seconds(lesson) == [1820, 1840, 1830]


@pytest.mark.parametrize("text", ["Otter,30:20\nHeron,30:40", "30:20\n30:40"])
def test_the_same_results_twice_are_flagged(lesson, panel, text):
    assert "loaded before" in paste(panel, text).fill("pasted", text).text
    assert "Add these" not in panel.text
    panel.press("Add them all anyway")
    assert seconds(lesson) == [1820, 1840] * 2


def test_a_later_export_of_one_form_adds_only_what_is_new(lesson, panel):
    paste(panel, "Otter,30:20\nHeron,30:40").fill("pasted", "Otter,30:20\nHeron,30:40\nWren,30:20")
    panel.press("Add the 1 new")
    assert list(lesson.results()["name"]) == ["Otter", "Heron", "Wren"]


def test_a_saved_file_brings_its_rules_with_it():
    lesson = Lesson("averages")
    panel, rates = Driver(lesson.show("results")), Driver(lesson.show("rates"))
    panel.press("Paste or upload").upload(
        "Upload a file", (FIXTURES / "results-2.csv").read_bytes()
    )
    panel.press("Add these", "Save CSV")
    assert "All squares ÷ all rolls 1.875" in rates.text  # 3 × 20 squares in 10 + 11 + 11 rolls
    data = panel.downloads["class-results.csv"]
    assert data.splitlines() == (FIXTURES / "results-2.csv").read_bytes().splitlines()
    other = Driver(Lesson("data").show("results")).press("20", "Paste or upload")
    assert (
        "other rules (20 squares)" in other.upload("Upload a file", data).press("Add these").reply
    )
    assert "1 result" in other.text


def test_with_no_column_left_for_results_it_asks_for_one(panel):
    panel.press("Paste or upload").fill("pasted", "30:20").fill("column 1", "names")
    assert "Which column holds them?" in panel.text
