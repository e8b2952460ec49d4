"""The four rowing lessons under other rules, against races worked out apart from dicelab's code."""

import re
from fractions import Fraction
from itertools import product

import pytest
from asked import lab_values, with_examples
from driver import Driver
from paper_games import mean
from proofs import proved, stated
from proofs.reading import agrees, between, numbers, only, read
from proofs.rowing import could_take, expect, finishes, first_strokes, move, row_for, share, totals
from sums import check_sums, rounds_to, value

from dicelab import Chart, Rowing
from dicelab.questions.judge import judge
from dicelab.questions.kinds import LEVELS
from dicelab.questions.stored import can_draw
from dicelab.sheets.record import from_json, to_json
from dicelab.sheets.setting import set_homework
from dicelab.topics import TOPICS
from dicelab.widgets import Lesson
from dicelab.words.slip import Slip

LESSONS = ("metres", "crab", "data", "averages")


def chart(*rows, dice=2):
    return Chart("Ours", dice, rows)


BOTH_ENDS = chart((2, 3, "Oops", 0), (4, 8, "Easy", 1), (9, 11, "Flying", 6), (12, 12, "Oops", 0))
ONE_DIE = chart((1, 2, "Short", 1), (3, 5, "Long", 3), (6, 6, "Huge", 10), dice=1)
RULES = {
    "standard": Rowing(),
    "short": Rowing(20),
    "sprint": Rowing(final_sprint=True),
    "headwind": Rowing(headwind=True),
    "all three": Rowing(13, final_sprint=True, headwind=True),
    "long": Rowing(101),
    "both ends": Rowing(30, stroke=BOTH_ENDS),
    "sevens": Rowing(stroke=chart((2, 6, "Low", 2), (7, 7, "Stuck", 0), (8, 12, "High", 3))),
    "one die": Rowing(60, final_sprint=True, stroke=ONE_DIE),
}
TAUGHT = [case for case in product(LESSONS, RULES) if case != ("crab", "one die")]


def is_share(text, exact):
    """The one percentage in the text."""
    word, figure = only(re.findall(r"(under |over |)(\d+%)", text.lower()))
    assert {"under ": exact < 0.01, "over ": exact > 0.99}.get(word, rounds_to(exact, figure))


def metres_story(rules, topic):
    course, gone = read(topic.prediction.question, "is # squares… gone # squares")
    assert course == rules.squares and topic.prediction.right == f"{int(course - gone) * 50:,} m"
    assert gone < read(topic.steps[2].text, "Heron has gone #") < course
    assert numbers(topic.steps[3].sum) == [(course - gone) * 50, (course - gone) / 20]
    assert numbers(topic.notes.questions[1][1]) == [course / 2, course * 25]


def crab_story(rules, topic):
    crabs = [total for total in totals(rules) if not row_for(rules, total).effect]
    assert between(topic.prediction.question, "of", "catches") == sorted(set(crabs))
    assert list(map(value, topic.prediction.options)).count(Fraction(len(crabs), 36)) == 1
    assert topic.prediction.right == f"{len(crabs)} in 36"
    assert topic.prediction.right in topic.steps[0].sum
    assert topic.prediction.right in topic.exit.answer
    best = read(topic.steps[2].sum, "still # in 36")
    verdict = (
        "less likely" if len(crabs) < best else "more likely" if len(crabs) > best else "equal"
    )
    assert verdict in topic.steps[0].text
    stopped = first_strokes(rules).count(0) > len(crabs)
    assert ("headwind stops is not a crab" in topic.steps[0].text) == stopped
    for text in (topic.steps[3].text, topic.notes.questions[2][1]):
        is_share(text, 1 - sum(finishes(rules, crabs=False).values()))


