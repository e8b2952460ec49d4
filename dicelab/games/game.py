"""What a game is. Class results, odds, packs and panels ask this, and never which game it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.games.charts import chart_data
from dicelab.games.live import LiveOdds, RaceStory
from dicelab.games.race import Race
from dicelab.printing.pages import Page, Paper
from dicelab.printing.typeset import picture
from dicelab.words.wording import Number

AnyRules = TypeVar("AnyRules")
Points = Sequence[tuple[str, str]]  # a heading, and what to say under it
Groups = Mapping[str, Sequence[int]]  # a class's results, under each plan
Expected = Mapping[str, Mapping[int, Fraction]]


@dataclass(frozen=True)
class Game(ABC, Generic[AnyRules]):
    """One game under one set of rules. A result is a whole number, got under a plan or none."""

    rules: AnyRules

    name: ClassVar[str]
    race: ClassVar[type[Race]]
    variations: ClassVar[Mapping[str, Any]]  # rules by name, the standard ones first
    variations_in_words: ClassVar[Points]
    boards: ClassVar[Sequence[Paper]]  # what it is played on
    to_data: ClassVar[Callable[[Any], list[Any]]]  # rules as they are stored
    from_data: ClassVar[Callable[[Sequence[Any]], Any]]

    plans: ClassVar[tuple[str, ...]] = ()
    everyone: ClassVar[str]  # names the group of results that have no plan
    heading: ClassVar[str]  # of a column of results as people write them
    measure: ClassVar[str]  # what a result counts
    unit: ClassVar[str] = ""  # follows the gap between two results
    across: ClassVar[str]  # labels an axis of results
    has_limit: ClassVar[bool]  # whether likely() gives every result that there is

    @classmethod
    def standard(cls) -> Any:
        return next(iter(cls.variations.values()))

    @property
    @abstractmethod
    def title(self) -> str:
        """These rules in a few words."""

    @property
    @abstractmethod
    def charts(self) -> list[Chart]:
        """The charts that are in force."""

    @property
    @abstractmethod
    def how_to_play(self) -> Points: ...

    @abstractmethod
    def picture(self) -> Markup:
        """The course, with a race under way."""

    @abstractmethod
    def write(self, result: Number) -> str: ...

    def plan_in(self, text: str) -> str | None:
        """The one plan that some text names."""
        return None

    @abstractmethod
    def read(self, text: str, plan: str) -> tuple[int, str | None]:
        """The result and plan that were written. One that the rules cannot give is a Slip."""

    @abstractmethod
    def likely(self, plan: str | None = None) -> Sequence[int]:
        """The results worth a key or a line of a tally, lowest first."""

    @abstractmethod
    def chances(self, plan: str | None, highest: int) -> Mapping[int, Fraction]:
        """The exact chance of each result, at least as far as `highest`."""

    @abstractmethod
    def made_up_class(self, pupils: int, random: Random) -> list[tuple[int, str | None]]:
        """The results and plans of a simulated class."""

    @abstractmethod
    def results_of(self, race: Any) -> list[tuple[AnyRules, int, str | None]]:
        """The rules, result and plan of each person, or crew with one, whose race is over."""

    @abstractmethod
    def live_odds(self, race: Any) -> LiveOdds:
        """The chances from where a race stands, quick enough to follow every move."""

    @abstractmethod
    def story_of(self, race: Any) -> RaceStory:
        """How the chances moved in a finished race, or in the final of a regatta."""

    @abstractmethod
    def tally(self, groups: Groups, axis: range, expected: Expected) -> Markup:
        """A class's results as a picture."""

    @property
    def papers(self) -> list[Paper]:
        """What any lesson about it needs on paper."""
        return [Paper(f"{self.name}-rules", lambda: [self.card()]), *self.boards]

    def card(self, is_own: bool = False) -> Page:
        """The rules card. An invented game has no variations."""
        return {
            "kind": "card",
            "title": f"{self.name.capitalize()}: {'our own rules' if is_own else 'how to play'}",
            "picture": picture(self.picture()),
            "rules": self.how_to_play,
            "charts": list(map(chart_data, self.charts)),
            "variations": [] if is_own else self.variations_in_words,
        }
