"""An error as a beginner needs it: their own line, what went wrong, and a likely mend."""

import builtins
import re
from difflib import get_close_matches

from dicelab.words.own_lines import in_words, own_frames, own_lines

UNKNOWN_NAME = (
    "If a cell above makes this name, choose Run, then Run All Above Selected Cell. "
    "If another notebook makes it, copy its cell here."
)
# What Python says, and what to do about it. The first that fits counts.
MENDS = {
    r"ellipsis|^SyntaxError.*\n.*\.\.\.": "There is still a ... in your code. Delete the dots.",
    r"^IndentationError|^TabError|'return' outside": (
        "Lines inside a def, if, for or while all start four spaces further in."
    ),
    r"^SyntaxError.*\n\s*else +\w": "else has no test. Write just else: or use elif.",
    r"^SyntaxError: invalid.*\n\s*el(se|if)\b": "else and elif must line up under their if.",
    r"^SyntaxError.*\n.*=[<>]": "The = goes second. Write <= or >=.",
    r"^SyntaxError.*\n\s*return (if|for|while)": "Put that on its own line, above the return.",
    r"^SyntaxError.*\n.*\w *= *[^=(]*\d *= *\d": "Write just the sum. Python finds the answer.",
    r"^SyntaxError.*\n.*(?<![\"'\d\[:])\d+:\d\d": (
        'Python cannot read a bare time. Write it like RaceTime("28:05").'
    ),
    r"^SyntaxError.*\n.*\d ?%\s*($|[],)])": "Python has no percent sign. Write 35, or 35 / 100.",
    r"^SyntaxError.*\n.*[×÷−]|^SyntaxError.*\n.*\d ?x ?\d": "Python's signs are + - * and /.",
    r"^SyntaxError.*\n.*[“”‘’]": 'Python needs straight quote marks, like "this".',
    r"^SyntaxError.*\n.*\d ?(s|m|km|seconds|metres)\s*$": "Give the number with no unit.",
    r"^SyntaxError: expected ':'": "A line that starts def, if, for or while ends with a colon.",
    r"^SyntaxError.*'=='": "One = gives a name. Two, as in ==, ask whether things are equal.",
    r"^SyntaxError": "Look for a lost comma, or a bracket or quote mark with no partner.",
    r"format string passed to Fraction": "Make it a decimal first, with float(chance).",
    r"no numeric data to plot": "Make the column plain numbers first, with .astype(float).",
    r"NoneType": (
        "Something gave None, which means no value. A function needs a return, "
        "and .append goes on a line of its own, with no = before it."
    ),
    r"^UnboundLocalError": (
        "That name is used before it has a value. Start a count at 0 first, "
        "and do not give a result the same name as the thing that makes it."
    ),
    r"^AttributeError: 'list'": (
        "That is a plain list, not a column. Use sum( ), len( ), min( ) or max( ) on it, "
        "or put it inside pd.Series( )."
    ),
    r"has no len": "Put it inside list( ) first.",
    r"interpreted as an integer": "That needs one whole number.",
    r"^TypeError.*'RaceTime'": "That needs a plain number. A time has its .seconds.",
    r"for -: 'str' and 'str'": 'Text cannot be taken away. For a time, write RaceTime("28:05").',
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


def mend_for(error: BaseException) -> str:
    if isinstance(error, NameError) and not isinstance(error, UnboundLocalError):
        frames = [frame for frame, _ in own_frames(error)[-1:]]
        known = [name for each in frames for name in (*each.f_locals, *each.f_globals)]
        near = _did_you_mean(error.name, [*known, *dir(builtins)])
        return f"{UNKNOWN_NAME} {near or 'If it is just a word, put it in quote marks.'}".strip()
    said = f"{in_words(error)}\n{getattr(error, 'text', None) or ''}"
    near = _did_you_mean(error.name, dir(error.obj)) if isinstance(error, AttributeError) else ""
    return near + next((mend for sign, mend in MENDS.items() if re.search(sign, said)), "")


def _did_you_mean(name: str | None, known: list[str]) -> str:
    name = (name or "").lower()
    names = {each.lower(): each for each in known if abs(len(each) - len(name)) < 2}
    near = get_close_matches(name, [each for each in names if each[0] != "_"], 1, 0.75)
    return f"Did you mean {names[near[0]]}? " if near else ""


def told(error: BaseException) -> list[str]:
    """The lines to show in place of a traceback."""
    return [*own_lines(error), *filter(None, [in_words(error), mend_for(error)])]
