"""The cross-country lessons under other rules, against figures worked out apart from dicelab."""

import re

import paper_games as games
import pytest
from asked import lab_values, with_examples
from driver import Driver
from proofs import proved, stated
from proofs.reading import agrees, numbers, read
from proofs.running import (
    costs,
    last_hill,
    lone_steady,
    mean,
    misled,
    race,
)
from sums import check_sums, value

from dicelab import Chart, CrossCountry
from dicelab.questions.judge import judge
from dicelab.questions.kinds import LEVELS
from dicelab.questions.stored import can_draw
from dicelab.sheets.record import from_json, to_json
from dicelab.sheets.setting import set_homework
from dicelab.topics import TOPICS
from dicelab.topics.risk.plans import looks_better
from dicelab.widgets import Lesson
from dicelab.words.slip import Slip

LESSONS = ("time", "push", "teams", "risk", "strategy", "invent")


def hill(*rows, dice=2, steady=10, **more):
    """Rules from (highest roll, seconds) for each row of a push."""
    lows = [dice, *(high + 1 for high, _ in rows)]
    push = [(lows[n], high, f"Row {'ABCDEFGHIJK'[n]}", cost) for n, (high, cost) in enumerate(rows)]
    if not isinstance(steady, Chart):
        steady = Chart("Steady", 0, [(0, 0, "Plod", steady)])
    return CrossCountry(push=Chart("Push", dice, push), steady=steady, **more)


RULES = {
    "one-lap": CrossCountry(1),
    "long-and-wet": CrossCountry(3, wet=True),
    "gentle": hill((4, 25), (12, -15), steady=5),
    "steep": hill((5, 90), (12, -10), laps=1),
    "fair": hill((5, 62), (12, -10)),
    "three-rows": hill((4, -30), (9, 0), (12, 30)),
    "one-die": hill((2, 40), (6, -20), dice=1),
    "rolled-steady": hill(
        (5, 40), (12, -10), steady=Chart("Steady", 1, [(1, 3, "Slow", 20), (4, 6, "Even", 10)])
    ),
    "no-gamble": hill((12, 0)),
}
REFUSED = {
    ("push", "one-die"): "Give the push chart two dice",
    ("push", "rolled-steady"): "a steady climb with no roll",
    ("push", "no-gamble"): "a row that costs more than 10 s",
    ("risk", "fair"): "a better plan that a class can find",
    ("risk", "no-gamble"): "to be a gamble",
    ("strategy", "rolled-steady"): "a steady climb with no roll",
    ("strategy", "no-gamble"): "to be a gamble",
    ("invent", "fair"): "these already are",
    ("invent", "one-die"): "Give the push chart two dice",
    ("invent", "rolled-steady"): "a steady climb with no roll",
    ("invent", "no-gamble"): "rows with different times",
}
TAUGHT = [(name, rules) for name in LESSONS for rules in RULES if (name, rules) not in REFUSED]


def compared(figure, other, *words):
    return words[(figure >= other) + (figure > other)]


def prove_time(rules, question, right, steps):
    assert value(right) == 900 * rules.laps - 20 == read(question, "Your time is #.") - 20


def prove_teams(rules, question, right, steps):
    assert right == "20" and steps == TOPICS["teams"].steps


def prove_push(rules, question, right, steps):
    push, steady = mean(rules, "push"), mean(rules, "steady")
    assert right == compared(push, steady, "Always push", "It makes no difference", "Always steady")
    assert numbers(steps[1].sum)[-1] == sum(costs(rules.push))
    assert f"costs {compared(push, steady, 'less', 'the same', 'more')} over" in steps[4].text
    assert steps[4].sum.startswith(compared(push, steady, "Pushing", "The means", "Steady"))
    if steps[3].text.startswith("Nobody"):
        assert push not in costs(rules.push)


def prove_risk(rules, question, right, steps):
    push, steady, chance = race(rules, "push"), race(rules, "steady"), misled(rules)
    assert ("does the pusher" in question) == ("slower" in steps[0].text)
    assert ("slower" in steps[0].text) == (push.mean() > steady.mean())
    assert right == (f"1 time in {round(1 / chance)}" if chance < 0.4 else "Half the time")
    for shown, times in zip(numbers(steps[0].sum), (push, steady), strict=True):
        agrees(shown, times.mean(), 0)
    ends = [end for times in (push, steady) for end in (times.min_outcome(), times.max_outcome())]
    assert numbers(steps[1].text) == ends and ends[0] < ends[2] and ends[3] < ends[1]
    agrees(read(steps[2].sum, "misled #"), chance, 2)
    assert "under" in steps[3].sum or agrees(read(steps[3].sum, "wins #"), lone_steady(rules), 3)
    assert ("spread is a help" in steps[3].text) == (6 * lone_steady(rules) < 1)


