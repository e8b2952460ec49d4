"""Commit to a guess."""

from dicelab.panels.layout import heading
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag


class Predict(Panel):
    label = "Predict"

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room, self.prediction = room, room.topic.prediction
        room.watch("guess", self.redraw)
        room.watch("reveal", self.redraw)

    def guess(self, option: str) -> None:
        self.room.guess = option
        self.room.changed("guess")

    def view(self) -> object:
        room = self.room
        options = (
            self.button(each, self.guess, each, on=each == room.guess, off=room.revealed)
            for each in self.prediction.options
        )
        later = "" if room.revealed else " You will meet it again at the reveal."
        said = (
            f"Your guess: {room.guess}.{later}" if room.guess else "Choose one. Any guess will do."
        )
        return [
            heading(self.prediction.question),
            tag("div", options, css="options"),
            self.reply(said),
        ]
