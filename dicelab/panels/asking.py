"""Asking one question, with feedback, staged hints and the working."""

from random import Random

from markupsafe import Markup

from dicelab.panels.layout import heading, row
from dicelab.panels.panel import Panel
from dicelab.pictures.markup import join, tag
from dicelab.questions.judge import judge
from dicelab.questions.question import Question


class Asking(Panel):
    def __init__(self, random: Random | None = None) -> None:
        super().__init__(random)
        self.pose(None)

    def pose(self, question: Question | None) -> None:
        self.question = question
        self.hints, self.slips, self.settled = 0, 0, False
        self.fields["answer"] = ""

    def answered(self, unaided: bool) -> None:
        """Called once the question is settled."""

    def check(self, choice: str = "") -> None:
        assert self.question
        verdict = judge(self.question, choice or self.fields["answer"])
        self.say(verdict.reply, "again" if verdict.state == "blank" else verdict.state)
        self.slips += verdict.state == "wrong"
        if verdict.state == "right" and not self.settled:
            self.settled = True
            self.answered(unaided=not self.slips)

    def hint(self) -> None:
        assert self.question
        if self.hints < len(self.question.hints):
            self.hints += 1
            self.say(f"Hint {self.hints}: {self.question.hints[self.hints - 1]}", "hint")
        else:
            self.say(f"The answer is {self.question.shown()}.", "hint")
            self.settled = True
            self.answered(unaided=False)

    def asking(self, *more: object) -> Markup:
        """The question and its controls, then `more` buttons and the reply."""
        question = self.question
        assert question
        if question.choices:
            answer = row(
                self.button(each, self.check, each, css="main") for each in question.choices
            )
        else:
            box = self.box("Your answer", "answer", self.check, unit=question.measure, css="answer")
            answer = row(box, self.button("Check", self.check, css="main", data_once=""))
        more_help = ("Hint", "Another hint", "Show me")[self.hints]
        buttons = row(self.button(more_help, self.hint, off=self.settled, data_once=""), more)
        working = self.settled and tag(
            "div", (tag("p", line) for line in question.working), css="working"
        )
        return join(heading(question.text), answer, buttons, self.reply(), working)


class Walkthrough(Asking):
    """Several questions, one after another."""

    def begin(self, questions: list[Question]) -> None:
        self.questions, self.done = questions, 0
        self.pose(questions[0])

    def answered(self, unaided: bool) -> None:
        self.done += 1
        self.pose(self.questions[self.done] if self.done < len(self.questions) else None)
