"""The last question of a lesson, answered in words."""

from dicelab.panels.draw import Draw
from dicelab.panels.fields import Box
from dicelab.panels.layout import heading, row
from dicelab.panels.panel import Panel, Reply
from dicelab.questions.question import Question
from dicelab.words.slip import Slip


class ExitQuestion(Panel):
    label = "Exit question"
    after_reveal = True

    def __init__(self, question: Question) -> None:
        self.question, self.words, self.nudged = question, Box("words"), False

    def compare(self) -> Reply:
        if not self.words.value.strip() and not self.nudged:
            self.nudged = True
            raise Slip("Write your own answer first. If you did it on paper, press again.")
        return Reply(f"A good answer: {self.question.answer} Does yours say the same?", "hint")

    def view(self, draw: Draw) -> object:
        return [
            heading(self.question.text),
            draw.box(self.words, "Your explanation", rows=2),
            row(draw.button("Compare with a good answer", self.compare, main=True, once=True)),
            draw.reply(),
        ]
