"""What says whose a hand-in is: the name inside, who sent it, and what its file is called."""

import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from dicelab.classroom.class_list import LONGEST_NAME
from dicelab.teacher.collecting.pile import Arrival
from dicelab.work.drop import DROPPED
from dicelab.work.record import Work

MOODLE = re.compile(r"(?:^|/)([^/]+?)_(\d+)_assignsubmission_")
NOT_A_NAME = re.compile(
    r"(?i)\(\d+\)|\b(copy( of|\d*)|dicelab|hand[ -]?ins?|(my |home)?work|final|untitled\d*|ipynb"
    r"|zip|lessons?|(week|v) ?\d+|downloads|documents|desktop|pasted text \d+)\b"
)


class Clues(NamedTuple):
    """`account` is a sign-in that a pupil cannot type. `places` has the nearest name first."""

    typed: str
    sender: str
    account: str
    places: list[str]


def _name_in(part: str, work: Work) -> str:
    """What is left of "Copy of push - Otter (1)" without the lesson and the like."""
    words = re.sub(r"[_.]|\s-\s", " ", part)
    numbered = [f"{work.lesson} {work.sheet.number}"] if work.sheet else []  # as in its file's name
    for lesson in (*numbered, work.title, work.lesson):
        spaced = r"[\W_]+".join(re.findall(r"[^\W_]+", lesson))
        words = re.sub(rf"(?i)(?<![^\W_]){spaced}(?![^\W_])\??", " ", words, count=1)
    return " ".join(NOT_A_NAME.sub(" ", words).split()).strip("- ")[:LONGEST_NAME]


def _clues(arrival: Arrival, typed: str, has_own_top: bool) -> Clues:
    source, work, row = arrival
    if row:
        sender = row.name or row.address.partition("@")[0]
        return Clues(typed, sender[:LONGEST_NAME], row.address.lower(), [])
    path = PurePosixPath(re.sub(r", part \d+$", "", source))
    if found := MOODLE.search(source):
        return Clues(typed, found[1][:LONGEST_NAME], found[2], [])
    if found := DROPPED.fullmatch(path.name):
        return Clues(typed, found[1], found[1], [])
    before_dash = path.stem.partition(" - ")[0]  # Google Classroom puts the pupil's name there.
    parts = [before_dash, path.stem, *reversed(path.parts[not has_own_top : -1])]
    return Clues(typed, "", "", list(filter(None, (_name_in(part, work) for part in parts))))


def clues_to(arrivals: Sequence[Arrival]) -> list[Clues]:
    """Work with no name has the one that it was given later. A folder that holds all names none."""
    names = {arrival.work.id: arrival.work.name for arrival in arrivals if arrival.work.name}
    tops = {arrival.source.partition("/")[0] for arrival in arrivals}
    has_own_top = len(tops) > 1 or len({arrival.work.id for arrival in arrivals}) == 1
    return [_clues(it, it.work.name or names.get(it.work.id, ""), has_own_top) for it in arrivals]
