"""Setting homework on the teacher's page."""

import re

from driver import Driver, pdf_pages

from dicelab.sheets.codes import read_code
from dicelab.sheets.record import from_json
from dicelab.widgets import page


def setting(topic="metres"):
    return Driver(page("homework")).fill("topic", topic)


def previewed(panel):
    return [each.select_one(".stack > p").text for each in panel.page.select(".paper ol > li")]


def made(panel):
    panel.press("Make worksheets", "homework.json")
    return from_json(panel.downloads.popitem()[1])


def texts(sheet):
    return [item.question.text for item in sheet.items]


def swap(panel, number, skill):
    options = panel.page.select(f'[name="question {number}"] option')
    return panel.fill(f"question {number}", next(it["value"] for it in options if skill in it.text))


def test_what_is_previewed_is_what_prints_after_a_swap_and_new_numbers():
    panel = setting()
    before = previewed(panel)
    swap(panel.press("New numbers for question 1"), 2, "Turn rolls into metres")
    after = previewed(panel)
    assert [old == new for old, new in zip(before, after, strict=True)] == [False] * 2 + [True] * 5
    assert "still to go" in after[0] and "crew rolls" in after[1]
    homework = made(panel.fill("paper", "letter"))
    assert texts(homework.sheets[0]) == after
    assert read_code(panel.page.select_one("details .sum").text).items == homework.sheets[0].items


def test_a_swap_cannot_repeat_a_kind_and_answers_are_hidden_until_asked_for():
    panel = setting()
    offered = [each.text for each in panel.page.select('[name="question 1"] option')]
    assert len(offered) == 10 and not any("gap in metres" in each for each in offered)
    assert not panel.page.select(".paper .reply")
    shown = [each.text for each in panel.press("Show answers").page.select(".paper .reply")]
    assert shown == [item.question.shown() for item in made(panel).sheets[0].items]


def test_files_that_no_longer_match_the_preview_are_taken_away():
    panel = setting().press("Make worksheets")
    assert (
        "key.pdf" in panel.text and "key.pdf" not in panel.press("New numbers for question 2").text
    )


def test_a_mixed_sheet_draws_on_the_topics_that_are_switched_on():
    panel = setting("mixed")
    chosen = [
        each.text for each in panel.page.select("[aria-label='Topics to mix'] [aria-pressed=true]")
    ]
    assert "at least one topic" in panel.press(*chosen).text
    homework = made(panel.press("Invent a game", "Our class regatta"))
    assert {item.lesson for item in homework.sheets[0].items} == {
        "Invent a game",
        "Our class regatta",
    }


def test_one_pupil_has_another_level_or_large_print_and_keeps_it_as_the_list_changes():
    panel = setting().fill("names", "Otter\nHeron\nWren, extension")
    panel.fill("level 2", "support").press("Large print for Otter")
    support = previewed(panel.fill("names", "Vole\nOtter\nHeron\nWren, extension").press("Support"))
    sheets = made(panel).sheets
    assert [(it.name, it.level, it.large_print) for it in sheets] == [
        ("Vole", "core", False),
        ("Otter", "core", True),
        ("Heron", "support", False),
        ("Wren", "extension", False),
    ]
    assert support[0] == sheets[2].items[0].question.text
    name, data = panel.fill("sheet", 3).press("Download this sheet").downloads.popitem()
    front, _ = pdf_pages(data)
    assert name.endswith("-sheet-4.pdf") and re.search(r"Name\s*Wren", front)


def test_no_download_is_named_after_the_seed():
    panel = setting().fill("seed", 424242).press("Make worksheets", "worksheets.pdf", "codes.pdf")
    assert len(panel.downloads) == 2 and "424242" not in "".join(panel.downloads)


def test_the_teacher_chooses_when_replies_come_and_binder_knows_its_own_link(monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/a/b/HEAD")
    panel = setting().press("Make worksheets")
    assert panel.kept.startswith("https://mybinder.org/v2/gh/a/b/HEAD?urlpath=voila")
    assert read_code(panel.kept).replies
    assert not read_code(panel.press("No replies until I mark it").kept).replies
    test = setting("primary-test").press("Make worksheets")
    assert not read_code(test.kept).replies and not test.page.select("[name^=level]")
