"""Finding the glossary's words in a passage."""

import re
from functools import lru_cache
from typing import NamedTuple

from dicelab.words.glossary import GLOSSARY, Word

NEARBY = 40  # letters on each side, which are enough to tell one sense from another


class Use(NamedTuple):
    start: int
    end: int
    word: Word


WORDS = list(GLOSSARY.values())
# A group for each word, so the group that matches says which it was.
ANY_WORD = re.compile(
    r"(?<![\w-])(?:{})(?![\w-])".format("|".join(f"({w.forms or w.term + 's?'})" for w in WORDS)),
    re.IGNORECASE,
)


def _has_our_sense(word: Word, before: str, after: str) -> bool:
    around = "@".join(side.replace("@", " ") for side in (before, after))
    around = " ".join(around.lower().split())
    return bool(re.search(word.only, around)) and not (word.never and re.search(word.never, around))


@lru_cache(maxsize=512)  # A panel draws the same words after every press.
def first_uses(text: str) -> tuple[Use, ...]:
    """Where each word first has the glossary's sense, in reading order."""
    uses: dict[str, Use] = {}
    for found in ANY_WORD.finditer(text):
        word, (start, end) = WORDS[(found.lastindex or 0) - 1], found.span()
        if _has_our_sense(word, text[max(0, start - NEARBY) : start], text[end : end + NEARBY]):
            uses.setdefault(word.term, Use(start, end, word))
    return tuple(uses.values())
