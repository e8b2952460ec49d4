"""Each lab, done as a pupil would: as it comes, then wrongly, then with every solution."""

import re
from itertools import product

import pytest
from ipywidgets import SelectionSlider, interactive
from pupil import WITH_EXERCISES, exercise_in, notebook, pupil, solutions, tags
from wrong_tries import WRONG

from dicelab.exercises.functions import Function
from dicelab.exercises.simulations import Simulation
from dicelab.topics import TOPICS


def drive(explorer):
    """To each end of each control, and all together. interact would swallow an exception."""
    ends = {
        each._kwarg: (each.options[0], each.options[-1])
        if isinstance(each, SelectionSlider)
        else (each.min, each.max)
        for each in explorer.kwargs_widgets
    }
    corners = list(product(*ends.values()))
    for corner in corners if len(ends) <= 3 else (corners[0], corners[-1]):
        explorer.f(**dict(zip(ends, corner, strict=True)))
    for name, pair in ends.items() if len(ends) > 3 else ():
        for end in pair:
            explorer.f(**explorer.kwargs | {name: end})


@pytest.mark.every_lesson
@pytest.mark.parametrize("name", WITH_EXERCISES)
def test_a_lab(name):
    right, done, explorers = solutions(name), [], []
    with pupil() as someone:
        for cell in notebook(name).cells:
            if cell.cell_type != "code":
                continue
            result = someone.must_run(cell.source.removesuffix(";"))
            if "explorer" in tags(cell):
                explorers.append(result.widget)
                drive(result.widget)
            if exercise := exercise_in(cell):
                assert result.state != "right" and f'lesson.hint("{exercise}")' in repr(result)
                assert (result.state == "blank") == ("..." in cell.source), cell.source
                tries = [each for each in WRONG[name] if re.match(rf"(def )?{exercise}\b", each[0])]
                assert tries, f"{exercise} has no wrong solution to try"
                for code, words in tries:
                    reply = someone.tries(exercise, code)
                    assert reply.state in ("wrong", "again") and words in reply.reply, code
                reply = someone.tries(exercise, right[exercise])
                assert reply.state == "right" and not re.search(r"\d{7}", reply.reply), reply
                done.append(exercise)
    assert done == list(right)
    assert [type(each) for each in explorers] == [interactive] * (name in TOPICS)


def test_an_explorer_that_fails_only_at_one_end_is_caught():
    explorer = interactive(lambda rolls: 40 / rolls, rolls=(0, 40))
    with pytest.raises(ZeroDivisionError):
        drive(explorer)


@pytest.mark.parametrize("name", TOPICS)
def test_a_lessons_exercises_rise(name):
    words = "\n".join(cell.source for cell in notebook(name).cells)
    numbers, kinds = zip(*re.findall(r"^\*\*(\d)\. (.*?)\.\*\*", words, re.M), strict=True)
    assert list(map(int, numbers)) == list(range(1, len(TOPICS[name].exercises) + 1))
    assert list(dict.fromkeys(kinds)) == [
        "Change a number",
        "Fill the blank",
        "Mend the bug",
        "Write a function",
        "Write a simulation",
    ]
    last = list(map(type, TOPICS[name].exercises.values()))[-3:]
    assert last == [Function, Function, Simulation] and "### Challenge" in words


@pytest.mark.parametrize("name", WITH_EXERCISES)
def test_every_likely_mistake_gets_its_own_reply(name):
    for key, exercise in WITH_EXERCISES[name].exercises.items():
        if isinstance(exercise, Function):
            tries = exercise.mistakes.items()
        elif isinstance(exercise, Simulation):
            tries = [
                (reply, iter(wrong.sample(exercise.trials, seed=1)).__next__)
                for reply, wrong in exercise.mistakes.items()
            ]
        elif hasattr(exercise, "question"):
            tries = [(why.reply, answer) for answer, why in exercise.question.mistakes]
        else:
            tries = exercise.mistakes.items()
        for reply, given in tries:
            feedback = exercise.check(key, given)
            assert feedback.state == "wrong" and feedback.reply.endswith(reply), (key, feedback)


@pytest.mark.parametrize("name", TOPICS)
def test_the_released_blanks_keep_their_names(name, request):
    released = (request.config.rootpath / f"tests/released/bb8e853/{name}.ipynb").read_text("utf-8")
    blanks = re.findall(r'"(\w+) = \.\.\.', released)
    assert len(blanks) == 2 and set(blanks) <= TOPICS[name].exercises.keys()
