"""Which charts go with a question, for one pupil and on the board."""

from dataclasses import replace

import pytest
from driver import Driver

from dicelab import CrossCountry, Question
from dicelab.panels.asking import QuestionPanel
from dicelab.panels.on_the_board import charts_of
from dicelab.panels.screen import Screen
from dicelab.panels.widget import PanelWidget
from dicelab.questions.counting import grid_with
from dicelab.topics import TOPICS
from dicelab.work.record import Asked

TOPIC = TOPICS["crab"]
USUAL, OWN = TOPIC.charts, [CrossCountry().hill("push")]


@pytest.mark.parametrize(
    ("sketch", "in_view", "folded", "on_the_board"),
    [
        ([], USUAL, [], USUAL),
        (["grid"], [], USUAL, USUAL),
        (["time-line", 1700, 1900], [], USUAL, USUAL),
        (["places", 6, [1, 2]], [], USUAL, []),
        (grid_with(*OWN), OWN, [], OWN),
        (grid_with(), [], [], []),
    ],
)
def test_the_charts_that_go_with_a_sketch(sketch, in_view, folded, on_the_board):
    question = replace(Question("How many?", 4), sketch=sketch)
    page = Driver(PanelWidget(Screen(QuestionPanel(Asked(question), USUAL)))).page
    away = "".join(each.extract().text for each in page.select("details"))
    for text, charts in ((page.text, in_view), (away, folded)):
        assert [each for each in USUAL + OWN if each.title in text] == charts
    assert [it.title for it in charts_of(question, TOPIC)] == [it.title for it in on_the_board]
