"""The charts that a lesson's question needs."""

from dicelab.pictures.markup import tag
from dicelab.widgets.layout import chart_card
from dicelab.widgets.panel import Panel
from dicelab.widgets.room import Room


class Charts(Panel):
    label = "Charts"

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.charts = room.script.CHARTS

    def view(self) -> object:
        return tag("div", map(chart_card, self.charts), css="cards")
