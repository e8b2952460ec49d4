"""No work is lost: not by a reload, a second tab, a shared computer or a full disk."""

import json

import pytest
from driver import FIXTURES
from visit import Visit

from dicelab import Rowing, RowingRace, Topic

KEY = "push"


@pytest.fixture(autouse=True)
def nothing_is_logged(caplog):
    yield
    assert [each.message for each in caplog.get_records("call")] == []


def reloaded(visit, **options):
    return Visit(visit.lesson._room.topic.name, visit.storage, **options)


def typed(panel, name):
    field = panel.page.select_one(f'[name="{name}"]')
    return field.get("value", field.text.strip())


def test_a_press_is_not_done_until_its_work_is_kept():
    visit, when_done = Visit("push"), []
    practise = visit["practise"]
    practise.widget.send = lambda message: when_done.append((message, dict(visit.storage)))
    practise.fill("answer", "1/")
    ((message, storage),) = when_done
    assert message == {"done": True}
    assert typed(Visit("push", storage)["practise"], "answer") == "1/"


def test_a_guess_answers_and_half_typed_words_come_back():
    visit = Visit("push")
    visit["predict"].press("Always steady")
    visit["count"].answer(10).answer(7)
    visit.practise("r")["practise"].press("Hint").fill("answer", "3.")
    visit["reveal"].press("Reveal the answer", "Next step")
    visit["exit"].fill("words", "The mean is sha")
    again = reloaded(visit)
    assert "Step 2 of" in again["reveal"].text
    assert "Your guess Always steady" in again["reveal"].press("Back").text
    assert "Step 2 of 4" in again["count"].text and "11 totals" in again["count"].reply
    assert again.question == visit.question and "Question 2 of 6" in again["practise"].text
    assert typed(again["practise"], "answer") == "3." and "Hint 1" in again["practise"].reply
    assert typed(again["exit"], "words") == "The mean is sha"
    assert "Is this your work?" in again["my work"].text


def test_results_come_back_under_the_rules_that_they_were_played_by():
    visit = Visit("averages")
    visit["results"].press("Paste or upload").fill("rules", "Short race").press("Tap", "10", "11")
    assert "All squares ÷ all rolls 1.905" in reloaded(visit)["rates"].text  # 40 ÷ 21


def test_a_race_its_switches_and_its_waiting_sum_come_back():
    visit = Visit("rowing")
    race = visit["race"].fill("names", "Ada\nBen").press("Start the race", "Row a round")
    gone = RowingRace.resume(race.kept).boat.squares
    race.press("Real dice", "Work it out").fill("total", 12).press("Enter").answer(100 * (gone + 4))
    again = reloaded(visit)["race"]
    assert again.kept == race.kept and "not 100 m" in again.reply
    assert [each.text for each in again.page.select("[aria-pressed=true]")] == [
        "Real dice",
        "Work it out",
        "Everyone at once",
    ]
    assert f"= {gone + 4} squares" in again.answer(50 * (gone + 4)).text


def test_an_invented_chart_comes_back_half_made_with_its_race():
    visit = Visit("invent")
    visit["design"].fill("hill effect 0", 62).press("Play this game").fill("hill rolls 1", "6-")
    visit["play"].press("Start the race", "Play a round")
    again = reloaded(visit)
    assert [typed(again["design"], n) for n in ("hill effect 0", "hill rolls 1")] == ["62", "6-"]
    assert again["play"].kept == visit["play"].kept


def test_a_race_that_is_replaced_is_still_in_the_work():
    visit = Visit("rowing")
    visit["race"].press("Start the race", "Play to the end", "To the podium", "Race again")
    visit["race"].press("New race", "Start the race", "Row a round")
    lines = [each.text for each in visit["hand in"].page.select(".sheet li")]
    assert len(lines) == 2 and "won by" in lines[0] and "3 moves so far" in lines[1]


