"""The words that answers are made of."""

import re
from difflib import get_close_matches

FOREIGN = "?"  # the unit of a thing that no question measures
SPELLINGS = {
    "%": "% percent pc",
    "s": 's sec secs second seconds "',
    "min": "min mins minute minutes '",
    "m": "m metre metres meter meters",
    "km": "km kms kilometre kilometres kilometer kilometers",
    "squares": "sq sqs square squares spaces",
    "rolls": "roll rolls turn turns throw throws goes stroke strokes",
    "ways": "way ways combination combinations outcome outcomes possibilities options boxes",
    "sets": "set sets group groups",
    "pairs": "pair pairs",
    "crews": "crew crews boat boats",
    "races": "race races",
    "wins": "win wins",
    "points": "point points pts marks",
    "times": "time times",
    "things": "number numbers value values total totals bar bars place places",
    FOREIGN: "centimetres centimeters millimetres millimeters milliseconds mile miles hour hours",
}
UNITS = {word: unit for unit, words in SPELLINGS.items() for word in words.split()}
# What else a count may be called. A count with no unit takes any of these names.
ALSO_CALLED = {
    "ways": {"rolls", "sets", "pairs", "times"},
    "sets": {"ways", "pairs"},
    "rolls": {"times"},
    "pairs": {"times", "races"},
    "crews": {"times", "races"},
    "races": {"wins", "times"},
    "wins": {"races", "times"},
    "times": {"rolls", "crews", "things"},
    "points": set(),
    "things": set(),
}

NEGATION = re.compile(
    r"\b(no|nope|not|never|neither|nor|except|\w+thing but|against|wrong|incorrect|false|cannot)\b"
    r"|\b(do|does|is|ca|wo|ai|\w+ould)nt\b|\bfail|n't\b|\btoo \w+|!=|≠"
)
# These change a value, or make it a limit, so the value is not the answer.
CHANGES = re.compile(
    r"\b(least|most|doubled?|trebled?|tripled?|halved?|squared|cubed|root|max\w*|minimum)\b"
    r"|\b(than|over|under|above|below|beyond|up to|before|after|within|from) (about )?[-\d.]"
    r"|\btwice (as|that|[-\d.(])|\d twice|\bper (sec|min|hour|race|cent)|(?<=[a-z] )a (sec|perc)"
    r"|\b(and|maybe|perhaps|but) (a [a-z]+|some\w*|more|less|higher|lower)\b"
    r"|\bor(?! ?(about |[-+\d.(]|so\b))\b"
)
NEARLY = {"nearly", "almost"}
ABOUT = NEARLY | {"about", "roughly", "approx", "approximately", "around"}
BEFORE_A_UNIT = set("different possible more extra whole full other unique separate".split())
AFTER_A_BARE_VALUE = ABOUT | set(
    """a ahead all altogether an and are as at average because behind by chance chances down dp each
    exactly faster for gone i in is ish it left likely lost maybe mean now of on or overall per
    please probability quicker remaining right rounded saved simplified slower so that the then ths
    to which with""".split()
)

SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""".split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
NUMBERS = (
    {word: n for n, word in enumerate(SMALL)}
    | {word: 10 * n for n, word in enumerate(TENS, 2)}
    | {"nought": 0, "none": 0, "fourty": 40}
)
SHARES = {re.sub("y$", "ie", word) + "th": n for word, n in NUMBERS.items() if n > 3} | {
    **{"half": 2, "halve": 2, "third": 3, "quarter": 4, "fifth": 5, "eighth": 8, "ninth": 9},
    **{"twelfth": 12, "thirty sixth": 36, "hundredth": 100},
}
_DIGIT = "|".join(SMALL[:10])
_UNDER_100 = rf"(?:(?:{'|'.join(TENS)}|fourty)[ -](?:{_DIGIT})|{'|'.join(NUMBERS)})\b"
_UNDER_1000 = rf"(?:(?:{_UNDER_100} |a )?hundred\b(?: (?:and )?{_UNDER_100})?|{_UNDER_100})"
_THOUSANDS = rf"(?:{_UNDER_1000}|a) thousand\b(?:,? (?:and )?{_UNDER_1000})?"
WHOLE = re.compile(rf"\b(?=[a-z])(?:{_THOUSANDS}|{_UNDER_1000})")
SHARE = re.compile(rf"\b(?:an? )?({'|'.join(SHARES).replace(' ', '[ -]')})s?\b")


def _whole(words: re.Match[str]) -> str:
    total = part = 0
    for word in re.findall(r"\w+", words[0]):
        if word == "thousand":
            total, part = 1000 * (part or 1), 0
        else:
            part = 100 * (part or 1) if word == "hundred" else part + NUMBERS.get(word, 0)
    return str(total + part)


def in_digits(text: str) -> str:
    """Tidy text with "twenty-three", "five sixths" and "three point nine" as 23, 5/6 and 3.9."""
    text = re.sub(r"\b(this|the \w+) one(?= is\b)", r"\1", text)
    text = WHOLE.sub(
        _whole, SHARE.sub(lambda share: f"§{SHARES[share[1].replace('-', ' ')]}", text)
    )
    text = re.sub(r"(\d)[ -]§", r"\1/", text).replace("§", "1/")
    return re.sub(r"(\d) point((?: \d+)+)", lambda n: f"{n[1]}.{n[2].replace(' ', '')}", text)


def unit_called(word: str) -> str | None:
    """The unit that a word names. A long word may be a letter out."""
    near = get_close_matches(word, UNITS, 1, 0.8) if len(word) > 4 and word not in UNITS else [word]
    return UNITS.get(near[0]) if near else None
