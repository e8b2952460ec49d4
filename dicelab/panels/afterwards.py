"""A panel that would give the answer away, so it waits for the reveal."""

from dicelab.panels.layout import note, row
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room


class Afterwards(Panel):
    def __init__(self, room: Room) -> None:
        super().__init__(room.random)
        self.room, self.opened = room, False
        room.watch("reveal", self.redraw)

    def inside(self) -> object:
        raise NotImplementedError

    def view(self) -> object:
        if self.opened or self.room.revealed:
            return self.inside()
        return row(
            note("This opens with the reveal."), self.button("Open it now", self.flip, "opened")
        )
