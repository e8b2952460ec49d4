"""What a class brings: name lists, results and the record board."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dicelab.classroom.results import ClassResults
    from dicelab.cross_country.rules import CrossCountry
    from dicelab.rowing.rules import Rowing

__all__ = ["read_results"]


def read_results(path: str | Path, rules: "CrossCountry | Rowing | None" = None) -> "ClassResults":
    """The results in a CSV, TSV or xlsx file. Without rules, the standard game is worked out."""
    # Imported here so that lessons with no class results need not load the readers.
    from dicelab.classroom.importing import STANDARD_GAMES, load
    from dicelab.classroom.tables import read_file

    return load(read_file(path), [rules] if rules else STANDARD_GAMES)
