"""Maths as it is said aloud. A voice would read 30:20 as a time of day, and 40 s as "40 ess"."""

import re

UNITS = {"s": "second", "min": "minute", "m": "metre", "cm": "centimetre", "km": "kilometre"}
SIGNS = {
    "+": "plus",
    "−": "minus",
    "×": "times",
    "÷": "divided by",
    "=": "equals",
    "<": "is less than",
    ">": "is more than",
    "%": "per cent",
    "□": "blank",
}
PLACES = """
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
""".split()
AMOUNT = r"\d+(?:[,.]\d+)*|□"


def _measure(amount: str, unit: str) -> str:
    return f"{amount} {UNITS[unit]}{'' if amount == '1' else 's'}"


def _stopwatch(found: re.Match[str]) -> str:
    minutes, seconds = (re.sub(r"^0(?=\d)", "", part) for part in found.groups())
    parts = [_measure(minutes, "min")] * (minutes != "0")
    return " ".join(parts + [_measure(seconds, "s")] * (seconds != "0" or not parts))


def _place(found: re.Match[str]) -> str:
    """Past these, a voice does as well by itself."""
    return PLACES[int(found[1]) - 1] if 0 < int(found[1]) <= len(PLACES) else found[0]


def spoken(text: str) -> str:
    """The same text, with its times, units and signs in words."""
    text = re.sub(r"(\d+|□):(\d\d(?:\.\d+)?(?!\d)|□)", _stopwatch, text)
    text = re.sub(rf"({AMOUNT})\s?({'|'.join(UNITS)})\b", lambda it: _measure(*it.groups()), text)
    text = re.sub(r"(?<![\w'’.])(k?m)\b(?!\.\w)", lambda it: f"{UNITS[it[1]]}s", text)
    text = re.sub(r"\b(\d\d?)(?:st|nd|rd|th)\b", _place, text)
    text = re.sub(r"(?<=[\d□])/(?=[\d□])", " over ", text)
    text = re.sub(r"(?<=\d)–(?=\d)", " to ", text)
    text = re.sub(r"(?<![\w-])-(?=\d)|(?<=\d )-(?= \d)", "−", text)  # as a teacher may type it
    text = "".join(f" {SIGNS[each]} " if each in SIGNS else each for each in text)
    return re.sub(r"(?<=[(“]) | (?=[.,:;?!)”])", "", " ".join(text.split()))
