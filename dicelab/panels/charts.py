"""The charts that a lesson's question needs."""

from dicelab.panels.draw import Draw
from dicelab.panels.layout import chart_card
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag


class Charts(Panel):
    label = "Charts"

    def __init__(self, room: Room) -> None:
        self.charts = room.topic.charts

    def view(self, draw: Draw) -> object:
        return tag("div", map(chart_card, self.charts), css="cards")
