"""What a pupil is told: about a value, a function or a simulation, and about a slip in Python."""

import subprocess
import sys
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from math import exp, lgamma, log

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from pupil import pupil

from dicelab import Distribution, Question, dice
from dicelab.exercises import simulations
from dicelab.widgets import Lesson

STRONG = 26 / 36


@pytest.fixture
def someone():
    with pupil() as at_work:
        at_work.must_run(
            "from dicelab import CrossCountry, dice\nfrom dicelab.widgets import Lesson"
        )
        at_work.must_run('lesson = Lesson("time")\ntwo = dice(2)\ngap = finish = ...')
        yield at_work


@pytest.mark.parametrize(
    "value",
    [
        *(np.float32(STRONG), Decimal("0.7222"), Fraction(13, 18), "26 in 36", 0.72),
        *(pd.Series([STRONG], index=[7]), np.array([STRONG]), pd.DataFrame({"a": [STRONG]})),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_right_value_in_any_holder(value):
    assert repr(Lesson("push").check(strong=value)) == "Right: Yes! 26 in 36 is right."


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (72, "percentage by 100"),
        (True, "answer to a comparison"),
        (np.True_, "answer to a comparison"),
        (None, "no `return`"),
        (float("nan"), "not a number"),
        (dice(2).mean, "Put `( )` after it"),
        (dice(2), "`.chance( )`"),
        ("two.chance(6)", "quote marks"),
        (0.7, "do not round"),
        (pd.Series([1, 2]), "whole column"),
        (pd.DataFrame({"a": [1, 2]}), "whole table"),
        ([STRONG], "`[0]`"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_another_value_is_named_with_its_mend(value, words):
    feedback = Lesson("push").check(strong=value)
    assert feedback.state == "again" and words in feedback.reply and "% sign" not in feedback.reply


def test_a_reply_has_one_title_and_no_long_numbers():
    assert repr(Lesson("push").check(strong=0.5)).startswith("Not yet: that is too low.")
    chance = Fraction(12090568301, 19591041024)
    assert Question("Who wins?", chance).check(chance).reply == "Yes! About 61.71% is right."


def test_what_a_function_gives_stays_text():
    html = Lesson("time").check(new_time=lambda *_: "`<img src=x>")._repr_html_()
    page = BeautifulSoup(html, "html.parser")
    assert not page.img and '"\'<img src=x>"' in [each.text for each in page("code")]


def test_hints_come_in_two_stages_and_then_the_solution(someone):
    assert 'lesson.hint("gap")' in someone.run("lesson.check(gap=gap)").advice
    first, second = (someone.run('lesson.hint("gap")') for _ in range(2))
    assert "RaceTime" not in first.reply and "again" in first.advice
    assert second.reply.startswith(first.reply) and "RaceTime" in second.reply
    assert 'lesson.solution("gap")' in second.advice == someone.run("lesson.check(gap=1)").advice
    assert someone.run('lesson.solution(name="gap")').reply.startswith("gap = RaceTime(")


def test_a_name_that_holds_none_is_still_the_exercise_meant(someone):
    someone.must_run("finish = None\nlesson.check(gap=gap)")
    assert someone.run("lesson.solution(finish)").reply.startswith("finish = ")


@pytest.mark.parametrize(
    ("cell", "titles"),
    [
        ("gap = 90\nlesson.check(gap)", ["Right"]),
        ("lesson.hint(gap)", ["Hint"]),
        ("lesson.check(gap=gap)\nlesson.hint()", ["Hint", "Not tried yet"]),
        ("lesson.solution(gap=gap)", ["One solution"]),
        ('lesson.hint("gap")\nlesson.check(gap=gap)', ["Not tried yet", "Hint"]),
        ('lesson.check(gap=gap)\nlesson.hint("gap")\nx = 1', ["Not tried yet", "Hint"]),
        ("state = lesson.check(gap=90).state", []),
    ],
)
def test_however_it_is_asked_a_reply_is_shown_once(someone, cell, titles):
    someone.must_run(cell)
    assert [each.partition(":")[0] for each in someone.shown] == titles


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("lesson.check(90)", "like lesson.check(long_start=long_start)"),
        ('lesson.hint("gapp")', "It has long_start, finish, gap"),
        ("two.chance(lambda total: totl >= 6)", "Did you mean total?"),
        ("two.map(70)", "map needs a function"),
        ('CrossCountry().times("push").chance(lambda time: time > 31)', "in quote marks"),
        ("start + 40", "Run All Above"),
        ("two.maen()", "Did you mean mean?"),
        ("gap + 1", "still a ..."),
        ("gap = ...40 + 40", "still a ..."),
        ("gap = 40 + 40 = 80", "just the sum"),
        ("wrong = [17%, 85%]", "no percent sign"),
        ("if gap => 40: pass", "= goes second"),
        ('"31:10" - "29:40"', "RaceTime("),
        ("[1, 2].sum()", "plain list"),
        ("len(iter([1]))", "list( )"),
        ("divmod(CrossCountry().start, 60)", ".seconds"),
        ("finish = 30:50", 'RaceTime("28:05")'),
        ("strong = 72%", "35 / 100"),
        ("course = 40 x 50", "+ - * and /"),
        ("course = 40 × 50", "+ - * and /"),
        ("to_go = 650 m", "no unit"),
        ("def clock(seconds)", "ends with a colon"),
        ("return 3", "four spaces"),
        ('"3" + 4', "Text and numbers"),
        ('two.to_frame()["Outcome"]', "capital letters"),
        ("two.to_frame().chance.plot()", ".astype(float)"),
    ],
)
def test_a_slip_shows_the_pupils_line_and_a_mend(someone, cell, words):
    someone.run(cell)
    [told] = someone.errors
    assert words in told and len(told.splitlines()) <= 5 and ".py" not in told
    assert told.startswith(f"Line 1:\n    {cell}\n") or cell == "return 3"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("if n:\n        return 0\n        else:", "line up"),
        ("if n:\n        return 0\n    else n < 4:", "has no test"),
        ("return if n: 0", "its own line"),
    ],
)
def test_a_slip_with_if(someone, body, words):
    someone.run(f"def left(n):\n    {body}")
    assert words in someone.errors[0]


