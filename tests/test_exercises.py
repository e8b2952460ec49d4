from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicelab.course.lesson import script
from dicelab.exercises import bank
from dicelab.exercises.judge import judge
from dicelab.exercises.question import Question
from dicelab.exercises.topics.metres import distance
from dicelab.exercises.topics.time import new_time
from dicelab.pictures.sketches import sketch

KINDS = [(name, kind) for name in bank.TOPICS for kind in bank.topic(name).kinds]
CHANCE, MEAN = Question("", "10 in 36", "chance"), Question("", "35/9", "s")
TIME, METRES = new_time(1800, 30, ""), distance(13, "")
KM = Question("", "1.35", "km", exact=True, convert=True)


@pytest.mark.parametrize("name", bank.TOPICS)
def test_each_topic_has_six_kinds_over_three_levels(name):
    assert len(bank.topic(name).kinds) >= 6
    assert all(len(bank.topic(name).at(level)) >= 2 for level in bank.LEVELS)


@pytest.mark.parametrize(
    ("name", "kind"), KINDS, ids=[f"{name}-{kind.name}" for name, kind in KINDS]
)
def test_mistakes_are_understood_and_never_right(name, kind):
    steps = {step.title for step in script(name).steps()}
    questions = [kind.question(seed) for seed in range(150)]
    assert questions[0] == kind.question(0)
    assert len({question.text for question in questions}) >= 4
    for question in questions:
        assert judge(question, question.answer).state == "right"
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
        kind = next(kind for kind in bank.topic(name).kinds if kind.name == kind_name)
        assert next(q for q in map(kind.question, range(3000)) if words in q.text).answer == answer


@pytest.mark.parametrize(
    ("question", "state", "answers"),
    [
        (
            CHANCE,
            "right",
            [
                "10/36",
                "5/18",
                "10 in 36",
                "10 out of 36",
                "28%",
                "0.28",
                "0,28",
                " 27.8 % ",
                ".278",
            ],
        ),
        (CHANCE, "again", ["0.3", "27%", "28", "ten", "1/0", "__import__('os')"]),
        (CHANCE, "wrong", ["26/36", "36/10", "30%", "0"]),
        (
            TIME,
            "right",
            ["30:30", "30.30", "30 min 30 s", " 30 : 30 ", "30 minutes and 30 seconds", "1830 s"],
        ),
        (TIME, "again", ["30.3", "30.5", "half past"]),
        (TIME, "wrong", ["29:90", "29:30", "30:03"]),
        (METRES, "right", ["650", "650 m", "650m", "0.65 km", "0,65km", "650 metres.", "６５０"]),
        (METRES, "wrong", ["13", "13 squares", "1,300", "0.65", "700"]),
        (METRES, "again", ["650 s", "13*50", "600+50"]),
        (distance(27, ""), "right", ["1,350", "1 350", "1350", "1.35 km"]),
        (MEAN, "right", ["3.9", "3.89", "35/9", "3 8/9", "140/36", "about 3,9 s", "+3.9 seconds"]),
        (MEAN, "again", ["4", "3.8", "3.88"]),
        (MEAN, "wrong", ["−3.9", "15", "3.5"]),
        (Question("", "−10", "s"), "right", ["-10", "−10", "– 10 s", "minus 10"]),
        (KM, "right", ["1.35", "1,35", "1,350", "1.350 km"]),
        (KM, "again", ["1.4", "1350 m"]),
        (Question("", "70", "s"), "right", ["70", "1:10", "1 min 10 s"]),
        (Question("", "Oak", "choice", choices=("Oak", "Ash")), "right", ["oak", "Team Oak!", "O"]),
        (
            Question("", "Oak", "choice", choices=("Oak", "Ash")),
            "again",
            ["oak or ash", "not oak", "?"],
        ),
        (MEAN, "blank", ["", "  "]),
    ],
)
def test_answers_as_children_type_them(question, state, answers):
    assert {answer: judge(question, answer).state for answer in answers} == dict.fromkeys(
        answers, state
    )


def test_specific_replies():
    assert judge(new_time(1800, -10, ""), "29:90").reply == "A minute has 60 seconds, not 100."
    assert "whole minute" in judge(new_time(1840, 30, ""), "30:70").reply
    exact = Question("", str(Fraction(1, 81)), "chance", exact=True)
    assert judge(exact, "1.2%") == (
        "again",
        "That is rounded. This question wants the exact answer.",
        None,
    )


@given(st.text() | st.text("0123456789 /.,:%-−kms", max_size=12))
def test_any_text_gets_a_reply(text):
    assert all(judge(question, text).reply for question in (CHANCE, MEAN, TIME, METRES, KM))


def test_answers_that_could_mean_two_things_are_asked_for_again():
    kilometres = bank.topic("metres").at("extension")[0]
    question = next(q for q in map(kilometres.question, range(99)) if q.answer == "1.45")
    assert judge(question, "1,450").state == "again"
    assert {judge(Question("", "15", ""), typed).state for typed in ("15/36", "15 in 36")} == {
        "again"
    }