def data_story(rules, topic):
    _, options, right = topic.prediction
    bands = [
        (*numbers(option), 9999) if "more" in option else numbers(option) for option in options
    ]
    shares = [share(rules, band[0], band[:2][-1]) for band in bands]
    assert sum(shares) == pytest.approx(1)
    assert right == only(option for option, part in zip(options, shares, strict=True) if part > 0.5)
    assert f"take {right} rolls" in topic.steps[3].sum
    for text in (topic.steps[3].sum, topic.notes.questions[2][1]):
        is_share(text, max(shares))
    could_take(rules, between(topic.steps[0].text, "crews", "The values"))
    assert numbers(topic.notes.questions[1][1])[0] == min(finishes(rules))[0]
    assert ("no most" in topic.notes.questions[1][1]) == (0 in first_strokes(rules))


def averages_story(rules, topic):
    stroke, rate = mean(first_strokes(rules)), expect(rules, lambda n, _: rules.squares / n)
    sharing, typical, pooling, why = topic.steps
    side = "under" if rate < stroke else "over"
    assert topic.prediction.right.startswith(f"A little {side}")
    assert numbers(topic.prediction.right) in ([], [stroke])
    assert why.title == f"Why {topic.prediction.right.lower()}"
    assert read(typical.sum, "# ÷ #") == [sum(first_strokes(rules)), len(totals(rules))]
    crews = read(pooling.text, "take # and # rolls")
    could_take(rules, [*crews, read(sharing.sum, "÷ # rolls")])
    of_rates = re.search(r"rates is (.*?)\. ", pooling.text)[1]
    assert rounds_to(mean(rules.squares / rolls for rolls in crews), of_rates)
    assert numbers(of_rates)[0] > numbers(pooling.sum)[-1]
    assert rounds_to(rate, why.sum.split()[-1])
    assert rounds_to(expect(rules, lambda _, past: past), why.text)
    spot_on = expect(rules, lambda rolls, _: rolls * stroke == rules.squares)
    is_share(why.text.replace("No crews", "0%"), spot_on)
    if "a little less" in topic.exit.text:
        assert rules.squares / expect(rules, lambda rolls, _: rolls) < stroke


def check_story(lesson, rules):
    topic = TOPICS[lesson].under(rules)
    globals()[f"{lesson}_story"](rules, topic)
    assert len(set(topic.prediction.options)) == len(topic.prediction.options) > 1
    for to_go, shown in ((rules.squares, topic.charts[0]), (1, topic.charts[-1])):
        assert all(row.effect == move(rules, row.low, to_go) for row in shown.rows)
    for step in topic.steps:
        check_sums(f"{step.text}\n{step.sum}")
    check_sums(topic.exit.answer)


def check_practice(lesson, rules, seeds):
    topic = TOPICS[lesson].under(rules)
    titles = {step.title for step in topic.steps}
    for level in LEVELS:
        check_sums(topic.explain(level).question(0).answer)
    for kind in with_examples(topic):
        for question in map(kind.question, range(seeds)):
            assert proved(lesson, kind.name, question, rules) == stated(question), question.wording
            assert judge(question, question.answer).state == "right" and can_draw(question.sketch)
            assert {why.step for _, why in question.mistakes} <= titles
            check_sums("\n".join([*question.working, *question.hints]))


@pytest.mark.parametrize(("lesson", "name"), TAUGHT)
def test_a_lesson_follows_its_rules(lesson, name):
    check_story(lesson, RULES[name])
    check_practice(lesson, RULES[name], seeds=8)


@pytest.mark.parametrize(("lesson", "name"), list(product(LESSONS, ["all three", "both ends"])))
def test_worksheets_can_be_saved_and_read_again(lesson, name):
    for level in ("support", "extension"):
        saved = to_json(set_homework(TOPICS[lesson].under(RULES[name]), level, seed=1))
        assert to_json(from_json(saved)) == saved


def test_a_final_sprint_turns_the_verdict_round():
    assert TOPICS["averages"].under(RULES["sprint"]).prediction.right == "A little over 2"


def test_the_code_labs_keep_to_their_notebooks():
    for lesson in LESSONS:
        assert lab_values(TOPICS[lesson].under(RULES["all three"])) == lab_values(TOPICS[lesson])


