"""Every stage fits a projector, before and after it is used, with no label too small to read."""

import pytest
from driver import Driver
from front import PROJECTORS, STAGE_MISFITS, every_state
from tab import check_access

from dicelab import Topic
from dicelab.questions.kinds import LEVELS
from dicelab.topics import TOPICS
from dicelab.widgets import Lesson

PUT = """(html) => {
  document.querySelector(".stage.now .dl").innerHTML = html;
  dispatchEvent(new Event("resize"));
}"""


def walk(tab, name):
    """What does not fit. axe checks each stage as it is first seen."""
    found, seen = set(), set()
    for stage in every_state(tab, name):
        found |= {f"{stage}: {each}" for each in tab.page.evaluate(STAGE_MISFITS)}
        if stage not in seen and tab.page.viewport_size["width"] == PROJECTORS[0][0]:
            check_access(tab.page)
        seen.add(stage)
    assert len(seen) >= 8
    return sorted(found)


def on(new_tab, name, size, **options):
    screen = dict(zip(("width", "height"), size, strict=True))
    return new_tab(name, whole_page=False, viewport=screen, reduced_motion="reduce", **options)


@pytest.mark.parametrize(
    "name", [pytest.param(it, marks=[pytest.mark.slow] * (it != "push")) for it in TOPICS]
)
def test_a_lesson_from_the_front(new_tab, name):
    tab = on(new_tab, name, PROJECTORS[0], for_class=True)
    assert walk(tab, name) == []
    assert tab.page.evaluate("document.getAnimations().length") == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", ["time", "push", "risk"])
def test_a_lesson_on_a_wide_projector(new_tab, name):
    assert walk(on(new_tab, name, PROJECTORS[1], for_class=True), name) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["metres", "data"])
def test_a_lesson_for_one_pupil(new_tab, name):
    assert walk(on(new_tab, name, PROJECTORS[0]), name) == []


def opened(topic, name, seed):
    lesson = Lesson(topic, seed=seed)
    lesson._room.work.revealed = True
    return Driver(lesson.show(name))


def practice_states(topic):
    for level in LEVELS:
        for kind in topic.kinds(level):
            question = kind.question(1)
            alone = Topic(
                "One",
                rules=topic.rules,
                charts=topic.question_charts,
                questions=dict.fromkeys(LEVELS, [question]),
            )
            panel = opened(alone, "practise", 1)
            if question.mistakes:
                yield kind.name, panel.answer(question.mistakes[0].answer)
            yield kind.name, panel.answer(question.answer)


def quiz_states(topic):
    panel = opened(topic, "quiz", 1)
    for number in range(8):
        yield number, panel.send("answer")
        for place in range(len(panel.page.select(".letters button"))):
            yield number, panel.send(f"tap {place}")
        panel.send(f"go {number + 1}")


def levels_states(topic):
    panel = opened(topic, "levels", 1)
    for turn in range(10):
        while panel.page.select("[data-onward]"):
            panel.send("uncover_next")
        yield turn, panel
        panel.press("New questions")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stage", "states"),
    [
        ("practise", practice_states),
        ("whiteboard-quiz", quiz_states),
        ("three-levels", levels_states),
    ],
    ids=["practice", "quiz", "levels"],
)
def test_every_kind_of_question(new_tab, server, stage, states):
    """The panels are drawn here and put on one page, which is far quicker than pressing them."""
    tab = on(new_tab, None, PROJECTORS[0]).open(f"{server.page('push')}#{stage}")
    found = set()
    for name, topic in TOPICS.items():
        for which, panel in states(topic):
            tab.page.evaluate(PUT, panel.widget.frame["html"])
            found |= {f"{name} {which}: {it}" for it in tab.page.evaluate(STAGE_MISFITS)[:1]}
    assert sorted(found) == []
