"""What every topic's questions must be, to be worth setting."""

import pytest
from asked import drawn, kinds_of

from dicelab.pictures.sketches import sketch
from dicelab.questions.judge import judge
from dicelab.questions.kinds import LEVELS
from dicelab.questions.stored import can_draw
from dicelab.topics import TOPICS

KINDS = [(name, kind) for name in TOPICS for kind in kinds_of(name)]
MIX = [
    {"fill in a table"},
    {"read a chart", "finish a chart"},
    {"put in order"},
    {"spot the mistake"},
    {"work backwards"},
    {"always, sometimes, never"},
]
REASONING = {"spot the mistake", "work backwards", "always, sometimes, never", "find the rule"}


def differing(questions):
    return len({(question.wording, repr(question.sketch)) for question in questions})


@pytest.mark.parametrize("name", TOPICS)
def test_a_topic_has_five_kinds_a_level_in_a_mix_of_styles(name):
    kinds = kinds_of(name)
    assert all(len(TOPICS[name].kinds(level)) >= 5 for level in LEVELS)
    assert len({kind.name for kind in kinds}) == len({kind.skill for kind in kinds}) == len(kinds)
    assert [styles for styles in MIX if not styles & {kind.style for kind in kinds}] == []


@pytest.mark.parametrize("name", TOPICS)
def test_levels_differ_in_kind(name):
    topic = TOPICS[name]

    def in_steps(level):
        firsts = [kind.question(0) for kind in topic.kinds(level)]
        return sum(
            each.unit == "fill-in" or each.unit == "list" and bool(each.frame) for each in firsts
        )

    assert in_steps("support") >= 4 and in_steps("core") <= 2
    assert sum(bool(kind.question(0).sketch) for kind in topic.kinds("support")) >= 2
    assert sum(kind.style in REASONING for kind in topic.kinds("extension")) >= 3
    support, core, extension = (topic.explain(level).question(0) for level in LEVELS)
    assert len({support.text, core.text, extension.text}) == 3
    assert support.frame and not extension.frame
    examples = [topic.example(level).question(0) for level in LEVELS]
    assert differing(examples) == 3 and all(len(each.working) >= 2 for each in examples)


@pytest.mark.parametrize("name", TOPICS)
def test_a_sheet_has_at_most_one_question_that_is_the_same_for_all(name):
    for level in LEVELS:
        explain = differing(map(TOPICS[name].explain(level).question, range(100)))
        for_all = sum(kind.for_all for kind in TOPICS[name].kinds(level))
        assert for_all + (explain == 1) <= 1 and not 1 < explain < 8


@pytest.mark.parametrize(
    ("name", "kind"), KINDS, ids=[f"{name}-{kind.name}" for name, kind in KINDS]
)
def test_mistakes_are_understood_and_never_right(name, kind):
    steps, questions = {step.title for step in TOPICS[name].steps}, drawn(name, kind.name)
    assert questions[0] == kind.question(0)
    assert differing(questions) == 1 if kind.for_all else differing(questions) >= 8
    for question in questions:
        assert judge(question, question.answer).state == "right" and can_draw(question.sketch)
        assert len(question.hints) == 2 and question.working and question.mistakes
        for answer, why in question.mistakes:
            assert judge(question, answer) == ("wrong", why.reply, why)
            assert why.step in steps
    if questions[0].sketch:
        assert "aria-label" in sketch(questions[0].sketch)


def test_wording_and_answers_agree():
    """Worked by hand from the words of the question, not by its own code."""
    expected = {
        ("time", "gap", "31:50 and Heron in 32:30"): "40",
        ("metres", "kilometres_to_go", "gone 11 squares"): "1.45",
        ("push", "new_penalty", "costs 80 s"): "15",
        ("push", "where_pushing_stops_paying", "costs 20 s"): "98",
        ("teams", "other_races", "8 runners race, and 3"): "56",
        ("crab", "twice_running", "total of 7"): "1/36",
        ("averages", "pool_two_crews", "15 rolls and the other 25"): "2",
        ("strategy", "come_from_behind", "from 2 to 4 are out"): "5/36",
        (
            "invent",
            "fair_reward",
            "costs 10 s. On a new push chart, totals from 2 to 4 cost 110",
        ): "10",
    }
    for (name, kind_name, words), answer in expected.items():
        kind = next(kind for kind in kinds_of(name) if kind.name == kind_name)
        assert next(q for q in map(kind.question, range(3000)) if words in q.text).answer == answer
