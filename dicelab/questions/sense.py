"""Whether the words round a value say that it measures what the question asks about."""

import re
from functools import lru_cache

from dicelab.questions.question import Question
from dicelab.words.reading import tidy

OPPOSITES = [
    (
        "faster quicker save saves saved gain gains gained better ahead win wins",
        "slower longer lose loses lost cost behind",
    ),
    ("win wins winning", "lose loses losing"),
    ("lead leads ahead", "behind losing trail down"),
    ("gone rowed done far", "go left remaining"),
]
STATISTICS = {"mean", "median", "mode", "range"}
# The two sides that a question may compare, as well as runners with names.
SIDES = [r"\b(push|stead)", r"\b(?:(rival|other team)|(your?|my(?! rival)|our|i)\b)"]
COMPARES = set("by faster quicker slower longer ahead behind saves loses wins leads scores".split())


@lru_cache(maxsize=256)  # Marking a class reads each question's words for every pupil.
def words_in(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\b[^\W\d]+", tidy(text)))


def _asked(question: Question) -> str:
    return question.text.rpartition("?")[0].rpartition(". ")[2]


def _is_about_the_other_side(typed: str, question: Question) -> bool:
    subject = re.sub(r"\bi (think|got)\b|\b(than|with|to) \w+", "", re.split(r"\d", tidy(typed))[0])
    names = "|".join(re.findall(r"(?<=[a-z] )[A-Z][a-z]+", question.text)).lower()
    for sides in [*SIDES, *[rf"\b({names})\b"] * bool(names)]:
        said, asked = re.search(sides, subject), re.search(sides, tidy(_asked(question)))
        if said and asked and words_in(typed) & COMPARES:
            return said[1] != asked[1] and {said[1], asked[1]} != {"rival", "other team"}
    return False


def is_turned_round(typed: str, question: Question) -> bool:
    """Asked how much faster Otter is, "slower" turns it round, and so does "Heron". Both do not."""
    said, asked = words_in(typed), words_in(_asked(question))
    opposite = any(
        said & one and asked & other and not asked & one and not said & other
        for pair in ([set(side.split()) for side in sides] for sides in OPPOSITES)
        for one, other in (pair, pair[::-1])
    )
    return opposite != _is_about_the_other_side(typed, question)


def is_about_something_else(typed: str, question: Question) -> bool:
    """The mode for the range, or so much each for so much in all."""
    said, asked = words_in(typed), words_in(_asked(question))
    if said & STATISTICS and asked & STATISTICS and not said & asked & STATISTICS:
        return True
    in_all = {"how", "many"} <= asked and "each" not in asked and not question.is_count
    return in_all and bool(said & {"each", "per", "every"})
