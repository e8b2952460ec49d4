"""What a kind must be, to stand on the projector with lettered options."""

import re

import pytest
import test_rowing_rules as rowing
import test_running_rules as running
from asked import drawn

from dicelab.questions.judge import judge
from dicelab.questions.question import SEVERAL
from dicelab.questions.stored import can_draw
from dicelab.topics import TOPICS

QUIZ = [(name, kind.name) for name in TOPICS for kind in TOPICS[name].quiz]
THREE_WAYS = {"is_it_due", "plan_to_win"}  # More, less or the same leaves no fourth choice.


def options(question):
    return [question.shown(), *(question.shown(wrong) for wrong, _ in question.mistakes)]


def form(option):
    """What can be seen without doing the maths: "3 in 36" is "# in #"."""
    return re.sub(r"s\b", "", re.sub(r"−?\d+(?:,\d{3})*(?:st|nd|rd|th)?", "#", option))


def check_the_bar(question, steps):
    assert len(question.text) <= 150 and not question.frame, question.text
    assert question.unit not in ("explain", *SEVERAL) and can_draw(question.sketch)
    assert 1 <= len(question.working) <= 3 and max(map(len, question.working)) <= 100
    right, *wrong = shown = options(question)
    assert 2 <= len(wrong) <= 3 and len(set(shown)) == len(shown), question
    assert max(map(len, shown)) <= 23, shown
    if question.choices:
        assert sorted(shown) == sorted(question.choices)
    if re.search(r"\d", right):
        assert form(right) in map(form, wrong), shown
    thoughts = {why.thought for _, why in question.mistakes}
    assert all(thoughts) and len(thoughts) == len(wrong)
    assert {why.step for _, why in question.mistakes} <= steps


def titles(topic):
    return {step.title for step in topic.steps}


@pytest.mark.parametrize("name", TOPICS)
def test_a_topic_has_four_kinds_that_lead_back_to_several_steps(name):
    kinds = [kind.name for kind in TOPICS[name].quiz]
    assert len(set(kinds)) == len(kinds) == 4
    assert len({why.step for kind in kinds for _, why in drawn(name, kind)[0].mistakes}) >= 3


@pytest.mark.parametrize(("name", "kind"), QUIZ)
def test_a_kind_makes_lettered_options(name, kind):
    questions, steps = drawn(name, kind), titles(TOPICS[name])
    assert len(questions) >= 3
    for question in questions:
        check_the_bar(question, steps)
        assert len(question.mistakes) == 3 - (kind in THREE_WAYS), question
        assert judge(question, question.answer).state == "right"


@pytest.mark.parametrize("name", TOPICS)
def test_the_options_hold_under_other_rules(name):
    """The tests of those rules prove the answers."""
    game = rowing if name in rowing.LESSONS else running
    for rules in (rules for lesson, rules in game.TAUGHT if lesson == name):
        topic = TOPICS[name].under(game.RULES[rules])
        steps = titles(topic)
        for kind in topic.quiz:
            for seed in range(4):
                check_the_bar(kind.question(seed), steps)
