"""Making questions of other forms than one answer in one box."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from dicelab.questions.frames import BETWEEN, LETTERS, boxes_in, unit_of
from dicelab.questions.given import usual_name, written
from dicelab.questions.question import Misconception, Mistake, Question
from dicelab.words.wording import counted

FILLED = re.compile(r"¦([^⟦⟧]*)(?=⟧)")
ALWAYS, SOMETIMES, NEVER = HOW_OFTEN = ("Always", "Sometimes", "Never")

Rows = Iterable[str | Iterable[object]]
Places = Sequence[int]


def box(answer: object, unit: str = "", places: int = 0) -> str:
    """An empty box in a frame. The unit is for judging: write it after the box to print it."""
    unit = usual_name(unit)
    return f"⟦{unit}{f'.{places}' * bool(places)}¦{written(answer, unit)}⟧"


def pick(answer: str, choices: Sequence[str]) -> str:
    """Some words in a frame, of which one is to be chosen."""
    return f"⟦{'|'.join(choices)}¦{answer}⟧"


def fill_in(
    text: str,
    rows: Rows,
    working: Iterable[str],
    hints: Iterable[str],
    mistakes: Mapping[Misconception, Sequence[object]],
    sketch: Sequence[Any] = (),
) -> Question:
    """Lines or a table with boxes. A mistake has a value for each box, or ... for the right one."""
    cells = [[row] if isinstance(row, str) else list(map(str, row)) for row in rows]
    answers = [answer for row in cells for cell in row for answer in FILLED.findall(cell)]
    frame = tuple(tuple(FILLED.sub("", cell) for cell in row) for row in cells)

    def wrong(values: Sequence[object]) -> str:
        return BETWEEN.join(
            right if value is ... else written(value, unit_of(kind)[0])
            for value, right, kind in zip(values, answers, boxes_in(frame), strict=True)
        )

    known = [Mistake(wrong(values), why) for why, values in mistakes.items()]
    answer = BETWEEN.join(answers)
    return Question(text, answer, "fill-in", working, hints, known, sketch=sketch, frame=frame)


def shuffled(random: Random, cards: Sequence[str]) -> list[str]:
    """In any order but their own, or their own backwards."""
    while (shown := random.sample(cards, len(cards))) in (list(cards), list(cards)[::-1]):
        pass
    return shown


def by_letter(shown: Sequence[object], order: Iterable[object], between: str = ", ") -> str:
    return between.join(LETTERS[shown.index(card)] for card in order)


def put_in_order(
    text: str,
    shown: Sequence[str],
    right: Sequence[str],
    working: Iterable[str],
    hints: Iterable[str],
    mistakes: Mapping[Misconception, Sequence[str]],
    sketch: Sequence[Any] = (),
) -> Question:
    """Lettered cards. `right`, and each mistake, holds the same cards in its own order."""
    known = {why: by_letter(shown, order, " ") for why, order in mistakes.items()}
    answer, frame = by_letter(shown, right, " "), [shown]
    return Question(text, answer, "order", working, hints, known, sketch=sketch, frame=frame)


def list_sets(
    text: str,
    sets: Sequence[Places],
    places: int,
    working: Iterable[str],
    hints: Iterable[str],
    *,
    repeated: Misconception,
    twice: Misconception,
    missed: Misconception,
    given: int = 0,
) -> Question:
    """Every one of these sets, in any order. The first few may be `given`."""

    def listing(some: Iterable[Places]) -> str:
        return BETWEEN.join(" ".join(map(str, each)) for each in some)

    first, *others = wanted = sets[given:]
    mistakes = {
        repeated: listing([first, first[::-1]]),
        twice: listing([[first[0], *first[:-1]]]),
        missed: listing([first, *others[: len(others) // 2]]),
    }
    frame = [[listing([each]) for each in sets[:given]]] if given else []
    sketch = ["places", places, []]
    return Question(
        text, listing(wanted), "list", working, hints, mistakes, sketch=sketch, frame=frame
    )


def to_places(question: Question, places: int) -> Question:
    """The question, saying how to round its answer if that does not come out exactly."""
    if "/" not in question.answer:
        return question
    text = f"{question.text} Round to {counted(places, 'decimal place')}."
    return replace(question, text=text, places=places)


def how_often(
    claim: str,
    answer: str,
    working: Iterable[str],
    hints: Iterable[str],
    mistakes: Mapping[Misconception, str],
) -> Question:
    """Always, sometimes or never."""
    text = f"“{claim}” Is that always, sometimes or never true?"
    return Question(text, answer, "choice", working, hints, mistakes, HOW_OFTEN)
