"""Before a race: who is in it, as which character, and who plays each seat."""

import re
from collections.abc import Sequence
from typing import Any

from dicelab.chance.rolls import parse_seed
from dicelab.games.race import Player, Race
from dicelab.panels.facts import Kept
from dicelab.panels.fields import Box, Menu
from dicelab.panels.racing.casting import Cast, cast_of
from dicelab.panels.racing.venue import Venue
from dicelab.panels.surroundings import Surroundings
from dicelab.pictures.racing.cast import CAST

NAMES = [character.name for character in CAST[:12]]
FEWEST_SEATS, USUAL_CLASS, MOST_SEATS = 2, 30, 40


class Setup:
    picks: Kept[dict[str, str]]  # the character that each player has picked, by name
    set_aside: Kept[str]  # the names that the whole class took the place of

    def __init__(self, venue: Venue[Any], surroundings: Surroundings) -> None:
        self.venue, self.surroundings = venue, surroundings
        self.seed, self.resume, self.typed = Box("seed"), Box("resume"), Box("names")
        self.seats: dict[str, Menu[str]] = {}
        self.picks, self.set_aside, self.news = {}, "", ""
        self.resize()

    @property
    def names(self) -> list[str]:
        typed = self.typed.value.strip()
        parts = re.split(r"\n" if "\n" in typed else r"[,;\t]", typed)
        return [" ".join(name.split()) for name in parts if name.strip()]

    @property
    def players(self) -> list[Player]:
        computers = {name: seat.value for name, seat in self.seats.items() if seat.value}
        return [Player(name, computers.get(name)) for name in self.names]

    @property
    def cast(self) -> Cast:
        return cast_of(list(self.seats), self.picks)

    def seat(self, players: Sequence[Player]) -> None:
        self.seats = {
            name: Menu(f"seat {name}", self.venue.seats, computer)
            for name, computer in players[:MOST_SEATS]
        }

    def names_typed(self) -> None:
        self.seat(self.players)
        self.news = ""

    _after_recall = names_typed

    def write(self, names: Sequence[str]) -> None:
        self.typed.value = "\n".join(names)
        self.names_typed()

    def resize(self) -> None:
        """Fit the list to the options, unless somebody has typed their own."""
        if self.names == NAMES[: len(self.names)]:
            self.write(NAMES[: self.venue.usual_size])

    def add_one(self) -> None:
        names = self.names
        numbers = (f"No. {n}" for n in range(1, MOST_SEATS + 2))
        spare = numbers if len(names) >= len(NAMES) else [*NAMES, *numbers]
        self.write([*names, next(name for name in spare if name not in names)])

    def take_one(self) -> None:
        self.write(self.names[:-1])

    @property
    def whole_class(self) -> list[str]:
        listed = [" ".join(name.split()) for name in self.surroundings.names]
        return listed if listed[1:] else [f"No. {n + 1}" for n in range(USUAL_CLASS)]

    def enter_class(self) -> str:
        """Pressed again, it brings back the names that were there."""
        if self.names == self.whole_class:
            self.write(self.set_aside.splitlines() or NAMES[: self.venue.usual_size])
            return ""
        self._enter(self.whole_class)
        return "" if self.surroundings.names[1:] else "Count round the room, or paste the names."

    def enter_groups(self) -> bool:
        """True if the lesson that sent us here has drawn new groups."""
        names, news = self.venue.take_groups(self.surroundings.works())
        if names:
            self._enter(self.whole_class if {*names} == {*self.whole_class} else names)
            self.news = news
        return bool(names)

    def _enter(self, names: list[str]) -> None:
        self.set_aside = "\n".join(self.names) if self.names != names else self.set_aside
        self.venue.admit_everyone()
        self.write(names)

    def pick(self, name: str, character: str) -> None:
        """Everyone else keeps their character, except that its owner gets this player's."""
        now = {each: it.name for each, it in self.cast.items()}
        swapped = {each: now[name] for each, it in now.items() if it == character}
        self.picks = now | swapped | {name: character}

    def follow(self, race: Race) -> None:
        self.typed.value = "\n".join(player.name for player in race.entered)
        self.seat(race.entered)
        self.news = ""

    def new_race(self) -> Race:
        race = self.venue.new_race(self.players, parse_seed(self.seed.value))
        self.seed.value = ""  # Left out of sight, it would fix the dice of every race to come.
        return race
