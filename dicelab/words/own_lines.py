"""An error as a beginner needs it: their own line, what went wrong, and a likely mend."""

import builtins
import linecache
import re
from difflib import get_close_matches
from traceback import walk_tb
from types import FrameType

MOST_LINES = 3
# What Python says, and what to do about it. The first that fits counts.
MENDS = {
    r"ellipsis": "There is still a ... in your code. Put your own code in its place.",
    r"^IndentationError|^TabError|'return' outside": (
        "Lines inside a def, if, for or while all start four spaces further in."
    ),
    r"^SyntaxError.*\n.*(?<![\"'\d\[:])\d+:\d\d": (
        'Python cannot read a bare time. Write it like RaceTime("28:05").'
    ),
    r"^SyntaxError.*\n.*\d ?%\s*$": "In Python, % is not percent. For 35%, write 35 / 100.",
    r"^SyntaxError.*\n.*[×÷−]|^SyntaxError.*\n.*\d ?x ?\d": "Python's signs are + - * and /.",
    r"^SyntaxError.*\n.*[“”‘’]": 'Python needs straight quote marks, like "this".',
    r"^SyntaxError.*\n.*\d ?(s|m|km|seconds|metres)\s*$": "Give the number with no unit.",
    r"^SyntaxError: expected ':'": "A line that starts def, if, for or while ends with a colon.",
    r"^SyntaxError.*'=='": "One = gives a name. Two, as in ==, ask whether things are equal.",
    r"^SyntaxError": "Look for a lost comma, or a bracket or quote mark with no partner.",
    r"format string passed to Fraction": "Make it a decimal first, with float(chance).",
    r"no numeric data to plot": "Make the column plain numbers first, with .astype(float).",
    r"NoneType": "Something gave None, which means no value. Does your function end with return?",
    r"'(method|function|builtin_function_or_method)'": "To run a function, put ( ) after its name.",
    r"not callable": (
        "That name is not a function. Is a * missing? If you have used a function's name for "
        "something else, choose Kernel, then Restart Kernel, and run the cells again."
    ),
    r"^TypeError.*('str'|\bstr \()": "Text and numbers do not mix. A number has no quote marks.",
    r"^TypeError.*argument": "Check how many things go in the brackets, and their names.",
    r"^IndexError": "Places in a list are counted from 0, so the last is one less than its length.",
    r"^KeyError": "Nothing has that name. Check its spelling and its capital letters.",
    r"^ZeroDivisionError": "Nothing can be divided by 0. Check what comes after the /.",
    r"^RecursionError": "A function keeps on calling itself. Check the names inside it.",
    r"^KeyboardInterrupt": "You stopped this cell. If it was stuck, look for a loop with no end.",
}


def own_frames(error: BaseException) -> list[tuple[FrameType, int]]:
    """Where the error passed through a notebook's own code, from the outside in."""
    return [
        (frame, line)
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == "__main__"
    ]


def own_lines(error: BaseException) -> list[str]:
    """Each of the notebook's lines that led to the error, under where it is."""
    if isinstance(error, SyntaxError) and error.text:
        arrow = " " * ((error.offset or 1) - 1) + "^"
        return [f"Line {error.lineno}:", f"    {error.text.rstrip()}", f"    {arrow}"]
    places: dict[str, str] = {}
    for frame, line in own_frames(error):
        name = frame.f_code.co_name
        if text := linecache.getline(frame.f_code.co_filename, line).strip():
            places.setdefault(text, f"Line {line}" + ("" if "<" in name else f", in {name}"))
    last = list(places.items())[-MOST_LINES:]
    return [each for text, where in last for each in (f"{where}:", f"    {text}")]


def in_words(error: BaseException) -> str:
    """Python's own words for it, in one line."""
    # A SyntaxError's text ends with the name of a temporary file.
    words = str(error.msg if isinstance(error, SyntaxError) else error).strip().partition("\n")[0]
    return f"{type(error).__name__}: {words}".removesuffix(": ")[:300]


def mend_for(error: BaseException) -> str:
    if isinstance(error, NameError) and not isinstance(error, UnboundLocalError):
        frames = [frame for frame, _ in own_frames(error)[-1:]]
        known = [name for each in frames for name in (*each.f_locals, *each.f_globals)]
        return _did_you_mean(error.name, [*known, *dir(builtins)]) + (
            "If a cell above makes this name, run that cell first: click in it, and press "
            "Shift + Enter. Text needs quote marks."
        )
    if isinstance(error, AttributeError) and (near := _did_you_mean(error.name, dir(error.obj))):
        return near.strip()
    said = f"{in_words(error)}\n{getattr(error, 'text', None) or ''}"
    return next((mend for sign, mend in MENDS.items() if re.search(sign, said)), "")


def _did_you_mean(name: str | None, known: list[str]) -> str:
    names = {each.lower(): each for each in known if not each.startswith("_")}
    near = get_close_matches((name or "").lower(), names, 1, 0.75)
    return f"Did you mean {names[near[0]]}? " if near else ""


def told(error: BaseException) -> list[str]:
    """The lines to show in place of a traceback."""
    return [*own_lines(error), *filter(None, [in_words(error), mend_for(error)])]