def panel(lesson, rules, name):
    return Driver(Lesson(lesson, seed=1, rules=rules).show(name))


@pytest.mark.parametrize("name", ["all three", "one die"])
def test_a_boat_on_the_course_moves_by_the_chart_in_force(name):
    rules = RULES[name]
    course, gone = panel("metres", rules, "course"), 0
    for _ in range(30):
        total = read(course.press("Roll for Otter").reply, "rolls #.")
        gone = min(rules.squares, gone + move(rules, total, rules.squares - gone))
        assert read(course.text, "Otter has to go #") == rules.squares - gone
    assert gone == rules.squares


@pytest.mark.parametrize(
    ("name", "reply"),
    [("headwind", "1 crab and 1 sprint."), ("both ends", "3 crabs and “Flying” 1 time.")],
)
def test_the_rolls_that_count_as_crabs(name, reply):
    rolling = panel("crab", RULES[name], "roll").press("Real dice", "2", "3", "10", "12")
    assert rolling.reply == f"4 rolls: {reply}"


@pytest.mark.parametrize("name", ["all three", "long", "both ends"])
def test_the_chance_of_a_crab_starts_at_the_lessons_own_race(name):
    rules = RULES[name]
    text = panel("crab", rules, "at least once").press("Open it now", "A crab").text
    squares, chance = read(text, "A race of # squares #")
    assert squares == rules.squares
    agrees(chance, 1 - sum(finishes(rules, crabs=False).values()), 3)


@pytest.mark.parametrize(
    "rules",
    [RULES["headwind"], RULES["one die"], Rowing(stroke=chart((2, 7, "A", 2), (8, 12, "B", 3)))],
    ids=["headwind", "one die", "nearly level"],
)
def test_the_strokes_to_level_out_are_on_the_chart(rules):
    level = panel("averages", rules, "level")
    for _ in range(10):
        assert set(level.press("New strokes").panel.strokes) <= set(first_strokes(rules))


def test_the_rates_follow_the_rules_played():
    lesson = Lesson("averages", seed=1, rules=RULES["short"])
    results, rates = Driver(lesson.show("results")), Driver(lesson.show("rates"))
    assert "20 ÷ rolls" in rates.text and "2 squares a roll" in rates.text
    results.press("Paste or upload").fill("rules", "Headwind blowing")
    assert "40 ÷ rolls" in rates.text and "about 1.86 squares a roll" in rates.text


NO_CRAB = chart((2, 7, "Weak", 1), (8, 12, "Good", 2))
STEADY = chart((2, 12, "Steady", 2))


@pytest.mark.parametrize(
    ("lesson", "rules", "why"),
    [
        ("metres", Rowing(9), "10 squares or more"),
        ("crab", Rowing(stroke=ONE_DIE), "chart for two dice"),
        ("crab", Rowing(headwind=True, stroke=NO_CRAB), "a row that moves 0"),
        ("crab", Rowing(stroke=chart((2, 2, "Go", 0), (3, 12, "Go", 2))), "name of its own"),
        ("data", Rowing(4), "longer course"),
        ("data", Rowing(400, stroke=chart((2, 11, "Stop", 0), (12, 12, "Go", 1))), "shorter"),
        ("data", Rowing(stroke=STEADY), "much the same"),
        ("data", Rowing(10, stroke=NO_CRAB), "much the same"),
        ("averages", Rowing(4), "longer course"),
        ("averages", Rowing(stroke=STEADY), "some of each"),
        ("averages", Rowing(headwind=True, stroke=NO_CRAB), "all stop on it"),
        ("averages", Rowing(5, stroke=chart((2, 9, "Stop", 0), (10, 12, "Go", 3))), "a little"),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_a_refusal_says_what_the_lesson_needs(lesson, rules, why):
    with pytest.raises(Slip, match=f"cannot be taught with those rules.*{why}"):
        TOPICS[lesson].under(rules)
