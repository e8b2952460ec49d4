"""A race under the invented rules."""

from dicelab.games import GAMES, game_of
from dicelab.panels.draw import Draw
from dicelab.panels.layout import note, row
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.race import RacePanel
from dicelab.panels.room import Room


def invented_race(rules: object) -> RacePanel:
    return RacePanel(rules, kept_as=f"own {game_of(rules).name}")


class PlayDesign(Panel):
    label = "Play your game"

    def __init__(self, room: Room) -> None:
        self.room = room

    def carry_on(self, game: str, kept: str) -> Reply:
        race = invented_race(GAMES[game].race.resume(kept).rules)
        self.room.invented_race = race
        return race.restore(kept)

    def view(self, draw: Draw) -> object:
        if self.room.invented_race:
            return self.room.invented_race.view(draw)
        kept = (
            draw.bring_back(f"Carry on with my {game} race", f"own {game}", self.carry_on, game)
            for game in GAMES
        )
        return row(note("Design a chart above, then press Play this game."), kept)
