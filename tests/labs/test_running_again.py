"""Cells run twice or out of order neither lose a lesson's work nor split it in two."""

import pytest
from driver import Driver
from pupil import pupil

START = 'from dicelab.widgets import Lesson\n\nlesson = Lesson("data")'


@pytest.fixture
def someone():
    with pupil() as someone:
        yield someone


def shown(someone, name):
    return Driver(someone.must_run(f'lesson.show("{name}")'))


@pytest.mark.parametrize("again", [START, f"# Mine\n{START}\nprint(lesson)"])
def test_the_first_cell_again(someone, again):
    someone.must_run(START)
    results, predict = shown(someone, "results"), shown(someone, "predict")
    results.press("19", "20", "21")
    someone.must_run(again)
    results.press("22")
    predict.press("19 to 22")
    assert list(someone.must_run("lesson.results()")["rolls"]) == [19, 20, 21, 22]
    assert "You guessed: 19 to 22" in shown(someone, "reveal").text


def test_a_teachers_changed_lesson_shows_the_change_and_keeps_the_work(someone):
    cell = "from dicelab import Question\n" + START.replace('"data"', '"data", questions=[{}]')
    someone.must_run(cell.format('Question("One?", 1)'))
    practise = shown(someone, "practise")
    shown(someone, "results").press("19")
    someone.must_run(cell.format('Question("Two?", 2)'))
    assert "Two?" in practise.text and "1 result" in shown(someone, "results").text


def test_lessons_and_races_that_are_meant_to_be_apart_stay_apart(someone):
    someone.must_run("from dicelab.widgets import Lesson, page")
    lessons = someone.must_run('[Lesson("time").show("predict") for _ in "ab"]')
    races = [someone.must_run('page("rowing")') for _ in "ab"]
    assert len(set(lessons)) == len(set(races)) == 2


def test_a_new_kernel_takes_the_work_from_the_notebook_and_a_right_check_stays_right(someone):
    someone.shell.dicelab_notebook = {}
    someone.must_run(START)
    shown(someone, "results").press("19")
    someone.must_run('lesson.hint("spread")')
    someone.tries("middle", "middle = -1")
    for value in range(15, 26):
        someone.tries("middle", f"middle = {value / 1}")
    drawer = someone.must_run("lesson._keeper.dicelab_kept['drawer']")
    del someone.shell.dicelab_keepers
    someone.shell.dicelab_notebook = {"data": drawer}
    someone.must_run(START)
    assert list(someone.must_run("lesson.results()")["rolls"]) == [19]
    assert "spread : not checked, 1 hint middle : right" in shown(someone, "hand in").text
