"""Reading a question's words, and noting which kind a proof is for."""

import re
from collections import defaultdict
from fractions import Fraction

from paper_games import ROLLS, mean
from sums import NUMBER, value

PROOFS = defaultdict(dict)


def proves(topic, *kinds):
    def add(proof):
        PROOFS[topic].update(dict.fromkeys(kinds or [proof.__name__], proof))
        return proof

    return add


def numbers(text):
    return [value(each) for each in re.findall(NUMBER, text)]


def read(text, wording):
    """The numbers in the text, where the wording has # for one, or … for any words at all."""
    pattern = re.escape(wording).replace(r"\#", f"({NUMBER})").replace("…", ".*?")
    found = re.search(pattern, text)
    assert found, f"{text!r} does not say {wording!r}"
    values = [value(each) for each in found.groups()]
    return values[0] if len(values) == 1 else values


def between(text, before, after):
    return numbers(re.search(f"{before}(.*?){after}", text)[1])


def chance(event):
    return mean(map(event, ROLLS))


def agrees(quoted, exact, places):
    """A figure that a question quotes must be the game's, rounded."""
    assert abs(quoted - exact) <= Fraction(1, 2 * 10**places), (quoted, float(exact))
    return quoted


def only(candidates):
    (one,) = candidates
    return one


def solve(equation):
    """The root of a straight line."""
    return equation(0) / (equation(0) - equation(1))


def chance_of_totals(text, _):
    low, high = read(text, "from # to #. What is … chance")
    return chance(lambda total: low <= total <= high)


def cards(text):
    """What is to be put in order, by letter."""
    return dict(re.findall(r"\b([A-H]): (.*?)(?:;|\.$)", text))


def ranking(text, size):
    """The cards' letters, smallest first. size() is given a card's words, and no two may tie."""
    sizes = {letter: size(words) for letter, words in cards(text).items()}
    assert len(set(sizes.values())) == len(sizes) > 2, text
    return " ".join(sorted(sizes, key=sizes.get))


def how_often(cases):
    """Whether a claim holds, given its truth in every case."""
    return {(True,): "Always", (False, True): "Sometimes", (False,): "Never"}[
        tuple(sorted(set(map(bool, cases))))
    ]


def chance_between(text, before, after):
    """The chance of the totals, such as "7", "10 or 11" or "5 to 9", between these words."""
    ends = between(text, before, after)
    assert " or " not in text or ends[-1] - ends[0] == 1
    return chance(lambda total: ends[0] <= total <= ends[-1])
