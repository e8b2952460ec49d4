"""Commit to a guess."""

from dicelab.panels.draw import Draw
from dicelab.panels.layout import heading
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip


class Predict(Panel):
    label = "Predict"

    def __init__(self, room: Room) -> None:
        prediction = room.topic.prediction
        if prediction is None:
            raise Slip("This topic has nothing to predict. Give it Topic(…, prediction=…).")
        self.room, self.prediction = room, prediction

    def guess(self, option: str) -> None:
        self.room.guess = option

    def view(self, draw: Draw) -> object:
        room = self.room
        options = (
            draw.button(each, self.guess, each, on=each == room.guess, off=room.revealed)
            for each in self.prediction.options
        )
        later = "" if room.revealed else " You will meet it again at the reveal."
        said = (
            f"Your guess: {room.guess}.{later}" if room.guess else "Choose one. Any guess will do."
        )
        return [
            heading(self.prediction.question),
            tag("div", options, css="options"),
            draw.reply(said),
        ]
