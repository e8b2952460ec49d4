"""The sheet as it will be asked, with a way to change each question."""

from dicelab.panels.draw import Draw
from dicelab.panels.fields import Menu, Switch
from dicelab.panels.layout import note, row
from dicelab.pictures.markup import tag
from dicelab.pictures.sketches import sketch
from dicelab.questions.frames import LETTERS, is_table, plain_cell
from dicelab.questions.kinds import LEVELS
from dicelab.questions.question import Question
from dicelab.sheets.dealing import Dealer
from dicelab.sheets.doing import worked_example
from dicelab.sheets.ladders import Rung, explaining, others, rungs_of
from dicelab.sheets.setting import Draft


def _frame(question: Question) -> object:
    rows = [list(map(plain_cell, each)) for each in question.frame]
    if question.unit == "order":
        rows = [[f"{letter}: {card}" for letter, card in zip(LETTERS, rows[0], strict=False)]]
    if question.unit in ("order", "list") and rows:
        return tag("div", (tag("span", each) for each in rows[0]), css="chips")
    if not is_table(question.frame):
        return rows and tag("div", (tag("p", line) for (line,) in rows), css="frame")
    lines = (tag("tr", tag("th", first), (tag("td", it) for it in rest)) for first, *rest in rows)
    return tag("table", tag("tbody", lines, style=f"--across:{len(rows[0])}"), css="sideways")


def _about(rung: Rung, has_topics: bool) -> str:
    """Its topic where there are several, its level and its skill."""
    topic = rung.topic
    levels = (
        n
        for n in LEVELS
        if rung.key in [it.key for it in (*rungs_of(topic, n), explaining(topic, n))]
    )
    what = "Explain in words" if rung.is_explain else rung.kind.skill
    level = next(levels, "")
    return f"{topic.title}: " * has_topics + what + f" ({level})" * bool(level)


class SheetPreview:
    """Part of a panel. It shows the first sheet of a level; the others differ in their numbers."""

    def __init__(self, draft: Draft, level: str) -> None:
        self.draft, self.dealer, self.answers = draft, Dealer(draft.seed), Switch("Show answers")
        self.show(level)

    def show(self, level: str) -> None:
        self.order = order = self.draft.order(level)
        self.items = self.dealer.items(order)
        self.example = self.dealer.example(order, self.items)
        places, has_topics = range(len(order.rungs)), len(order.scope.topics) > 1
        self.swaps = [[order.rungs[n], *others(order.scope, order.rungs, n, level)] for n in places]
        self.menus = [
            Menu(f"question {place + 1}", {n: _about(it, has_topics) for n, it in enumerate(rungs)})
            for place, rungs in enumerate(self.swaps)
        ]

    def swap(self) -> None:
        """One at a time, as two menus could choose the same kind before either is redrawn."""
        for place in [place for place, menu in enumerate(self.menus) if menu.value][:1]:
            self.draft.swaps[self.order.level, place] = self.swaps[place][self.menus[place].value]
        self.show(self.order.level)

    def redraw(self, place: int) -> None:
        self.draft.redraws[self.order.rungs[place].key] += 1
        self.show(self.order.level)

    def _question(self, draw: Draw, place: int) -> object:
        rung, question, number = self.order.rungs[place], self.items[place].question, place + 1
        varies = self.dealer.question(rung, 1) != question
        words = [
            tag("p", question.text),
            _frame(question),
            question.choices and note("Ring one: ", " · ".join(question.choices)),
            self.answers.on and tag("p", question.shown(), css="reply right"),
        ]
        picture = question.sketch and question.unit != "list" and sketch(question.sketch)
        controls = row(
            draw.menu(self.menus[place], f"Swap question {number}", self.swap, css="bare grow"),
            draw.button(
                "New numbers" if varies else "The same for all",
                self.redraw,
                place,
                off=not varies,
                aria_label=f"New numbers for question {number}" if varies else None,
            ),
        )
        return tag(
            "li",
            tag("span", number, css="pip", aria_hidden="true"),
            tag("div", words, css="stack"),
            tag("div", picture, css="drawn"),
            controls,
        )

    def view(self, draw: Draw, tabs: object, others_differ: bool) -> object:
        questions = (self._question(draw, place) for place in range(len(self.items)))
        return tag(
            "div",
            row(
                tag("h3", self.order.scope.title, css="titled grow"),
                tabs,
                draw.switch(self.answers),
            ),
            others_differ
            and note("Other sheets have these kinds of question, with other numbers."),
            self.example
            and tag("details", tag("summary", "Worked example"), worked_example(self.example)),
            tag("ol", questions),
            css="stack paper",
        )
