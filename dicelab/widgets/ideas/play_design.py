"""A race under the invented rules. It lends its place on the page to that game's panel."""

from dicelab.cross_country.rules import CrossCountry
from dicelab.rowing.rules import Rowing
from dicelab.widgets.games.cross_country import CrossCountryGame
from dicelab.widgets.games.rowing import RowingGame
from dicelab.widgets.layout import note, row
from dicelab.widgets.panel import Panel
from dicelab.widgets.room import Room


class PlayDesign(Panel):
    label = "Play your game"

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room = room
        self.fields["kept"] = ""
        room.watch("invented", self.start)

    def start(self) -> None:
        rules = self.room.invented
        self.lend(RowingGame(rules) if isinstance(rules, Rowing) else CrossCountryGame(rules))

    def carry_on(self, game: str) -> None:
        panel = RowingGame(Rowing()) if game == "rowing" else CrossCountryGame(CrossCountry())
        panel.restore(self.fields["kept"])
        self.lend(panel)

    def view(self) -> object:
        kept = (
            self.button(
                f"Carry on with my {game} race",
                self.carry_on,
                game,
                css="main",
                data_kept=f"own {game}",
                hidden="",
            )
            for game in ("cross-country", "rowing")
        )
        return row(
            note("Design a chart above, then press Play this game."),
            kept,
            self.message and self.reply(),
        )
