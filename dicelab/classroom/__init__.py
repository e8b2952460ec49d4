"""What a class brings: name lists, results and the record board."""

from pathlib import Path

from dicelab.classroom.importing import load
from dicelab.classroom.results import ClassResults
from dicelab.classroom.tables import read_file
from dicelab.games import GAMES
from dicelab.words.slip import Slip, quote

__all__ = ["read_results"]


def read_results(path: str | Path, rules: object = None) -> ClassResults:
    """The results in a CSV, TSV, xlsx, xls or ods file. Its `notes` say how it was read.

    `rules` may be "cross-country" or "rowing". Without it, the standard game is worked out.
    """
    if not isinstance(path, str | Path):
        raise Slip('Give the name of a file, like read_results("results.csv").')
    standard = {name: game.standard() for name, game in GAMES.items()}
    given = (
        standard.get(rules.lower().replace(" ", "-"), rules) if isinstance(rules, str) else rules
    )
    if given is not None and type(given) not in map(type, standard.values()):
        raise Slip(
            f'The game is "cross-country", "rowing" or rules like Rowing(20), not {quote(rules)}.'
        )
    return load(read_file(path), [given] if given else list(standard.values()))[0]
