"""Asking one question, with feedback, staged hints, the working and a picture to work on."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.panels.answering import Answering
from dicelab.panels.draw import Draw, redraw
from dicelab.panels.layout import chart_card, heading, note, roll_buttons, row, split
from dicelab.panels.panel import Action, Panel, Reply, Tone
from dicelab.panels.words import glossed, read_aloud
from dicelab.pictures.markup import join, tag
from dicelab.pictures.sketches import sketch
from dicelab.questions.judge import judge, why_unread
from dicelab.questions.question import Question
from dicelab.questions.stored import chart_from
from dicelab.words.wording import unbroken
from dicelab.work.record import MOST_TRIES, Asked

Help = Literal["answer", "hints", "nothing"]  # the most that a pupil can ask for


def question_heading(question: Question, has_glossary: bool = True) -> Markup:
    """A test has no glossary, as a word such as "median" may be what it asks about."""
    text = glossed(question.text) if has_glossary else question.text
    return heading(text, read_aloud(question.wording))


def working_of(question: Question) -> object:
    lines = [tag("p", unbroken(line)) for line in question.working]
    return lines and tag("div", lines, css="working")


def charts_for(drawn: Sequence[Any], usual: Sequence[Chart]) -> tuple[list[Chart], list[Chart]]:
    """The charts that must be in view with this sketch, and those that may give way to it."""
    match drawn:
        case []:
            return list(usual), []
        case ["grid", _, own]:
            return list(map(chart_from, own)), []
    return [], list(usual)


def asked_in(log: Sequence[Asked], question: Question, skill: str) -> Asked:
    """This question as the pupil left it, if they are still on it."""
    for asked in reversed(log):
        if not asked.left and asked.question.wording == question.wording:
            if asked.question.answer == question.answer:
                return asked
    return Asked(question, skill)


class Asking:
    """It joins the `log` once it is touched. `then` is called once it is answered, or given up."""

    def __init__(
        self,
        asked: Asked,
        log: list[Asked],
        then: Callable[[], None] = lambda: None,
        helps: Help = "answer",
        replies: bool = True,
    ) -> None:
        self.asked, self.question, self.log, self.then = asked, asked.question, log, then
        self.helps, self.replies = helps, replies
        self.answering = Answering(asked, self.touch)
        self.answer = self.answering.focus

    @property
    def settled(self) -> bool:
        return self.replies and self.asked.is_settled

    def touch(self) -> None:
        if self.asked not in self.log:
            self.log.append(self.asked)

    def leave(self) -> None:
        self.touch()
        self.asked.left = True

    def check(self, choice: str = "") -> Reply:
        typed, tries = choice or self.asked.typing, self.asked.tries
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

    def unread(self) -> str:
        """Why what is in the box cannot be read, which says nothing of whether it is right."""
        return "" if self.settled else why_unread(self.question, self.asked.typing)

    def _help(self, draw: Draw) -> object:
        hints = self.asked.hints
        if self.helps in ("answer", "hints") and hints < len(self.question.hints):
            label = "Another hint" if hints else "Hint"
        elif self.helps == "answer":
            label = "Show me"
        else:
            return None
        return draw.button(label, self.hint, off=self.settled, once=True)

    def view(self, draw: Draw, *more: object, enter: Action = redraw) -> Markup:
        """The question and its controls, then `more` buttons and the reply.

        Where there are no replies there is nothing to check, and Enter calls `enter`.
        """
        question, asked, answering = self.question, self.asked, self.answering
        words = question_heading(question, self.helps != "nothing")
        if not self.replies:
            answer = answering.view(draw, enter, [more, self._help(draw)], None, False)
            hint = self.last_help()
            return join(words, answer, draw.reply(hint, "hint" if hint else ""))
        check = draw.button("Check", self.check, main=not self.settled, once=True)
        is_checked = asked.tries[-1:] == [asked.typing]
        others: list[object] = [self._help(draw), more]
        if answering.blanks or question.unit == "list":  # Check has no box to stand beside.
            go, others = [check, others], []
        else:
            go = [check]
        answer = answering.view(draw, self.check, go, self.check, is_checked)
        working = self.settled and working_of(question)
        reply = draw.reply(*self.last_reply())
        return join(words, answer, row(others), reply, working)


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
    """`charts` stand beside a question with no sketch, and are a tap away from one that has one."""

    label = "Question"

    def __init__(
        self,
        asked: Asked,
        charts: Sequence[Chart] = (),
        log: list[Asked] | None = None,
        helps: Help = "answer",
        replies: bool = True,
    ) -> None:
        self.asking = Asking(asked, [] if log is None else log, helps=helps, replies=replies)
        self.charts = charts
        self.marked: set[tuple[int, int]] = set()

    def mark(self, blue: int, white: int) -> None:
        self.marked ^= {(blue, white)}

    def grid(
        self, draw: Draw, cells: Sequence[str] = ("",) * 36, shaded: Sequence[int] = ()
    ) -> object:
        def cell(*roll: int) -> Markup:
            place = 6 * roll[0] + roll[1] - 7
            about = [f"Blue {roll[0]}, white {roll[1]}", cells[place], "shaded" * (place in shaded)]
            label, css = ": ".join(filter(None, about)), "shaded" * (place in shaded)
            is_marked = roll in self.marked
            return draw.button(
                cells[place], self.mark, *roll, on=is_marked, css=css, aria_label=label
            )

        return [roll_buttons(cell), note(f"Tap boxes to mark them. Marked: {len(self.marked)}.")]

    def aids(self, draw: Draw) -> tuple[object, object]:
        """What goes beside the question, and under it."""
        question = self.asking.question
        drawn = () if question.unit == "list" else question.sketch  # Its places are its keys.
        needed, spare = (list(map(chart_card, it)) for it in charts_for(drawn, self.charts))
        folded = spare and tag(
            "details", tag("summary", "The usual charts"), tag("div", spare, css="cards")
        )
        match drawn:
            case []:
                return needed, None
            case ["grid"]:
                return self.grid(draw), folded
            case ["part-grid", cells, shaded]:
                return tag("div", self.grid(draw, cells, shaded), css="to-read"), folded
            case ["grid", dice, _]:
                return self.grid(draw) if dice == 2 else sketch(drawn), needed
        return tag("div", sketch(drawn), note("Do any drawing on paper."), css="to-read"), folded

    def view(self, draw: Draw, *buttons: object, enter: Action = redraw) -> object:
        return split(self.asking.view(draw, buttons, enter=enter), *self.aids(draw))