def test_other_rules_are_other_work():
    visit = Visit("metres", rules=Rowing(20))
    visit["my work"].press("Add my name").fill("my name", "Wren")
    assert "Wren" not in reloaded(visit)["my work"].text
    assert "This is Wren’s work" in reloaded(visit, rules=Rowing(20))["my work"].text


def test_so_is_a_teachers_topic_with_the_name_of_ours():
    storage = named("Wren", "Always push").storage
    assert "Wren" not in Visit(Topic("Push"), storage, panels=["my work"])["my work"].text


def test_a_notebook_with_no_strip_still_says_whose_work_it_is():
    visit = Visit("push", panels=["predict", "hand in"])
    visit["hand in"].fill("name", "Wren")
    again = reloaded(visit, panels=["predict", "practise"])
    assert "This is Wren’s work" in again["predict"].text and "Wren" not in again["practise"].text
    assert "Wren’s" not in again["predict"].press("Start afresh").text


def named(name, guess, storage=None):
    visit = Visit("push", storage)
    visit["my work"].press("Start afresh")
    visit["predict"].press(guess)
    visit["hand in"].fill("name", name)
    return visit


def test_starting_afresh_can_be_undone_even_by_the_pupil_after_next():
    ada = named("Ada", "Always push")
    ada["my work"].press("Start afresh")
    assert "Any guess will do" in ada["predict"].text and "Ada’s" not in ada["my work"].text
    ada["my work"].press("Undo")
    assert "Your guess: Always push" in ada["predict"].text
    named("Ben", "Always steady", ada.storage)
    strip = (cat := named("Cat", "It makes no difference", ada.storage))["my work"]
    assert "Ben, just now, guessed Always steady Bring back Delete Ada, just now" in strip.text
    assert len(strip.press("Delete", "No, keep it").page.select("[data-do^=back]")) == 2
    strip.press("Delete", "Yes, delete it", "Bring back")
    assert "Your guess: Always push" in cat["predict"].text
    assert [name for name, _, _ in cat.stored["aside"]] == ["Cat"]


def test_a_second_tab_follows_the_first():
    first = Visit("push")
    second = Visit("push", first.storage)
    first["predict"].press("Always push")
    second.hear_other_tab()
    second["count"].answer(10)
    first.hear_other_tab()
    assert "Step 2 of 4" in first["count"].text and "Always push." in second["predict"].reply
    assert "open in another tab" in first["my work"].text and first.stored["aside"] == []


def test_two_tabs_that_clash_keep_both_and_say_so():
    first = Visit("push")
    second = Visit("push", first.storage)
    first["predict"].press("Always push")
    second["roll"].press("Push 10")  # before it has heard
    assert "Always push." in second["predict"].reply
    assert "The work that was here is put aside" in second["my work"].text
    second["my work"].press("Undo")
    assert "Pushes 10 " in reloaded(second)["roll"].text and len(second.stored["aside"]) == 1


@pytest.mark.parametrize(("trouble", "words"), [("off", "keep nothing"), ("full", "no room left")])
def test_trouble_with_storage_is_said(trouble, words):
    visit = Visit("push")
    visit.tell(trouble=trouble)
    assert words in visit["my work"].text and "not being kept" in visit["my work"].text
    visit.tell(trouble="")
    assert words not in visit["my work"].text


def test_work_over_the_limit_is_said_and_the_last_that_fitted_stays(monkeypatch):
    monkeypatch.setattr("dicelab.work.text.LARGEST_WORK", 20_000)
    visit = Visit("data")
    visit["predict"].press("19 to 22")
    results = visit["results"].press("Paste or upload")
    results.upload("Upload a file", b"Rolls,Frequency\n20,1400").press("Add these")
    assert "over the limit of 1 MB" in visit["my work"].text
    assert "over the limit" in visit["hand in"].fill("name", "Ada").press("Hand in").reply
    assert "19 to 22." in reloaded(visit)["predict"].reply
    results.press("Clear")
    assert "limit" not in visit["my work"].text


