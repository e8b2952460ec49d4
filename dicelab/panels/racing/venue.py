"""What each game brings to the screen. The race panel does the rest alike."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeVar

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.games.live import RaceStory
from dicelab.games.race import Move, Player, Race, Turn
from dicelab.panels.draw import Draw
from dicelab.panels.panel import Action
from dicelab.panels.racing.casting import Cast
from dicelab.panels.racing.pages import Pages
from dicelab.panels.racing.scene import Best, Placing, Racer, Scene, Shown
from dicelab.pictures.racing.cast import Character
from dicelab.questions.question import Question
from dicelab.work.record import Work

AnyRace = TypeVar("AnyRace", bound=Race)
SHEET = "Score sheet"


class Venue(ABC, Generic[AnyRace]):
    """Where one game is raced: its options, and how a race looks."""

    seats: Mapping[str, str]  # how the computer can play, with "" for a person
    skill: str  # what Work it out asks for
    is_rhythmic = False  # With nothing to choose, it goes a round at a press, or by itself.

    @property
    @abstractmethod
    def rules(self) -> object:
        """Those that the options give."""

    @property
    @abstractmethod
    def usual_size(self) -> int:
        """How many players suit the options."""

    @abstractmethod
    def options(self, draw: Draw, resize: Action) -> object: ...

    def admit_everyone(self) -> None:
        """Give up any option that limits the field."""

    def take_groups(self, works: Sequence[Work]) -> tuple[list[str], str]:
        """The names in any new groups that these lessons have drawn, and what to say of them."""
        return [], ""

    def is_in_groups(self, race: AnyRace) -> bool:
        """Whether these are the players of those groups, who need not be asked their choices."""
        return False

    @abstractmethod
    def start_line(self) -> Scene:
        """The empty course, in the weather that the options give."""

    @abstractmethod
    def new_race(self, players: list[Player], seed: int | None) -> AnyRace: ...

    @abstractmethod
    def field(self, race: AnyRace) -> int:
        """How many are on the course."""

    @abstractmethod
    def gone(self, race: AnyRace) -> int:
        """How many of them have had this round's turn."""

    @abstractmethod
    def scene(self, race: AnyRace, is_by_round: bool, is_under_way: bool) -> Scene:
        """`is_under_way` says that the next move has been begun, though it is not yet made."""

    @abstractmethod
    def entrant(self, character: Character, kit: int) -> Markup:
        """A figure for the start line."""

    @abstractmethod
    def figure(self, racer: Racer, cast: Cast) -> Markup: ...

    @abstractmethod
    def prompt(self, race: AnyRace, turn: Turn) -> str:
        """For one player's turn."""

    @abstractmethod
    def round_call(self, race: AnyRace, turn: Turn) -> tuple[str, str]:
        """For everyone's turn at once: the prompt, and the main button."""

    def charts(self, race: AnyRace, turn: Turn) -> Sequence[Chart]:
        """Those that are about to be used."""
        return [turn.chart] if turn.chart else []

    def choice(self, race: AnyRace) -> str | None:
        """What a person is taken to choose when everyone goes at once."""
        return None

    def interlude(self, race: AnyRace, is_together: bool) -> str:
        """If something is to be shown in place of the course before this move: its button."""
        return ""

    def interlude_view(self, draw: Draw, race: AnyRace, cast: Cast) -> object:
        return None

    @abstractmethod
    def sum_for(self, race: AnyRace, move: Move) -> tuple[Question, Shown] | None:
        """What a player must work out before this move is made."""

    def is_advising(self, race: AnyRace) -> bool:
        return False

    def advice(self, race: AnyRace) -> object:
        """For a person who has a choice to make."""
        return None

    def tossing(self, race: AnyRace) -> list[str]:
        """Who is in the toss, if one is next."""
        return []

    def has_heats(self, race: AnyRace) -> bool:
        return False

    def tools(self, draw: Draw, race: AnyRace, pages: Pages) -> object:
        return None

    @abstractmethod
    def pages(self, race: AnyRace, cast: Cast) -> Mapping[str, Callable[[], object]]:
        """What can be shown in place of the course, by name. One is the SHEET."""

    @abstractmethod
    def assumed(self, race: AnyRace) -> str:
        """What the live chances are of, and what they take for granted."""

    @abstractmethod
    def podium(self, race: AnyRace) -> list[Placing]: ...

    @abstractmethod
    def places(self, race: AnyRace) -> dict[str, tuple[int, ...]]:
        """How each player did. The lower is ahead."""

    @abstractmethod
    def rounds(self, race: AnyRace) -> tuple[str, list[str]]:
        """For the story's axis: its title, and a short name for each round."""

    @abstractmethod
    def rarity(self, race: AnyRace, story: RaceStory) -> list[str]:
        """How rare the winning result was."""

    @abstractmethod
    def best(self, race: AnyRace) -> Best | None: ...

    @abstractmethod
    def write(self, value: int) -> str:
        """The value of a Best."""

    def club_best(self, race: AnyRace) -> list[int]:
        """The best on the record board, if there is one, apart from this race's own."""
        return []

    def recording(self, draw: Draw, race: AnyRace) -> object:
        """The way onto the record board."""
        return None
