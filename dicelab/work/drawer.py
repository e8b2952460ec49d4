"""What a browser or a notebook keeps for one lesson: the work, and any that has been put aside."""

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
