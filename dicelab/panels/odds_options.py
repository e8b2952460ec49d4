"""What each game brings to the odds page."""

from abc import ABC, abstractmethod

from dicelab.games.odds_table import OddsTable
from dicelab.panels.draw import Draw
from dicelab.panels.panel import Action


class OddsOptions(ABC):
    """One game's variations on the odds page."""

    field: str  # what its players are called
    note: str
    titles: list[str]

    @abstractmethod
    def view(self, draw: Draw, changed: Action, field: object) -> object: ...

    @abstractmethod
    def table(self, title: str, players: int) -> OddsTable: ...
