"""What a game is, and the two games."""

import json
from functools import lru_cache
from typing import Any

from dicelab.games.cross_country.game import CrossCountryGame
from dicelab.games.game import Game
from dicelab.games.race import Race
from dicelab.games.resume import DAMAGED, unpack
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


def race_from(text: str) -> Race:
    """The race in a resume text, whichever game it is."""
    match unpack(text)[0]:
        case [str(name), *_] if name in GAMES:
            return GAMES[name].race.resume(text)
    raise Slip(DAMAGED)


def write_rules(rules: object) -> str:
    """Rules as they are stored: ["rowing", 20, false, false]."""
    game = game_of(rules)
    return json.dumps([game.name, *type(game).to_data(rules)], ensure_ascii=False)


@lru_cache(maxsize=32)
def read_rules(text: str) -> Any:
    try:
        name, *data = json.loads(text)
        return GAMES[name].from_data(data)
    except (ValueError, TypeError, LookupError, RecursionError):
        raise Slip(
            f"I cannot read the rules {quote(text)}. Use the file as it was saved."
        ) from None
