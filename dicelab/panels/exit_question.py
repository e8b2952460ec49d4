"""The last question of a lesson, answered in words."""

from dicelab.panels.afterwards import Afterwards
from dicelab.panels.layout import heading, row
from dicelab.panels.room import Room
from dicelab.words.slip import Slip


class ExitQuestion(Afterwards):
    label = "Exit question"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.question = room.topic.exit
        self.nudged = False

    def compare(self) -> None:
        if not self.fields["words"].strip() and not self.nudged:
            self.nudged = True
            raise Slip("Write your own answer first. If you did it on paper, press again.")
        self.say(f"A good answer: {self.question.answer} Does yours say the same?", "hint")

    def inside(self) -> object:
        return [
            heading(self.question.text),
            self.box("Your explanation", "words", rows=2),
            row(self.button("Compare with a good answer", self.compare, css="main", data_once="")),
            self.reply(),
        ]
