"""What a teacher's link asks for: push.ipynb?level=support&length=4, or homework.ipynb?set=CODE."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from dicelab.questions.kinds import LEVELS
from dicelab.words.reading import parse_whole
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed
from dicelab.work.record import LONGEST_SET


class Wanted(NamedTuple):
    """With no `level` or `length`, the pupil chooses. `slip` says what could not be read."""

    level: str = ""
    length: int = 0
    slip: str = ""
    code: str = ""

    @property
    def query(self) -> str:
        given = {"level": self.level, "length": self.length, "set": self.code}
        return urlencode({name: value for name, value in given.items() if value})


def read_link(query: str) -> Wanted:
    given = {name.lower(): value.strip() for name, value in parse_qsl(query.lstrip("?"))}
    level, length, slips = given.get("level", "").lower(), 0, []
    if level and level not in LEVELS:
        slips.append(f"The link's level must be {listed(LEVELS, 'or')}, not {quote(level)}.")
        level = ""
    try:
        if "length" in given:
            length = parse_whole(given["length"], "The link's length", 1, LONGEST_SET)
    except Slip as slip:
        slips.append(str(slip))
    return Wanted(level, length, " ".join(slips), given.get("set", "")[:400])
