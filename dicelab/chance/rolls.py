"""Where rolls come from: a seed, or real dice."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from random import Random, SystemRandom
from typing import Any, NamedTuple

from dicelab.words.plain import is_number, plain
from dicelab.words.reading import parse_whole, tidy
from dicelab.words.slip import Slip, quote

LARGEST_SEED = 999_999_999


class Roll(NamedTuple):
    """A `total`, with its `faces` when they are known."""

    total: int
    faces: tuple[int, ...] = ()


def new_seed() -> int:
    """A seed short enough to copy from a board."""
    return SystemRandom().randrange(1000, 1_000_000)


def parse_seed(typed: str) -> int | None:
    """The seed in a box, or None if the box is empty."""
    typed = typed.strip()
    return parse_whole(typed, "The seed", 0, LARGEST_SEED) if typed else None


def roll_dice(random: Random, dice: int, sides: int = 6) -> Roll:
    """One roll. Only random() is used, as Python keeps its sequence from version to version."""
    faces = tuple(1 + int(random.random() * sides) for _ in range(dice))
    return Roll(sum(faces), faces)


def many_totals(random: Random, dice: int, count: int) -> bytes:
    """The totals of this many rolls on a chart. A random byte makes each, for speed."""
    every_roll = bytes(map(sum, product(range(1, 7), repeat=dice)))
    rounds, spare = divmod(256, len(every_roll))
    # The spare bytes would make some rolls likelier than others, so they are drawn again.
    meanings, unfair = every_roll * rounds + bytes(spare), bytes(range(256 - spare, 256))
    totals = b""
    while len(totals) < count:
        totals += random.randbytes(count - len(totals)).translate(meanings, unfair)
    return totals


def out_of_a_hat(names: Sequence[Any], seed: object) -> list[Any]:
    """These names, in the order that they are drawn."""
    random = Random(f"draw {seed}")
    return sorted(names, key=lambda _: random.random())


def read_roll(given: object, dice: int, sides: int = 6) -> Roll:
    """A possible roll, from a total (7), faces ((3, 4)) or text ("7", "3 4", "3+4")."""
    if isinstance(given, Roll):
        given = given.faces or given.total
    given = plain(given)
    return (_read_text if type(given) is str else _read)(given, dice, sides)


def _read(given: object, dice: int, sides: int) -> Roll:
    if isinstance(given, str) and re.fullmatch(r"\d{1,3}(( ?([+,]|and) ?| )\d{1,3})?", tidy(given)):
        given = [int(part) for part in re.findall(r"\d+", tidy(given))]
    numbers: list[Any] = list(given) if isinstance(given, tuple | list) else [given]
    if all(is_number(each) and not each % 1 for each in numbers):
        numbers = list(map(int, numbers))
        if len(numbers) == dice and all(1 <= face <= sides for face in numbers):
            return Roll(sum(numbers), tuple(numbers))
        if len(numbers) == 1 and dice <= numbers[0] <= dice * sides:
            return Roll(numbers[0])
    shown = quote(" and ".join(map(str, numbers)))
    if dice == 1:
        raise Slip(f"One die cannot show {shown}. Give one number from 1 to {sides}.")
    raise Slip(f"Two dice cannot show {shown}. Give both faces, or a total from 2 to 12.")


# A class's race is read back from its resume text at every press, and has only 36 different rolls.
_read_text = lru_cache(maxsize=128)(_read)
