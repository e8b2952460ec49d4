"""Holds back a panel that would give the answer away, until the reveal."""

from dicelab.panels.draw import Draw
from dicelab.panels.layout import note, row
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room


class Afterwards(Panel):
    def __init__(self, room: Room, inside: Panel) -> None:
        self.room, self.inside, self.label = room, inside, inside.label
        self.opened = False

    def open(self) -> None:
        self.opened = True

    def view(self, draw: Draw) -> object:
        if self.opened or self.room.revealed:
            return self.inside.view(draw)
        return row(note("This opens with the reveal."), draw.button("Open it now", self.open))
