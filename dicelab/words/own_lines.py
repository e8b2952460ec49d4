"""Where an error was in a notebook's own code, and what Python says of it."""

import linecache
from traceback import walk_tb
from types import FrameType

MOST_LINES = 3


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
