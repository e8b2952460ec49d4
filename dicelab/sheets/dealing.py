"""Dealing each sheet its questions. One sheet can be dealt alone, and comes out the same."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from dicelab.questions.kinds import Kind, nearest_levels
from dicelab.questions.question import Question
from dicelab.sheets.ladders import EXPLAIN, Rung
from dicelab.sheets.record import Item
from dicelab.sheets.scope import Scope

DECK = 40  # different questions of one kind, which is more than a class needs
PATIENCE = 40  # repeats in a row, after which a kind has no more to give
VALUE = r"−?\d+(?:[,.:/]\d+| in \d+)*"


class Order(NamedTuple):
    """All that decides one sheet. `place` counts the set's sheets from 0."""

    scope: Scope
    seed: int
    level: str
    short: bool
    rungs: list[Rung]
    place: int = 0
    named: bool = False
    follows_up: bool = False


class Deck:
    """A kind's different questions, drawn as they are needed. Sheets go round it in turn."""

    def __init__(self, kind: Kind, seed: int) -> None:
        self.cards: list[Question] = []
        self._coming = self._draw(kind, seed)

    @staticmethod
    def _draw(kind: Kind, seed: int) -> Iterator[Question]:
        seen, last_new = set[object](), 0
        for turn in count():
            if len(seen) == (DECK if kind.varies else 1) or turn - last_new > PATIENCE:
                return
            question = kind.question(f"{seed} {turn}")
            if (face := (question.wording, repr(question.sketch))) not in seen:
                seen.add(face)
                last_new = turn
                yield question

    def at(self, place: int) -> Question:
        while len(self.cards) <= place and (card := next(self._coming, None)):
            self.cards.append(card)
        return self.cards[place % len(self.cards)]


def _telling(question: Question) -> set[str]:
    """Its answers as they may be written. One digit is too common to give anything away."""
    values = re.findall(VALUE, f"{question.answer} {question.shown()}")
    is_numbers = question.unit not in ("explain", "list")
    return {value for value in values if is_numbers and len(value) > 1}


def given_away(example: Question, questions: Sequence[Question]) -> int:
    """How many of these questions a worked example holds, or works out an answer to."""
    results = re.findall(rf"(?:=|≈|about) ({VALUE})", " ".join(example.working))
    shown = _telling(example).union(results)
    return sum(it.wording == example.wording or bool(_telling(it) & shown) for it in questions)


class Dealer:
    def __init__(self, seed: int) -> None:
        self.seed, self._decks = seed, dict[int, tuple[Kind, Deck]]()

    def _deck(self, kind: Kind) -> Deck:
        # Two of a teacher's kinds may share a name. Holding the kind keeps its id from reuse.
        return self._decks.setdefault(id(kind.source), (kind, Deck(kind, self.seed)))[1]

    def question(self, rung: Rung, place: int) -> Question:
        return self._deck(rung.kind).at(place + rung.draw)

    def items(self, order: Order) -> list[Item]:
        return [
            Item(
                rung.topic.title,
                EXPLAIN if rung.is_explain else rung.kind.name,
                self.question(rung, order.place),
                "" if rung.is_explain else rung.kind.skill,
            )
            for rung in order.rungs
        ]

    def _worked(self, order: Order) -> list[Kind]:
        """The level's own first. A teacher's topic has none, so one of its questions stands in."""
        own = map(order.rungs[0].topic.example, nearest_levels(order.level))
        asked = (rung.kind for rung in order.rungs if rung.kind.varies)
        return [*filter(None, own)] or [it for it in asked if self._deck(it).at(0).working]

    def example(self, order: Order, items: Sequence[Item]) -> Question | None:
        """The first version that gives nothing away. A check or a test has none."""
        kinds = [] if order.scope.assessment else self._worked(order)
        versions = (self._deck(kind).at(place) for kind in kinds for place in range(DECK))
        questions = [item.question for item in items]
        return next((each for each in versions if not given_away(each, questions)), None)
