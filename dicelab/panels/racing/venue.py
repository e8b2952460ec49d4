"""What each game brings to the screen. The race and odds panels do the rest alike."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from dicelab.chance.chart import Chart
from dicelab.chance.rolls import Roll
from dicelab.games.odds_table import OddsTable
from dicelab.games.race import Move, Player, Race, Turn
from dicelab.panels.draw import Draw
from dicelab.panels.panel import Action
from dicelab.questions.question import Question

AnyRace = TypeVar("AnyRace", bound=Race)


class Shown(NamedTuple):
    """The roll on display."""

    roll: Roll | None
    chart: Chart | None
    working: str = ""


class Scene(NamedTuple):
    picture: object
    story: str
    sheet: object
    last_roll: Shown


class Venue(ABC, Generic[AnyRace]):
    """Where one game is raced: its options, and how a race looks."""

    seats: Mapping[str, str]  # how the computer can play, with "" for a person
    skill: str  # what Work it out asks for

    @property
    @abstractmethod
    def usual_size(self) -> int:
        """How many players suit the options."""

    @abstractmethod
    def options(self, draw: Draw, resize: Action) -> object: ...

    @abstractmethod
    def new_race(self, players: list[Player], seed: int | None) -> AnyRace: ...

    @abstractmethod
    def prompt(self, race: AnyRace, turn: Turn) -> str: ...

    @abstractmethod
    def sum_for(self, race: AnyRace, move: Move) -> tuple[Question, Shown] | None:
        """What a player must work out before this move is made."""

    @abstractmethod
    def scene(self, race: AnyRace, is_mid_move: bool) -> Scene: ...

    @abstractmethod
    def extras(self, draw: Draw, race: AnyRace) -> object: ...

    def advice(self, race: AnyRace) -> object:
        """For a person who has a choice to make."""
        return None

    def tossing(self, race: AnyRace) -> list[str]:
        """Who is in the toss, if one is next."""
        return []


class OddsOptions(ABC):
    """One game's variations on the odds page."""

    field: str  # what its players are called
    note: str
    titles: list[str]

    @abstractmethod
    def view(self, draw: Draw, changed: Action, field: object) -> object: ...

    @abstractmethod
    def table(self, title: str, players: int) -> OddsTable: ...
