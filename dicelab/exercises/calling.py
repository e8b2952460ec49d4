"""Calling a pupil's function, which may be unfinished, fail, print, or never end."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from inspect import signature
from types import FrameType
from typing import Any

from dicelab.exercises.comparing import as_code
from dicelab.questions.feedback import Feedback
from dicelab.words.mends import mend_for
from dicelab.words.own_lines import in_words, own_lines
from dicelab.words.slip import Slip
from dicelab.words.wording import counted

MOST_STEPS = 300_000


class Stopped(BaseException):
    """Ends a check early, with its reply. A pupil's `except Exception` lets it through."""

    def __init__(self, feedback: Feedback) -> None:
        self.feedback = feedback


def require_function(name: str, given: Any, inputs: int) -> None:
    if not callable(given):
        why = f"`{name}` needs to be a function. Start it with `def`, and check it by its bare name"
        raise Stopped(Feedback("again", f"{why}: `lesson.check({name}={name})`."))
    if not hasattr(given, "__code__"):
        return
    if any(each is ... for each in given.__code__.co_consts):
        raise Stopped(Feedback("blank", "Replace the `...` with your code."))
    try:
        signature(given).bind(*range(inputs))
    except TypeError:
        takes = counted(inputs, "input") if inputs else "no inputs"
        why = f"`{name}` should take {takes}. Check the brackets on its `def` line."
        raise Stopped(Feedback("again", why)) from None


def written_call(name: str, inputs: tuple[Any, ...]) -> str:
    return f"`{name}({', '.join(map(as_code, inputs))})`"


def call(name: str, function: Callable[..., Any], inputs: tuple[Any, ...] = ()) -> Any:
    """What it gives. It gets copies, and what it prints is dropped."""
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            result = function(*(inputs and deepcopy(inputs)))
    except Exception as error:
        why = str(error) if isinstance(error, Slip) else f"{in_words(error)}\n{mend_for(error)}"
        reply = f"{written_call(name, inputs)} stopped with an error. {why}".strip()
        raise Stopped(Feedback("wrong", reply, "\n".join(own_lines(error)))) from None
    if result is None:
        why = "It prints its answer. Use `return` in place of `print`."
        why = why if printed.tell() else "Check that it always reaches a `return`, with a value."
        raise Stopped(Feedback("wrong", f"{written_call(name, inputs)} gave nothing back. {why}"))
    return result


@contextmanager
def must_end(name: str, function: Any, inputs: tuple[Any, ...] = ()) -> Iterator[None]:
    """Stops a loop that has no end, by counting the pupil's own lines as they run."""
    steps, theirs = 0, getattr(function, "__globals__", None)

    def count(frame: FrameType, event: str, _: object) -> Any:
        nonlocal steps
        steps += 1
        if steps > MOST_STEPS:
            why = "Check that each time round a `while` loop brings it closer to stopping."
            raise Stopped(Feedback("wrong", f"{written_call(name, inputs)} did not finish. {why}"))
        return count

    before = sys.gettrace()
    sys.settrace(lambda frame, *_: count if frame.f_globals is theirs else None)
    try:
        yield
    finally:
        sys.settrace(before)
