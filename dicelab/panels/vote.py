"""A count of hands for each guess, drawn as the pupils who put them up."""

from string import ascii_uppercase
from typing import NamedTuple

from markupsafe import Markup

from dicelab.panels.draw import Draw, redraw
from dicelab.panels.fields import BoundBox
from dicelab.pictures.hands import hands
from dicelab.pictures.markup import tag
from dicelab.pictures.palette import BLUE, GREEN
from dicelab.questions.parts import Prediction
from dicelab.words.reading import parse_whole
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import counted
from dicelab.work.record import Work

FIRST, SECOND = "first", "second"
MOST_HANDS = 99
SHORT = 7  # letters in an option that can be written large


def lettered(place: int, words: object) -> Markup:
    """An option, with the letter that pupils call it by."""
    letter = tag("span", ascii_uppercase[place % 26], css="letter")
    return tag("span", letter, " ", tag("b", words), css="lettered")


class HandsUp:
    """Those for one option. They are kept as typed, so that a slip is there to be mended."""

    def __init__(self, work: Work, vote: str, option: str) -> None:
        self.work, self.vote, self.option = work, vote, option
        self.box = BoundBox(f"{vote} vote {option}", self, "typed")

    @property
    def typed(self) -> str:
        return self.work.votes.get(self.vote, {}).get(self.option, "")

    @typed.setter
    def typed(self, text: str) -> None:
        self.work.votes.setdefault(self.vote, {})[self.option] = text

    def read(self) -> tuple[int, str]:
        """How many, and what is wrong with what was typed."""
        what = f"The count for {quote(self.option)}"
        try:
            return parse_whole(self.typed.strip() or "0", what, 0, MOST_HANDS), ""
        except Slip as slip:
            return 0, str(slip)

    @property
    def count(self) -> int:
        return self.read()[0]


class Counts(NamedTuple):
    """The hands for each option, as one view reads them."""

    now: list[int]
    before: list[int] | None  # the first vote's, if there was one
    slip: str

    def earlier(self, place: int) -> int | None:
        return self.before[place] if self.before else None

    def crowd(self, place: int, colour: str = BLUE) -> Markup:
        most = max(self.now + (self.before or []))
        return hands(self.now[place], self.earlier(place) or 0, most, colour)


class Vote:
    """The first vote or the second. The second is drawn over the outline of the first."""

    def __init__(self, work: Work, prediction: Prediction, which: str) -> None:
        self.prediction = prediction
        self.hands = [HandsUp(work, which, each) for each in dict.fromkeys(prediction.options)]
        self.css = "hands" + " short" * (max(map(len, prediction.options)) <= SHORT)
        self.before = Vote(work, prediction, FIRST) if which == SECOND else None

    @property
    def total(self) -> int:
        return sum(each.count for each in self.hands)

    def add(self, place: int, more: int) -> None:
        up = self.hands[place]
        up.typed = str(min(up.count + more, MOST_HANDS) or "")

    def _read(self) -> Counts:
        now, slips = zip(*(each.read() for each in self.hands), strict=True)
        before = [each.count for each in self.before.hands] if self.before else []
        return Counts(list(now), before if any(before) else None, next(filter(None, slips), ""))

    def _column(self, draw: Draw, counts: Counts, place: int) -> Markup:
        up, earlier = self.hands[place], counts.earlier(place)
        one_more = [counts.crowd(place), lettered(place, up.option)]
        return tag(
            "div",
            draw.button(
                one_more, self.add, place, 1, css="crowd", aria_label=f"One more for {up.option}"
            ),
            earlier is not None and tag("small", f"First vote: {earlier}"),
            tag(
                "div",
                draw.button(
                    "−",
                    self.add,
                    place,
                    -1,
                    off=not counts.now[place],
                    aria_label=f"One fewer for {up.option}",
                ),
                draw.box(up.box, f"Hands for {up.option}", live=redraw, longest=12, css="bare"),
                css="counting",
            ),
        )

    def view(self, draw: Draw) -> tuple[Markup, Markup]:
        """The columns, and what to say beside them."""
        counts = self._read()
        columns = (self._column(draw, counts, place) for place in range(len(self.hands)))
        slip, total = counts.slip, sum(counts.now)
        said = f"{counted(total, 'hand')} counted." if total else ""
        ask = "Hands up! Tap a column for each hand, or type how many."
        reply = draw.reply(slip or said or ask, "again" if slip else "")
        return tag("div", columns, css=self.css), reply

    def outcome(self) -> Markup:
        """With the right option marked."""
        counts = self._read()

        def column(place: int, up: HandsUp) -> Markup:
            is_right, earlier = up.option == self.prediction.right, counts.earlier(place)
            crowd = counts.crowd(place, GREEN if is_right else BLUE), lettered(place, up.option)
            count = counts.now[place] if earlier is None else f"{earlier} → {counts.now[place]}"
            return tag(
                "div",
                tag("div", crowd, css="crowd" + " right" * is_right),
                tag("b", "✓ " * is_right, count, css="total"),
            )

        return tag("div", (column(*each) for each in enumerate(self.hands)), css=self.css)

    @property
    def right(self) -> str:
        """How many chose the right option, as "12 of 30"."""
        count = sum(each.count for each in self.hands if each.option == self.prediction.right)
        return f"{count} of {self.total}"
