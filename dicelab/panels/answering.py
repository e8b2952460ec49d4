"""The controls for an answer of any form. They all change one string: what is being typed."""

import re
from collections.abc import Callable, Iterator
from itertools import count

from markupsafe import Markup

from dicelab.panels.draw import Draw
from dicelab.panels.fields import BoundBox
from dicelab.panels.layout import chips, note, row
from dicelab.panels.panel import Action
from dicelab.pictures.markup import tag
from dicelab.questions.frames import BETWEEN, LETTERS, Frame, boxes_in, choices_of, is_table, pieces
from dicelab.questions.judge import judge
from dicelab.questions.several import LONGEST, box_questions
from dicelab.words.wording import counted
from dicelab.work.record import Asked


def framed(frame: Frame, blank: Callable[[str], object]) -> Markup:
    """Lines or a table. `blank` draws each box in turn, given what it is written with."""

    def cell(text: str) -> Iterator[object]:
        return (blank(piece) if turn % 2 else piece for turn, piece in enumerate(pieces(text)))

    if not is_table(frame):
        return tag("div", (tag("p", cell(line)) for (line,) in frame), css="frame")
    rows = (
        tag("tr", tag("th", cell(first), scope="row"), (tag("td", cell(it)) for it in rest))
        for first, *rest in frame
    )
    return tag("table", tag("tbody", rows, style=f"--across:{len(frame[0])}"), css="sideways")


class BoxShare:
    """One box's share of what is being typed."""

    def __init__(self, asked: Asked, place: int) -> None:
        self.asked, self.place = asked, place

    @property
    def _parts(self) -> list[str]:
        size = len(boxes_in(self.asked.question.frame))
        return (self.asked.typing.split(BETWEEN) + [""] * size)[:size]

    @property
    def text(self) -> str:
        return self._parts[self.place]

    @text.setter
    def text(self, typed: str) -> None:
        parts = self._parts
        parts[self.place] = re.sub(r"[;|\n]", ":", typed)  # Those stand between boxes.
        self.asked.typing = BETWEEN.join(parts) if any(parts) else ""


class Answering:
    """`touch` is called once anything has been given."""

    def __init__(self, asked: Asked, touch: Callable[[], None] = lambda: None) -> None:
        self.asked, self.question = asked, asked.question
        self.whole = BoundBox("answer", asked, "typing", touch)
        self.blanks = [
            BoundBox(f"box {place + 1}", BoxShare(asked, place), "text", touch)
            for place in range(len(boxes_in(self.question.frame)))
        ]

    @property
    def focus(self) -> object:
        """Where a question starts. A box would bring up a phone's keyboard over keys to tap."""
        keys = {"list": (self.add_place, 1), "order": (self.place_card, LETTERS[0])}
        return keys.get(self.question.unit) or next(iter(self.blanks), self.whole)

    def choose(self, choice: str) -> None:
        self.whole.value = choice

    def fill(self, place: int, choice: str) -> None:
        self.blanks[place].value = choice

    @property
    def _placed(self) -> list[str]:
        return list(dict.fromkeys(re.findall(f"[{LETTERS}]", self.whole.value.upper())))

    def place_card(self, letter: str) -> None:
        """A second tap takes it back."""
        placed = self._placed
        placed.remove(letter) if letter in placed else placed.append(letter)
        self.whole.value = " ".join(placed)

    @property
    def _set_size(self) -> int:
        return len(self.question.parts()[0].split())

    def add_place(self, place: int | None) -> None:
        """Only the end of the list is changed. None rubs out its last place."""
        typed = re.sub(r"\D+$", "", self.whole.value)
        if place is None:
            self.whole.value = re.sub(r"\D*\d$", "", typed)
            return
        last = re.findall(r"\d", re.split(r"[;\n]", typed)[-1])
        between = "\u00a0" if len(last) % self._set_size else BETWEEN  # A set stays on one line.
        self.whole.value = f"{typed}{between * bool(typed)}{place}"[:LONGEST]

    def _blank(self, draw: Draw, place: int, enter: Action, shows_slips: bool) -> object:
        blank, box = self.blanks[place], boxes_in(self.question.frame)[place]
        is_slip = shows_slips and judge(box_questions(self.question)[place], blank.value).state
        css = "blank" + " slip" * (is_slip == "wrong")
        label = f"Box {place + 1} of {len(self.blanks)}" + ", look again" * (is_slip == "wrong")
        if not (choices := choices_of(box)):
            return draw.box(blank, label, enter=enter, longest=24, css=f"bare {css}")
        buttons = (draw.button(it, self.fill, place, it, on=it == blank.value) for it in choices)
        return tag("span", buttons, css=f"tabs {css}", role="group", aria_label=label)

    def _frame(self, draw: Draw, enter: Action, shows_slips: bool) -> Markup:
        places = count()
        return framed(
            self.question.frame, lambda _: self._blank(draw, next(places), enter, shows_slips)
        )

    def _cards(self, draw: Draw) -> object:
        cards, placed = dict(zip(LETTERS, self.question.frame[0], strict=False)), self._placed

        def card(letter: str) -> object:
            words = [tag("span", letter, css="letter"), cards[letter]]
            label, is_placed = f"{letter}: {cards[letter]}", letter in placed
            return draw.button(words, self.place_card, letter, on=is_placed, aria_label=label)

        so_far = [cards[letter] for letter in placed if letter in cards]
        return [
            tag("div", map(card, cards), css="deck"),
            chips(so_far)
            if so_far
            else note("Tap the cards in order. Tap again to take one back."),
        ]

    def _pad(self, draw: Draw) -> object:
        places, frame = range(1, self.question.sketch[1] + 1), self.question.frame
        given = frame[0] if frame else ()
        so_far = len(given) + len(re.findall(r"\d", self.whole.value)) // self._set_size
        label = f"Tap the places, or type them. So far: {counted(so_far, 'set')}"
        return [
            given and row(note("To start you off:"), chips(given)),
            row(
                (draw.button(place, self.add_place, place, css="medal") for place in places),
                draw.button("Rub out", self.add_place, None),
            ),
            draw.box(self.whole, label, rows=4, longest=LONGEST, css="sets"),
        ]

    def view(
        self, draw: Draw, enter: Action, go: object, choose: Action | None, shows_slips: bool
    ) -> object:
        """`go` is the button that sends it. With `choose`, a choice is sent by one press."""
        question = self.question
        if question.unit == "list":
            return [self._pad(draw), row(go)]
        if question.unit == "order":
            typed = draw.box(self.whole, "Your order", enter=enter, css="answer")
            return [self._cards(draw), row(typed, go)]
        frame = question.frame and self._frame(draw, enter, shows_slips)
        if self.blanks:
            return [frame, row(go)]
        if not question.choices:
            unit = question.measure
            typed = draw.box(self.whole, "Your answer", enter=enter, unit=unit, css="answer")
            return [frame, row(typed, go)]
        if choose:
            return [frame, row(draw.button(it, choose, it, main=True) for it in question.choices)]
        chosen = self.whole.value
        options = (draw.button(it, self.choose, it, on=it == chosen) for it in question.choices)
        return [frame, row(options), row(go)]