def prove_strategy(rules, question, right, steps):
    risky, safe = read(steps[1].text, "At # s your…At # s they")
    assert right == f"{safe} s" and risky < safe
    assert last_hill(rules, risky)[0] > last_hill(rules, risky)[1]
    assert last_hill(rules, safe)[0] < last_hill(rules, safe)[1]
    for lead in range(int(safe), int(safe) + 60, 10):
        assert last_hill(rules, lead)[0] <= last_hill(rules, lead)[1]


def prove_invent(rules, question, right, steps):
    moved, steady = read(question, "a total of #"), mean(rules, "steady")
    cost = dict(zip(games.ROLLS, costs(rules.push), strict=True))
    cost[moved] = max(cost.get(moved - 1, -999), cost.get(moved + 1, -999))
    after = games.mean(cost[roll] for roll in games.ROLLS)
    assert right.startswith(compared(after, steady, "Push", "They", "Steady"))
    agrees(numbers(steps[1].sum)[-1], after, 1)
    boxes = re.findall(r">([+−]?\d+)</text>", steps[2].picture)
    assert len(boxes) == 36 and len(set(boxes)) > 1 and games.mean(map(value, boxes)) == steady


def prove(name, rules, seeds=3):
    topic = TOPICS[name].under(rules)
    (question, options, right), steps = topic.prediction, topic.steps
    assert list(options).count(right) == 1 and len(set(options)) == len(options)
    globals()[f"prove_{name}"](rules, question, right, steps)
    notes = [words for pair in topic.notes.questions for words in pair]
    for words in (*(step.text for step in steps), *(step.sum for step in steps), *notes):
        check_sums(words)
    check_sums(topic.exit.answer)
    for level in LEVELS:
        check_sums(topic.explain(level).question(0).answer)
    for kind in with_examples(topic):
        for asked in map(kind.question, range(seeds)):
            assert stated(asked) == proved(name, kind.name, asked, rules), asked.wording
            assert judge(asked, asked.answer).state == "right" and can_draw(asked.sketch)
            assert {why.step for _, why in asked.mistakes} <= {step.title for step in steps}
            for line in asked.working:
                check_sums(line)
    return topic


@pytest.mark.parametrize(("name", "rules"), TAUGHT)
def test_a_lesson_is_true_under_other_rules(name, rules):
    prove(name, RULES[rules])


@pytest.mark.parametrize(("name", "rules"), REFUSED)
def test_a_lesson_refuses_rules_that_it_cannot_teach(name, rules):
    with pytest.raises(Slip, match=f"cannot be taught with those rules. .*{REFUSED[name, rules]}"):
        TOPICS[name].under(RULES[rules])


@pytest.mark.parametrize(
    ("name", "rules", "why"),
    [
        ("risk", hill((2, 20), (12, -60)), "hardly ever"),
        ("risk", hill((5, 119), (12, -120), laps=20), "too many different times"),
        ("strategy", hill((11, 40), (12, -10)), "no reason to push"),
        ("strategy", hill((2, 11), (11, 10), (12, 9)), "almost the same"),
        ("invent", hill((5, 40), (12, -10), steady=119), "Bring steady nearer 0 s"),
        ("invent", CrossCountry(push=Chart("", 2, [(2, 5, "x" * 25, 9), (6, 12, "y", 0)])), "24"),
    ],
    ids=["never-misled", "too-many-times", "never-push", "too-alike", "no-room", "long-name"],
)
def test_rarer_refusals(name, rules, why):
    with pytest.raises(Slip, match=why):
        TOPICS[name].under(rules)


@pytest.mark.parametrize("name", LESSONS)
def test_a_worksheet_has_the_rules_charts_and_comes_back_from_its_file(name):
    rules = hill((4, 25), (12, -15), steady=5, laps=3, wet=True)
    homework = set_homework(TOPICS[name].under(rules), seed=1)
    titles = {"time": ["Flat", "Push", "Wet mud"], "teams": [], "invent": []}
    titles |= {"push": ["Steady", "Push"]}
    expected = titles.get(name, ["Steady", "Push", "Wet mud"])
    assert [chart["title"] for chart in homework.charts] == expected
    assert from_json(to_json(homework)) == homework


