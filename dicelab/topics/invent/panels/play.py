"""A race under the invented rules. It lends its place on the page to that game's panel."""

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.rowing.rules import Rowing
from dicelab.panels.cross_country.race import CrossCountryGame
from dicelab.panels.layout import note, row
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room
from dicelab.panels.rowing.race import RowingGame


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
