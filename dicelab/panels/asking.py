"""Asking one question, with feedback, staged hints, the working and a picture to work on."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Box
from dicelab.panels.layout import chart_card, heading, note, roll_buttons, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.pictures.markup import join, tag
from dicelab.pictures.sketches import sketch
from dicelab.questions.judge import judge
from dicelab.questions.question import Question


class Asking:
    """`then` is called once the question is settled: answered, or given up."""

    def __init__(self, question: Question, then: Callable[[], None] = lambda: None) -> None:
        self.question, self.then, self.answer = question, then, Box("answer")
        self.hints, self.settled, self.unaided = 0, False, True

    def settle(self) -> None:
        if not self.settled:
            self.settled = True
            self.then()

    def check(self, choice: str = "") -> Reply:
        state, reply, _ = judge(self.question, choice or self.answer.value)
        self.unaided &= state != "wrong"
        if state == "right":
            self.settle()
        return Reply(reply, "again" if state == "blank" else state)

    def hint(self) -> Reply:
        if self.hints < len(self.question.hints):
            self.hints += 1
            return Reply(f"Hint {self.hints}: {self.question.hints[self.hints - 1]}", "hint")
        self.unaided = False
        self.settle()
        return Reply(f"The answer is {self.question.shown()}.", "hint")

    def view(self, draw: Draw, *more: object) -> Markup:
        """The question and its controls, then `more` buttons and the reply."""
        question = self.question
        if question.choices:
            answer = row(draw.button(c, self.check, c, main=True) for c in question.choices)
        else:
            unit = question.measure
            answer = row(
                draw.box(self.answer, "Your answer", enter=self.check, unit=unit, css="answer"),
                draw.button("Check", self.check, main=True, once=True),
            )
        next_hint = "Another hint" if self.hints else "Hint"
        more_help = next_hint if self.hints < len(question.hints) else "Show me"
        buttons = row(draw.button(more_help, self.hint, off=self.settled, once=True), more)
        lines = [tag("p", line) for line in question.working if self.settled]
        working = lines and tag("div", lines, css="working")
        return join(heading(question.text), answer, buttons, draw.reply(), working)


class Walkthrough:
    """Several questions, one after another. `then` is called after the last."""

    def __init__(
        self, questions: Sequence[Question], then: Callable[[], None] = lambda: None
    ) -> None:
        self.steps = [Asking(each) for each in questions[:-1]] + [Asking(questions[-1], then)]

    @property
    def done(self) -> int:
        return sum(step.settled for step in self.steps)

    @property
    def asking(self) -> Asking | None:
        return next((step for step in self.steps if not step.settled), None)


class QuestionPanel(Panel):
    """`charts` stand beside a question that has no sketch of its own."""

    label = "Question"

    def __init__(
        self,
        question: Question,
        charts: Sequence[Chart] = (),
        then: Callable[[], None] = lambda: None,
    ) -> None:
        self.asking, self.charts = Asking(question, then), charts
        self.marked: set[tuple[int, int]] = set()

    def mark(self, blue: int, white: int) -> None:
        self.marked ^= {(blue, white)}

    def grid(self, draw: Draw) -> object:
        def cell(*roll: int) -> Markup:
            label = f"Blue {roll[0]}, white {roll[1]}"
            return draw.button("", self.mark, *roll, on=roll in self.marked, aria_label=label)

        return [roll_buttons(cell), note(f"Tap boxes to mark them. Marked: {len(self.marked)}.")]

    def aids(self, draw: Draw) -> tuple[object, object]:
        """What goes beside the question, and under it."""
        drawn = self.asking.question.sketch
        match drawn:
            case []:
                return list(map(chart_card, self.charts)), None
            case ["grid"]:
                return self.grid(draw), None
            case ["grid", dice, charts]:
                cards = [chart_card(Chart(*data, unit=unit)) for *data, unit in charts]
                return self.grid(draw) if dice == 2 else sketch(drawn), cards
        return sketch(drawn), None

    def view(self, draw: Draw, *buttons: object) -> object:
        return split(self.asking.view(draw, buttons), *self.aids(draw))