@pytest.mark.parametrize("name", LESSONS)
def test_the_longest_race_is_taught_and_its_code_lab_keeps_the_standard_rules(name):
    topic = TOPICS[name].under(CrossCountry(5 if name == "risk" else 20, wet=True))
    assert topic.steps and topic.notes and lab_values(topic) == lab_values(TOPICS[name])


@pytest.mark.parametrize("rules", ["one-lap", "steep", "gentle"])
def test_pooling_groups_of_different_sizes_is_exact(rules):
    pushed, steady = 10 @ race(RULES[rules], "push"), 5 @ race(RULES[rules], "steady")
    exact = (pushed < 2 * steady).probability(True)
    assert looks_better(RULES[rules], "push", 3) == exact


def panel(name, rules, which):
    lesson = Lesson(name, rules=rules, seed=1)
    Driver(lesson.show("reveal")).press("Reveal without a guess")
    return Driver(lesson.show(which))


def test_the_stopwatch_starts_on_the_races_time_and_never_goes_below_zero():
    stopwatch = panel("time", hill((5, 90), (12, -120), laps=1), "stopwatch")
    assert stopwatch.press("+90 s Row A").reply.endswith("= 16:00, then 16:00 + 30 s = 16:30.")
    assert "= 1:00" in stopwatch.press("Start again", *["−120 s Row B"] * 8).text


def test_the_sum_is_built_from_every_row():
    count = panel("push", RULES["three-rows"], "count")
    for answer in ("6", "24", "6", "0", "0"):
        count.answer(answer)
    assert "(6 × 30 + 24 × 0 − 6 × 30) ÷ 36 = 0 ÷ 36 = 0 s" in count.text


def test_the_penalty_slider_reaches_the_balance():
    steep = panel("push", RULES["steep"], "penalty")
    assert steep.reply == "Steady is still better."
    assert steep.fill("penalty", 62).reply.startswith("You found it!")
    assert steep.fill("penalty", 61).reply == "Now pushing pays."
    between_seconds = panel("push", hill((5, 40), (12, -12)), "penalty")
    assert "equal at 67.2 s" in between_seconds.fill("penalty", 67).reply


def test_the_risk_and_strategy_panels_follow_the_rules():
    rules = RULES["steep"]
    classes = panel("risk", rules, "misled")
    assert f"{float(misled(rules)):.1%}" in classes.text
    assert 320 < read(classes.press("Try classes 1,000").reply, "Push looked better in # of") < 420
    assert f"{float(lone_steady(rules)):.1%}" in panel("risk", rules, "six").text
    shown = " ".join(f"{float(chance):.1%}" for chance in last_hill(rules, 30))
    assert f"You go first {shown}" in panel("strategy", rules, "second").text


def test_an_invented_race_starts_from_the_given_hill_and_keeps_the_laps_and_weather():
    rules = hill((4, 25), (12, -15), steady=5, laps=3, wet=True)
    design = panel("invent", rules, "design")
    assert design.panel.working_rules() == rules
    design.fill("hill effect 0", "105")
    assert design.panel.working_rules() == hill((4, 105), (12, -15), steady=5, laps=3, wet=True)
    assert design.reply.startswith("Challenge met!")


def test_a_new_hill_is_never_the_lessons_own():
    kinds = TOPICS["push"].under(hill((5, 70), (12, -10))).kinds("core")
    (kind,) = (each for each in kinds if each.name == "new_penalty")
    texts = [kind.question(seed).text for seed in range(60)]
    assert any("costs 40 s" in text for text in texts)
    assert not any("costs 70 s" in text for text in texts)


def test_risk_refuses_a_sixth_lap():
    with pytest.raises(Slip, match="Use fewer laps"):
        TOPICS["risk"].under(CrossCountry(6))


def test_the_exit_answer_fits_a_mean_that_can_happen():
    leaving = TOPICS["push"].under(hill((4, 90), (8, 15), (12, -30))).exit  # 540 ÷ 36 = 15
    assert "is 15 s" in leaving.text and leaving.answer.endswith("certain about the next one.")


@pytest.mark.parametrize("name", ["time", "push", "risk", "strategy"])
def test_a_wet_day_shows_in_the_charts_where_it_counts(name):
    charts = Driver(Lesson(name, rules=CrossCountry(wet=True)).show("charts")).text
    assert ("Wet mud" in charts) == (name != "push")
