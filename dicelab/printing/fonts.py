"""Choosing fonts for the letters that ours lacks.

Left to itself, Typst takes any font that has the letter. That is often a maths font, which
cannot join letters into words.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from fontTools.unicodedata import script, script_name  # type: ignore[import-untyped]

from dicelab.pictures.palette import FONT, FONT_FOLDER

if TYPE_CHECKING:
    from typst import FontInfo

BUILT_IN = "Libertinus Serif"  # Comes with Typst, so Greek and Hebrew print on any computer.
NOT_FOR_WORDS = re.compile(r"math|unifont|last ?resort|blank|^symbol$", re.IGNORECASE)
SHARED_SCRIPTS = ("Latn", "Zyyy", "Zinh")  # Latin, symbols and accents: ours, where it has them.
NO_SCRIPT = "Zzzz"  # Unassigned and private characters, which mean nothing in another font.


def _has(path: str, index: int, wanted: Iterable[str]) -> set[str]:
    try:
        with TTFont(path, fontNumber=index, lazy=True) as font:
            font.setGlyphOrder([])  # Reading the glyphs' names is slow, and we need none.
            letters = font.getBestCmap() or {}
    except Exception:  # A damaged font can fail in any way.
        return set()
    return {letter for letter in wanted if ord(letter) in letters}


def lacking(text: str) -> set[str]:
    """The characters that our own font cannot print."""
    doubtful = {letter for letter in text if not letter.isascii()}
    return doubtful - _has(str(FONT_FOLDER / f"{FONT}-Regular.ttf"), 0, doubtful)


def _by_merit(installed: Sequence["FontInfo"], code: str) -> Iterator["FontInfo"]:
    """The plain face of each family: those made for this script first, then those like ours."""
    seen = {FONT}
    for face in sorted(
        installed,
        key=lambda face: (
            "Mono" in face.family,
            script_name(code) not in face.family,
            not re.search("Sans|UI|Arial|Helvetica", face.family),
            len(face.family),
            face.family,
            face.style != "normal",
            abs(face.weight - 400),
        ),
    ):
        if face.path and face.family not in seen and not NOT_FOR_WORDS.search(face.family):
            seen.add(face.family)
            yield face


def font_list(text: str, installed: Sequence["FontInfo"]) -> list[tuple[str, str]]:
    """Families to try in turn, each with the letters that it must leave to a later one.

    Each script is kept in one font where possible, since letters join only within a font.
    """
    letters = set(text)
    missing = lacking(text)
    has = cache(lambda path, index: _has(path, index, letters))
    owned: dict[str, set[str]] = {}
    foreign: set[str] = set()
    for code in sorted(set(map(script, missing)) - {NO_SCRIPT}):
        shared = code in SHARED_SCRIPTS
        wanted = {letter for letter in (missing if shared else letters) if script(letter) == code}
        foreign |= set() if shared else wanted
        faces = list(_by_merit(installed, code))
        if whole := next((face for face in faces if wanted <= has(face.path, face.index)), None):
            owned.setdefault(whole.family, set()).update(() if shared else wanted)
            continue
        for face in faces:
            if found := wanted & has(face.path, face.index):
                owned.setdefault(face.family, set())
                wanted -= found
    taken = set().union(*owned.values())
    leaves = [(FONT, foreign), *((family, taken - own) for family, own in owned.items())]
    chosen = [(family, "".join(sorted(left))) for family, left in leaves]
    return [*chosen, (BUILT_IN, ""), (FONT, "")]
