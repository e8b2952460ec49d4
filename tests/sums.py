"""Reading the numbers and sums in dicelab's sentences, with none of dicelab's own code."""

import re
from fractions import Fraction
from itertools import pairwise

NUMBER = r"(?<![\d.,:/])[+−]?(?:\d+:\d\d+|\d+/\d+|\d+(?:,\d{3})*(?:\.\d+)?%?)(?!\d)"
VALUE = rf"(?:\d+ in \d+(?!\d)|{NUMBER})"
SCALES = {"s": 1, "seconds": 1, "minutes": 60, "m": 1, "km": 1000}
UNIT = rf"(?:{'|'.join(SCALES)}|squares?|rolls?|ways?|sets?|climbs)\b"
SIGNS = {"+": "+", "−": "-", "×": "*", "÷": "/", "of": "*", "lots of": "*"}
SIGN = r"(?: ?[+×÷] ?| − | (?:lots )?of )"
TERM = rf"(?:\(*{VALUE}(?: {UNIT})?\)*)"
SIDE = rf"(?:\d+:\d\d to \d+:\d\d|\d+ minutes and \d+ seconds|{TERM}(?:{SIGN}{TERM})*)"
EQUAL = (" = exactly ", " = ", " is the same as ", " is ")
ROUNDED = (" is about ", " ≈ ", ", about ")
MORE = " is more than "
LINK = "|".join([MORE, *ROUNDED, *EQUAL])
CHAIN = re.compile(rf"{SIDE}(?:(?:{LINK}){SIDE})+")
# What is left over must not look like a sum with a result, or like part of one.
UNREAD = re.compile(
    rf"(?<![<>])=|≈|[+−×÷*x] ?(?:#|{TERM}\)* (?:is|are|makes?|gives?|equals?|comes to)\b(?! how))"
    r"|# ?[+−×÷*]|% of \S+ (?:is|are)"
)


def value(text):
    """A number as dicelab writes it. A time is its seconds."""
    text = text.replace(",", "").replace("−", "-").replace(" in ", "/")
    if ":" in text:
        minutes, seconds = map(int, text.split(":"))
        assert seconds < 60, f"{text} is not a time"
        return Fraction(60 * minutes + seconds)
    return Fraction(text[:-1]) / 100 if text.endswith("%") else Fraction(text)


def work_out(side, scaled):
    """The value of one side. `scaled` turns minutes into seconds, and km into metres."""
    opened = side.count("(") - side.count(")")  # a bracket of the sentence, not of the sum
    side = side[opened:] if opened >= 0 else side[:opened]
    if " to " in side:
        early, late = map(value, side.split(" to "))
        return late - early

    def python(token):
        if token["sign"]:
            return SIGNS.get(token["sign"].strip(), "+")
        return repr(value(token["value"]) * (SCALES.get(token["unit"], 1) if scaled else 1))

    tokens = rf"(?P<sign>(?<=[\w)%])(?:{SIGN}| and ))|(?P<value>{VALUE})(?: (?P<unit>{UNIT}))?"
    return eval(re.sub(tokens, python, side), {"Fraction": Fraction})


def rounds_to(exact, written):
    digits = re.search(NUMBER, written)[0]
    places = len(digits.rstrip("%").partition(".")[2]) + 2 * digits.endswith("%")
    return abs(exact - value(digits)) <= Fraction(1, 2 * 10**places)


def holds(left, link, right):
    scaled = all(re.search(rf":|\d (?:{'|'.join(SCALES)})\b", side) for side in (left, right))
    ours, theirs = work_out(left, scaled), work_out(right, scaled)
    if link == MORE:
        return ours > theirs
    return rounds_to(ours, right) if link in ROUNDED else ours == theirs


def check_sums(text):
    """Does every sum in the text, and says how many there were."""
    count = 0
    for chain in CHAIN.findall(text):
        parts = re.split(f"({LINK})", chain)
        for (left, right), link in zip(pairwise(parts[::2]), parts[1::2], strict=True):
            assert holds(left, link, right), f"False: {left}{link}{right}, in {text!r}"
            count += 1
    assert not UNREAD.search(CHAIN.sub("#", text)), f"Cannot read a sum in {text!r}"
    return count
