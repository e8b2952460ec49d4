"""Before a race: names, computer seats, the seed, and a resume text."""

import re
from collections.abc import Sequence
from typing import Any

from dicelab.chance.rolls import parse_seed
from dicelab.games.race import Player, Race
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Box, Menu
from dicelab.panels.layout import heading, row, split
from dicelab.panels.panel import Action
from dicelab.panels.racing.venue import Venue
from dicelab.pictures.markup import tag

NAMES = "Otter Heron Badger Wren Stoat Hare Vole Swift Newt Fox Owl Mole".split()
MOST_SEATS = 40


class Setup:
    def __init__(self, venue: Venue[Any]) -> None:
        self.venue, self.seed, self.resume = venue, Box("seed"), Box("resume")
        self.typed = Box("names")
        self.seats: dict[str, Menu[str]] = {}
        self.resize()

    @property
    def names(self) -> list[str]:
        typed = self.typed.value.strip()
        parts = re.split(r"\n" if "\n" in typed else r"[,;\t]", typed) if typed else []
        return [" ".join(name.split()) for name in parts]

    @property
    def players(self) -> list[Player]:
        computers = {name: seat.value for name, seat in self.seats.items() if seat.value}
        return [Player(name, computers.get(name)) for name in self.names]

    def seat(self, players: Sequence[Player]) -> None:
        self.seats = {
            name: Menu(f"seat {name}", self.venue.seats, computer)
            for name, computer in players[:MOST_SEATS]
        }

    def names_typed(self) -> None:
        self.seat(self.players)

    _after_recall = names_typed

    def resize(self) -> None:
        """Fit the list to the options, unless somebody has typed their own."""
        if self.names == NAMES[: len(self.names)]:
            self.typed.value = "\n".join(NAMES[: self.venue.usual_size])
        self.names_typed()

    def follow(self, race: Race) -> None:
        self.typed.value = "\n".join(player.name for player in race.entered)
        self.seat(race.entered)

    def new_race(self) -> Race:
        seed = parse_seed(self.seed.value)
        return self.venue.new_race(self.players, seed)

    def view(self, draw: Draw, start: Action, resume: Action, other_way: object) -> object:
        players = [
            heading("Who is racing?"),
            draw.box(self.typed, "Names, one on each line", rows=6, live=self.names_typed),
        ]
        options = [
            heading("Which race?"),
            self.venue.options(draw, self.resize),
            draw.box(self.seed, "Seed, to repeat a race (optional)", enter=start),
        ]
        seats = (draw.menu(seat, name[:24] or "(blank)") for name, seat in self.seats.items())
        label = "Have a resume text? Paste it here"
        return [
            split(players, options),
            row(draw.button("Draw names and start", start, main=True, once=True), other_way),
            draw.reply("Any seat can be a person or the computer."),
            tag("div", seats, css="seats"),
            row(
                draw.box(self.resume, label, enter=resume, longest=100_000, css="grow"),
                draw.button("Resume", resume),
            ),
        ]
