"""What a class brings: name lists, results and the record board."""

from pathlib import Path
from typing import TYPE_CHECKING

from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.rowing.rules import Rowing
from dicelab.words.slip import Slip, quote

if TYPE_CHECKING:
    from dicelab.classroom.results import ClassResults

__all__ = ["read_results"]


def read_results(
    path: str | Path, rules: CrossCountry | Rowing | str | None = None
) -> "ClassResults":
    """The results in a CSV, TSV, xlsx, xls or ods file. Its `notes` say how it was read.

    `rules` may be "cross-country" or "rowing". Without it, the standard game is worked out.
    """
    # Imported here so that lessons with no class results need not load the readers.
    from dicelab.classroom.importing import STANDARD_GAMES, load
    from dicelab.classroom.tables import read_file

    if not isinstance(path, str | Path):
        raise Slip('Give the name of a file, like read_results("results.csv").')
    game = (
        STANDARD_GAMES.get(rules.lower().replace(" ", "-"), rules)
        if isinstance(rules, str)
        else rules
    )
    if not isinstance(game, CrossCountry | Rowing | None):
        raise Slip(
            f'The game is "cross-country", "rowing" or rules like Rowing(20), not {quote(rules)}.'
        )
    return load(read_file(path), [game] if game else list(STANDARD_GAMES.values()))[0]
