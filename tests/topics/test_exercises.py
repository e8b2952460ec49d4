import pytest
from asked import kinds_of

from dicelab.pictures.sketches import sketch
from dicelab.questions.judge import judge
from dicelab.questions.kinds import LEVELS
from dicelab.topics import TOPICS

KINDS = [(name, kind) for name in TOPICS for kind in kinds_of(name)]


@pytest.mark.parametrize("name", TOPICS)
def test_each_topic_has_six_kinds_over_three_levels(name):
    assert len(kinds_of(name)) >= 6
    assert all(len(TOPICS[name].kinds(level)) >= 2 for level in LEVELS)


@pytest.mark.parametrize(
    ("name", "kind"), KINDS, ids=[f"{name}-{kind.name}" for name, kind in KINDS]
)
def test_mistakes_are_understood_and_never_right(name, kind):
    steps = {step.title for step in TOPICS[name].steps}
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
        kind = next(kind for kind in kinds_of(name) if kind.name == kind_name)
        assert next(q for q in map(kind.question, range(3000)) if words in q.text).answer == answer
