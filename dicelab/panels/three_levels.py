"""A question at each level, side by side, with its answer and working covered."""

from functools import lru_cache

from dicelab.panels.asking import working_of
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.layout import chart_line, heading, note, row
from dicelab.panels.on_the_board import charts_of, filled_frame, frame_of, picture_of
from dicelab.panels.panel import Panel, Prompts
from dicelab.panels.room import Room
from dicelab.panels.words import glossed
from dicelab.pictures.markup import tag
from dicelab.questions.frames import is_table
from dicelab.questions.kinds import LEVELS, Kind
from dicelab.questions.question import Question
from dicelab.words.wording import listed

LONGEST = 330  # characters of question and working that a third of the board can hold
PARTS = ("answer", "working")


def _picture(question: Question) -> object:
    """A row of places only repeats the question's words."""
    return list(question.sketch[:1]) != ["places"] and picture_of(question)


def fits_a_column(question: Question) -> bool:
    """A picture or a table would be too small to read in one."""
    is_wide = _picture(question) or is_table(question.frame) and question.unit == "fill-in"
    return not is_wide and len(" ".join([question.wording, *question.working])) <= LONGEST


def in_turn(kinds: list[Kind], turn: int, seed: str) -> Question:
    """Those that fit take turns. If none does, they all do."""
    drawn = [kind.question(seed) for kind in kinds]
    fitting = list(filter(fits_a_column, drawn)) or drawn
    return fitting[turn % len(fitting)]


class ThreeLevels(Panel):
    label = "Three levels"
    after_reveal = True
    turn: Kept[int]
    uncovered: Kept[list[tuple[str, str]]]  # level and part, with the latest last

    def __init__(self, room: Room) -> None:
        self.topic, self.seed = room.topic, room.work.seed
        self.dealt = lru_cache(maxsize=1)(self.deal)
        self.go(0)

    def go(self, turn: int) -> None:
        self.turn, self.uncovered = turn, []

    @property
    def questions(self) -> dict[str, Question]:
        return self.dealt(self.turn)

    def deal(self, turn: int) -> dict[str, Question]:
        topic = self.topic
        return {
            level: in_turn(
                kinds, turn + place * (not topic.kinds(level)), f"{self.seed} {level} {turn}"
            )
            for place, level in enumerate(LEVELS)
            if (kinds := topic.kinds(level) or topic.extras)
        }

    @property
    def covered(self) -> list[tuple[str, str]]:
        parts = (
            (level, part)
            for level, it in self.questions.items()
            for part in PARTS[: 1 + bool(it.working)]
        )
        return [each for each in parts if each not in self.uncovered]

    def flip(self, level: str, part: str) -> None:
        each = level, part
        self.uncovered.remove(each) if each in self.uncovered else self.uncovered.append(each)

    def column(self, draw: Draw, level: str, question: Question) -> object:
        def part(name: str, shown: object) -> object:
            if (level, name) in self.uncovered:
                return tag("div", shown, css="uncovered")
            label = f"{level.title()} {name}"
            return draw.button(name.title(), self.flip, level, name, css="cover", aria_label=label)

        is_filled = question.unit == "fill-in" and (level, "answer") in self.uncovered
        answer = tag("p", "See the boxes." if is_filled else question.shown(), css="answer")
        under = (
            part("answer", answer),
            question.working and part("working", working_of(question)) or None,
        )
        return tag(
            "div",
            heading(level.title()),
            tag("p", glossed(question.text)),
            filled_frame(question) if is_filled else frame_of(question),
            _picture(question),
            question.choices and tag("p", tag("b", f"{listed(question.choices, 'or')}?")) or None,
            tag("div", under, css="stack covers", aria_live="polite"),
            css=f"stack level {level}",
        )

    def uncover_next(self) -> None:
        self.flip(*self.covered[0])

    def cover_last(self) -> None:
        self.uncovered.pop()

    def view(self, draw: Draw) -> object:
        if not self.questions:
            return note("This topic has no questions yet. Give it Topic(…, questions=[…]).")
        columns = (self.column(draw, *each) for each in self.questions.items())
        charts = {
            chart: None for it in self.questions.values() for chart in charts_of(it, self.topic)
        }
        coming = f"{self.covered[0][0].title()} {self.covered[0][1]}" if self.covered else "Uncover"
        return [
            tag("div", columns, css="levels"),
            row(
                tag("div", map(chart_line, charts), css="grow"),
                bool(self.uncovered)
                and draw.button("Back", self.cover_last, css="paced", data_back=""),
                draw.onward(coming, self.uncover_next, off=not self.covered),
                draw.button("New questions", self.go, self.turn + 1, once=True),
            ),
        ]

    def _prompts(self) -> Prompts:
        return [(f"{level.title()} answer", it.shown()) for level, it in self.questions.items()]
