"""What a browser or a notebook keeps for one lesson: the work, and any that has been put aside."""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dicelab.questions.stored import DAMAGE
from dicelab.words.rebuilding import rebuild
from dicelab.words.slip import Slip

VERSION = 1
MOST_ASIDE = 12
IN_NOTEBOOK = "dicelab_work"  # the key in a notebook's metadata, which holds a drawer a lesson


class PutAside(NamedTuple):
    name: str
    changed: int
    text: str


@dataclass
class Drawer:
    """`stamp` is new with each change, so that a page can tell if another has written here."""

    stamp: str = ""
    work: str = ""
    aside: list[PutAside] = field(default_factory=list)
    version: int = VERSION


def read_drawer(data: Any) -> Drawer:
    try:
        if data["version"] <= VERSION:
            return rebuild(Drawer, data)
    except DAMAGE:
        raise Slip("The work that was kept here is damaged.") from None
    raise Slip("The work that was kept here is from a newer dicelab. Update dicelab to open it.")


def works_in_notebook(data: bytes) -> list[str]:
    """The work saved in a notebook. Only its metadata is looked at, and none of it is run."""
    try:
        drawers = list(json.loads(data)["metadata"].get(IN_NOTEBOOK, {}).values())
    except DAMAGE:
        raise Slip("It is damaged or cut short, or is no notebook. Save it again.") from None
    if not (works := [work for each in drawers if (work := read_drawer(each).work)]):
        raise Slip("No dicelab work was saved in that notebook. Was it saved after it was used?")
    return works
