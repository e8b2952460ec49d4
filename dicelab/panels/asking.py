"""Asking one question, with feedback, staged hints, the working and a picture to work on."""

from collections.abc import Callable, Sequence

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.panels.draw import Draw
from dicelab.panels.fields import BoundBox
from dicelab.panels.layout import chart_card, heading, note, roll_buttons, row, split
from dicelab.panels.panel import Panel, Reply, Tone
from dicelab.pictures.markup import join, tag
from dicelab.pictures.sketches import sketch
from dicelab.questions.judge import judge
from dicelab.questions.question import Question
from dicelab.work.record import MOST_TRIES, Asked


def asked_in(log: Sequence[Asked], question: Question, skill: str) -> Asked:
    """This question as the pupil left it, if they are still on it."""
    for asked in reversed(log):
        if not asked.left and asked.question.text == question.text:
            if asked.question.answer == question.answer:
                return asked
    return Asked(question, skill)


class Asking:
    """It joins the `log` once it is touched. `then` is called once it is answered, or given up."""

    def __init__(
        self, asked: Asked, log: list[Asked], then: Callable[[], None] = lambda: None
    ) -> None:
        self.asked, self.question, self.log, self.then = asked, asked.question, log, then
        self.answer = BoundBox("answer", asked, "typing", self.touch)

    @property
    def settled(self) -> bool:
        return self.asked.is_settled

    def touch(self) -> None:
        if self.asked not in self.log:
            self.log.append(self.asked)

    def leave(self) -> None:
        self.touch()
        self.asked.left = True

    def check(self, choice: str = "") -> Reply:
        typed, tries = choice or self.answer.value, self.asked.tries
        state, reply, _ = judge(self.question, typed)
        if state != "blank" and not self.settled and tries[-1:] != [typed]:
            self.touch()
            tries[MOST_TRIES - 1 :] = [typed]
            if state == "right":
                self.then()
        return Reply(reply, "again" if state == "blank" else state)

    def hint(self) -> Reply:
        self.touch()
        if self.asked.hints < len(self.question.hints):
            self.asked.hints += 1
        else:
            self.asked.shown = True
            self.then()
        return Reply(self.last_help(), "hint")

    def last_help(self) -> str:
        if self.asked.shown:
            return f"The answer is {self.question.shown()}."
        hints = self.asked.hints
        return f"Hint {hints}: {self.question.hints[hints - 1]}" if hints else ""

    def last_reply(self) -> tuple[str, Tone]:
        """For a question that has been come back to."""
        if self.asked.shown or not self.asked.tries:
            return self.last_help(), "hint" if self.last_help() else ""
        state, reply, _ = self.asked.verdicts[-1]
        return reply, "again" if state == "blank" else state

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
        next_hint = "Another hint" if self.asked.hints else "Hint"
        more_help = next_hint if self.asked.hints < len(question.hints) else "Show me"
        buttons = row(draw.button(more_help, self.hint, off=self.settled, once=True), more)
        lines = [tag("p", line) for line in question.working if self.settled]
        working = lines and tag("div", lines, css="working")
        reply = draw.reply(*self.last_reply())
        return join(heading(question.text), answer, buttons, reply, working)


class Walkthrough:
    """Several questions, one after another. `then` is called after the last."""

    def __init__(
        self,
        questions: Sequence[Question],
        skill: str,
        log: list[Asked],
        then: Callable[[], None] = lambda: None,
    ) -> None:
        self.steps = [Asking(asked_in(log, each, skill), log) for each in questions]
        self.steps[-1].then = then

    def leave(self) -> None:
        """Its answers stay in the log, and the next walk through it starts from the top."""
        for step in self.steps:
            step.asked.left = True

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
        self, asked: Asked, charts: Sequence[Chart] = (), log: list[Asked] | None = None
    ) -> None:
        self.asking, self.charts = Asking(asked, [] if log is None else log), charts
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
