"""A pupil does a sheet on screen."""

import re

import pytest
from visit import Visit, do_homework

from dicelab.questions.kinds import LEVELS
from dicelab.sheets.setting import set_homework
from dicelab.topics import TOPICS
from dicelab.work.skills import score
from dicelab.work.text import read_work

(SHEET,) = set_homework("metres", seed=1).sheets
(OTHER,) = set_homework("time", seed=1).sheets
LATER, AT_ONCE = SHEET.screen_codes
FIRST = SHEET.items[0].question


def opened(code, storage=None):
    visit = Visit("homework", storage)
    visit["sheet"].fill("code", code).press("Open")
    return visit


@pytest.mark.parametrize("topic", [*TOPICS, "secondary-test"])
def test_every_question_can_be_answered_on_screen(topic):
    for number, level in enumerate(LEVELS if topic in TOPICS else ["core"]):
        (sheet,) = set_homework(topic, level, seed=2).sheets
        count = len(sheet.items) - 1
        visit, file = do_homework(sheet, "Wren", "r" * count, number % 2, words="Because")
        work = read_work(file.decode())
        assert score(work) == (count, count) and work.explained == "Because"
        assert "answered them all" in visit["sheet"].press("Finish").text


def test_handing_in_asks_once_about_the_questions_that_are_empty():
    visit = opened(LATER)
    visit["sheet"].press("Start").give("1").send("step 3").give("2")
    panel = visit["hand in"].fill("name", "Wren").press("Hand in")
    assert "5 questions still to do: 2, 4, 5, 6 and 7." in panel.reply and not panel.downloads
    assert panel.press("Hand in").downloads


def test_a_mistyped_code_is_refused_and_stays_in_its_box():
    visit = opened(LATER[:-1])
    assert "not a homework code" in visit["sheet"].reply
    assert visit["sheet"].page.select_one("[name=code]")["value"] == LATER[:-1]
    assert "The link's code does not work" in Visit("homework", link="?set=BCD")["sheet"].text
    assert "nothing to hand in" in opened(LATER)["hand in"].press("Hand in").reply


def test_replies_at_once_name_the_mistake_count_the_first_try_and_never_show_the_answer():
    visit = opened(AT_ONCE)
    panel = visit["sheet"].press("Start")
    wrong, why = FIRST.mistakes[0]
    assert panel.answer(wrong).reply == why.reply
    panel.press("Hint", "Another hint")
    assert "Show me" not in panel.text and FIRST.answer not in panel.send("hint").text
    assert "Yes!" in panel.answer(FIRST.answer).reply
    assert score(read_work(visit.hand_in("Wren").decode())) == (0, 6)


def test_with_replies_later_a_right_answer_looks_just_like_a_wrong_one():
    def seen(typed):
        visit = opened(LATER)
        visit["sheet"].press("Start").give(typed).press("Next").send("step 1")
        file = visit.hand_in("Wren")
        again = Visit("homework")
        again["my work"].upload("Open my work", file)
        again["sheet"].send("step 1")
        panels = [each[name] for each in (visit, again) for name in ("sheet", "hand in")]
        return [re.sub(typed, "…", each.widget.frame["html"]) for each in panels]

    right = FIRST.answer.replace(",", "") + " m"
    assert seen(right) == seen("7777 m")


def test_with_replies_later_the_last_answer_counts_and_an_unread_one_is_pointed_out():
    visit = opened(LATER)
    panel = visit["sheet"].press("Start").give("dunno").press("Next")
    assert "cannot read" in panel.reply and FIRST.text in panel.text
    panel.give("7777").press("Next").send("step 1").give(FIRST.answer)
    assert score(read_work(visit.hand_in("Wren").decode())) == (1, 6)


def test_a_test_has_no_hints_example_or_definitions():
    (sheet,) = set_homework("primary-check", seed=1).sheets
    panel = opened(sheet.screen_codes[0])["sheet"]
    assert "example" not in panel.text
    median = next(n for n, it in enumerate(sheet.items, 1) if "median" in it.question.text)
    html = panel.send(f"step {median}").widget.frame["html"]
    assert "dl-speak" in html and "dl-word" not in html and "Hint" not in html


def test_a_reload_shows_the_same_question_with_what_was_typed():
    visit = opened(LATER)
    visit["sheet"].send("step 5").fill("box 2", "12")
    for link in ("", f"?set={LATER}"):
        again = Visit("homework", visit.storage, link=link)["sheet"]
        assert again.page.select_one('[name="box 2"]')["value"] == "12"


def test_a_second_homework_puts_the_first_aside_until_its_code_comes_again():
    visit = opened(LATER)
    visit["sheet"].press("Start").give("1234")
    linked = Visit("homework", visit.storage, link=f"?set={OTHER.screen_codes[0]}")["sheet"]
    assert "Your link is for Beat the clock" in linked.text and FIRST.text in linked.text
    linked.press("Open that one", "Use another code").fill("code", LATER).press("Open")
    assert linked.page.select_one("[name=answer]")["value"] == "1234"


def test_work_that_was_begun_opens_after_its_code_no_longer_does(monkeypatch):
    visit = opened(LATER)
    visit["sheet"].press("Start").give("1234")
    monkeypatch.setattr("dicelab.sheets.codes._digest", lambda _: -1)
    assert FIRST.text in Visit("homework", visit.storage)["sheet"].text


@pytest.mark.parametrize(("topic", "secret"), [("push", "usual_push"), ("teams", "list_every_set")])
def test_practice_asks_a_main_idea_outright_only_after_the_reveal(topic, secret):
    for is_revealed in (False, True):
        visit = Visit(topic, seed=1)
        if is_revealed:
            visit["reveal"].press("Reveal without a guess")
        work = read_work(visit.practise("-" * 6).stored["work"])
        assert (secret in [asked.kind for _, asked in work.questions()]) == is_revealed


def test_the_next_pupil_at_a_computer_does_not_get_the_last_ones_name():
    first, _ = do_homework(SHEET, "Otter", "r")
    second = Visit("homework", first.storage, link=f"?set={OTHER.screen_codes[0]}")
    second["sheet"].press("Open that one")
    assert second["hand in"].page.select_one("[name=name]")["value"] == ""
    second["sheet"].press("Use another code").fill("code", LATER).press("Open")
    assert "This is Otter’s work" in second["my work"].text
