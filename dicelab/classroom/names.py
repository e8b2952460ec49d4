"""Pupils' names: which columns hold them, and when two spellings are one pupil."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from dicelab.classroom.account import SAMPLE, Account, heading_words
from dicelab.classroom.lines import Line

PUPIL = set("pupil student child learner runner candidate player who".split())
FIRST = set("first firstname forename given christian nickname".split())
LAST = set("last lastname surname family second".split())
PREFERRED = set("preferred chosen known nickname full fullname".split())
# A heading made only of these words is the pupil's own name. "Tutor name" is not.
OWN = (
    PUPIL
    | FIRST
    | LAST
    | PREFERRED
    | set("name legal official display your you my what are is s the of and as please".split())
    | set("enter type write here optional required in initial".split())
)
SOMEBODY_ELSE = set(
    """teacher tutor parent guardian carer mother father contact staff user username file school
    class form group team house course middle score point feedback partner""".split()
)
PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "ı": "i", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "þ": "th"}
    | dict.fromkeys("'‘’ʼ`´", "")
)


class NameHeading(NamedTuple):
    part: str  # "first", "last" or "whole"
    is_sure: bool
    rank: int  # where two columns hold one part, the lowest comes first


def name_heading(heading: str) -> NameHeading | None:
    """What a heading says about the names below it, or None if they are not the pupils'."""
    text = re.sub(r"^\d+[.)] ", "", heading_words(heading))
    words = {re.sub(r"(?<=\w\w\w)s$", "", word) for word in re.findall(r"\w+", text)}
    words = {"child" if word == "children" else word for word in words}
    outside = set(re.findall(r"\w+", re.sub(r"\(.*\)", "", text)))
    is_sure = words <= OWN or outside <= OWN and not words & SOMEBODY_ELSE
    parts = words & (FIRST | LAST) - {"second", "christian"} or words & {"known", "fullname"}
    if not ("name" in words or is_sure and (parts or words & PUPIL)) or words & SOMEBODY_ELSE:
        return None
    first = bool(words & FIRST or words & PREFERRED and not words & {*LAST, "full", "fullname"})
    part = "whole" if first == bool(words & LAST) else "first" if first else "last"
    return NameHeading(part, is_sure, ("legal" in words) - bool(words & PREFERRED))


def has_letters(text: str) -> bool:
    return "@" not in text and bool(re.search(r"[^\W\d_]", text))


def find_name_columns(account: Account) -> list[int]:
    """The columns whose headings, and cells, say that they hold the pupils' own names."""
    found = {
        column: heading
        for column in account.free(account.columns)
        if (heading := name_heading(account.heading(column)))
    }
    found = {n: each for n, each in found.items() if account.mostly(n, has_letters)} or found
    found = {n: each for n, each in found.items() if each.is_sure} or found
    having = {
        part: [n for n, each in found.items() if each.part == part]
        for part in ("first", "last", "whole")
    }
    if having["first"] and having["last"] and all(found[n].rank >= 0 for n in having["whole"]):
        return having["first"] + having["last"]
    if having["whole"] and having["last"] and not having["first"]:
        return having["whole"] + having["last"]  # Name, Surname
    return having["whole"] or list(found)


class NameColumns:
    """Puts a row's name together. Where two columns hold one part, the first filled is used."""

    def __init__(self, account: Account, columns: Sequence[int], between: str = " ") -> None:
        self.between = between
        found = {column: name_heading(account.heading(column)) for column in columns}
        parts: dict[object, list[int]] = {}
        for column, each in sorted(found.items(), key=lambda item: item[1].rank if item[1] else 0):
            parts.setdefault(each.part if each else column, []).append(column)
        self.parts = [parts[part] for part in sorted(parts, key=lambda part: part == "last")]
        for part in self.parts[:]:
            for one, other in combinations(part, 2):
                if (
                    found[one] != found[other]
                    or other not in part
                    or not differ(account, one, other)
                ):
                    continue
                if not account.is_chosen("names"):
                    both = account.labels([one, other])
                    raise account.ask(f"Which column holds the pupils' names: {both}?")
                part.remove(other)  # Both were chosen, so neither may be lost.
                self.parts.append([other])

    def __call__(self, line: Line) -> str:
        name = ""
        for columns in self.parts:
            text = " ".join(next(filter(None, map(line.text, columns)), "").split())
            if text and not name.endswith(f" {text}"):
                name = f"{name}{self.between}{text}" if name else text
        return name


def differ(account: Account, one: int, other: int) -> bool:
    """Whether two columns name different people. A form's "Ada" and "Ada Brook" do not."""
    pairs = [
        (name_words(line.text(one)), name_words(line.text(other))) for line in account.body[:SAMPLE]
    ]
    agree = [set(a) <= set(b) or set(b) <= set(a) for a, b in pairs if a and b]
    return 2 * sum(agree) <= len(agree) > 0


def name_words(name: str) -> list[str]:
    plain = re.sub(
        "[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name.translate(PLAIN_LETTERS))
    )
    return re.sub(r"[,.\-‐–_]", " ", plain.casefold().translate(PLAIN_LETTERS)).split()


def same_name(name: str) -> str:
    """A name less its case and spacing."""
    return " ".join(name.casefold().split())


def spellings(name: str) -> set[str]:
    """Two names that share one of these differ only in order, accents and punctuation."""
    words = name_words(name)
    return {" ".join(sorted(words)), "".join(words)}