@pytest.mark.parametrize(
    "kept",
    [
        {"version": 1, "stamp": "a", "work": "dicelabwork9.AAAA.", "aside": []},
        {"version": 2, "stamp": "a", "papers": "dicelabwork9.AAAA."},
        ["dicelabwork9.AAAA."],
    ],
)
def test_kept_work_that_cannot_be_opened_is_not_written_over(kept):
    visit = Visit("push", {KEY: json.dumps(kept)})
    assert "newer dicelab" in visit["my work"].text
    visit["predict"].press("Always push")
    assert "dicelabwork9.AAAA." in visit.storage[KEY]
    assert "Always push." in reloaded(visit)["predict"].reply


def test_typing_that_no_kernel_heard_comes_back_unless_the_work_has_moved_on():
    visit = Visit("push")
    visit["exit"].press("Open it now")
    unheard = {"exit": {"action": "", "fields": {"words": "Because"}}}
    stale, again = reloaded(visit), reloaded(visit)
    stale.tell(typed={"stamp": "older", "panels": unheard})
    again.tell(typed={"stamp": visit.stored["stamp"], "panels": unheard})
    assert (typed(stale["exit"], "words"), typed(again["exit"], "words")) == ("", "Because")


def test_a_file_carries_it_to_another_computer():
    home = Visit("teams")
    home["collect"].press("1st", "2nd", "4th")
    home["hand in"].fill("name", "Zoë O'Dell")
    ((name, data),) = home["my work"].press("Save my work").downloads.items()
    assert name == "teams-Zoë-O-Dell.dicelab.txt"
    school = Visit("teams")
    school["collect"].press("4th", "5th", "6th")
    school["my work"].upload("Open my work", data.decode().encode("utf-16"), name)
    assert "1 2 4" in school["collect"].text and "4 5 6" not in school["collect"].text
    school["my work"].press("Undo")
    assert "4 5 6" in school["collect"].text


@pytest.mark.parametrize(
    ("name", "cut", "words"),
    [
        ("work-1/push.dicelab.txt", None, "It is for “Push or steady?”"),
        ("work-1/teams.dicelab.txt", 400, "cut short"),
        ("resume-1.txt", None, "press New race"),
        ("answers.csv", None, "not dicelab work"),
        ("lesson-1.ipynb", None, "No dicelab work was saved"),
        ("results.xls", None, "not dicelab work"),
    ],
)
def test_a_file_that_will_not_do_changes_nothing(name, cut, words):
    visit = Visit("teams")
    visit["collect"].press("4th", "5th", "6th")
    strip = visit["my work"].upload("Open my work", (FIXTURES / name).read_bytes()[:cut], name)
    assert words in strip.text and "4 5 6" in visit["collect"].text


def test_binder_is_spoken_of_before_any_work_is_done(monkeypatch):
    assert "Binder" not in Visit("time")["my work"].text
    monkeypatch.setenv("JUPYTERHUB_USER", "wren")
    assert Visit("time").keeper.dicelab_kept["user"] == "wren"
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "somewhere")
    visit = Visit("time")
    assert "This is Binder" in visit["my work"].text and visit.keeper.dicelab_kept["user"] == ""


def test_a_new_name_on_somebodys_work_is_asked_about_once():
    wren = named("Wren", "Always push")
    panel = reloaded(wren)["hand in"].fill("name", "Omar").press("Hand in")
    assert "had the name “Wren”" in panel.reply and not panel.downloads
    assert panel.press("Hand in").downloads
    assert reloaded(wren)["hand in"].fill("name", "omar Ali").press("Hand in").downloads


def test_an_opened_hand_in_shows_its_explanation():
    visit = Visit("push")
    visit["exit"].press("Open it now").fill("words", "Because")
    other = Visit("push")
    other["my work"].upload("Open my work", visit.hand_in("Wren"))
    assert typed(other["exit"], "words") == "Because" and "Opened" in other["my work"].text
    other["predict"].press("Always push")
    assert "Opened" not in other["my work"].text
