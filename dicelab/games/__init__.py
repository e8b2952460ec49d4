"""What a game is, and the two games."""

from typing import Any

from dicelab.games.cross_country.game import CrossCountryGame
from dicelab.games.game import Game
from dicelab.games.rowing.game import RowingGame
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed

GAMES: dict[str, type[Game[Any]]] = {game.name: game for game in (CrossCountryGame, RowingGame)}


def game_of(rules: object) -> Game[Any]:
    """The game that is played by these rules."""
    for game in GAMES.values():
        if type(rules) is type(game.standard()):
            return game(rules)
    makers = listed((f"{type(game.standard()).__name__}()" for game in GAMES.values()), "or")
    raise Slip(f"Make the rules with {makers}, brackets and all, not {quote(rules)}.")