def test_a_name_from_a_cell_that_was_skipped_is_no_misspelling(someone):
    someone.run("start + 40")
    assert "Did you mean" not in someone.errors[0]


def test_so_does_a_slip_in_a_notebook_with_no_lesson():
    cell = "from dicelab import dice\ndice(2).chance(lambda total: totl >= 6)"
    code = f"import IPython; IPython.InteractiveShell.instance().run_cell({cell!r})"
    told = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert told.startswith("Line 2:\n    dice(2)") and len(told.splitlines()) == 4


@pytest.mark.parametrize(
    ("code", "state", "words"),
    [
        (
            "def to_seconds(m, s):\n    return minutes * 60",
            "wrong",
            "in to_seconds:\n    return min",
        ),
        ("def to_seconds(m, s):\n    print(m * 60 + s)", "wrong", "`return` in place of `print`"),
        ("def to_seconds(m):\n    return m", "again", "should take 2 inputs"),
        ("def to_seconds(m, s):\n    return f'{m * 60 + s}'", "wrong", "That is text"),
        ("def to_seconds(m, s):\n    return to_seconds(m, s)", "wrong", "calling itself"),
        ("def to_seconds(m, s):\n    while True:\n        pass", "wrong", "did not finish"),
        ("def to_seconds(m, s):\n    n += m\n    return n", "wrong", "Start a count at 0"),
        ("to_seconds = 80", "again", "Start it with `def`"),
        ("import numpy\nto_seconds = lambda m, s: numpy.array([m * 60.0 + s])", "right", "all 5"),
    ],
)
def test_a_function_in_any_state(someone, code, state, words):
    before = sys.gettrace()
    feedback = someone.tries("to_seconds", code)
    assert feedback.state == state and words in repr(feedback) and ".py" not in repr(feedback)
    assert sys.gettrace() is before


def test_a_function_cannot_spoil_the_inputs_for_the_next_try():
    lesson = Lesson("risk")
    lesson.check(time_range=lambda times: times.clear() or 0)
    assert lesson.check(time_range=lambda times: max(times) - min(times)).state == "right"


def test_a_right_simulation_practically_never_misses():
    """The exact binomial chance of a count that is refused, for each outcome of one push."""
    trials, exact = simulations.LONG_TRIALS, Distribution({40: 10, -10: 26})

    def chance(bad):
        ways = lgamma(trials + 1) - lgamma(bad + 1) - lgamma(trials - bad + 1)
        return exp(ways + bad * log(10 / 36) + (trials - bad) * log(26 / 36))

    counts = range(trials + 1)
    passed = {n for n in counts if simulations.fits(Counter({40: n, -10: trials - n}), exact)}
    assert 0 < sum(chance(bad) for bad in counts if bad not in passed) < 1e-11
    assert 0.25 < min(passed) / trials < max(passed) / trials < 0.31


def test_a_slow_simulation_is_judged_on_fewer_trials(monkeypatch):
    monkeypatch.setattr(simulations, "PATIENCE", -1)
    mud = Distribution([30, 10, 10, 0, 0, 0])
    feedback = Lesson("time").check(two_muds=lambda: sum(mud.sample(2)))
    assert feedback.state == "right" and "200 trials" in feedback.reply
