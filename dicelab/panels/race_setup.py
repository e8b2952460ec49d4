"""Before a race: names, computer seats, the seed, and carrying on from a resume text."""

import re
from collections.abc import Mapping
from typing import Generic, TypeVar

from dicelab.chance.rolls import LARGEST_SEED
from dicelab.games.race import Player, Race
from dicelab.panels.asking import Asking
from dicelab.panels.layout import heading, row, split
from dicelab.pictures.markup import tag
from dicelab.words.reading import parse_whole

NAMES = (
    "Otter",
    "Heron",
    "Badger",
    "Wren",
    "Stoat",
    "Hare",
    "Vole",
    "Swift",
    "Newt",
    "Fox",
    "Owl",
    "Mole",
)
MOST_SEATS = 40
AnyRace = TypeVar("AnyRace", bound=Race)


class Setup(Asking, Generic[AnyRace]):
    kind: type[AnyRace]
    seats: Mapping[str, str]

    def __init__(self, invented: bool) -> None:
        super().__init__()
        self.race: AnyRace | None = None
        self.setting_up = True
        self.keep_as = ("own " if invented else "") + self.kind.game
        self.fields.update(names="\n".join(NAMES[:3]), kept="")

    def options(self) -> object:
        raise NotImplementedError

    def new_race(self, players: list[Player], seed: int | None) -> AnyRace:
        raise NotImplementedError

    def adopt(self, race: AnyRace) -> None:
        self.race, self.setting_up = race, False
        self.fields["names"] = "\n".join(player.name for player in race.entered)
        self.fields.update({f"seat {name}": computer or "" for name, computer in race.entered})

    def names(self) -> list[str]:
        typed = self.fields["names"].strip()
        return (
            [
                " ".join(name.split())
                for name in re.split(r"\n" if "\n" in typed else r"[,;\t]", typed)
            ]
            if typed
            else []
        )

    def default_names(self, count: int) -> None:
        """Resize the list, unless somebody has typed their own."""
        if self.names() == list(NAMES[: len(self.names())]):
            self.fields["names"] = "\n".join(NAMES[:count])

    def start(self) -> None:
        players = [Player(name, self.fields.get(f"seat {name}") or None) for name in self.names()]
        typed = self.fields["seed"].strip()
        self.adopt(
            self.new_race(
                players, parse_whole(typed, "The seed", 0, LARGEST_SEED) if typed else None
            )
        )

    def restore(self, text: str) -> None:
        self.adopt(self.kind.resume(text))
        self.say("Your race is back, just where it stopped.", "right")

    def resume(self, field: str) -> None:
        self.restore(self.fields[field])

    def resume_pasted(self) -> None:
        self.resume("resume")

    def setup(self) -> object:
        names = self.names()[:MOST_SEATS]
        for field in [field for field in self.fields if field.startswith("seat ")]:
            if field.removeprefix("seat ") not in names:
                del self.fields[field]
        seats = (
            self.menu(name[:24] or "(blank)", f"seat {name}", self.seats)
            for name in dict.fromkeys(names)
        )
        buttons = row(
            self.button("Draw names and start", self.start, css="main", data_once=""),
            self.race and self.button("Back to the race", self.flip, "setting_up"),
            not self.race
            and self.button(
                "Carry on with my race",
                self.resume,
                "kept",
                css="main",
                data_kept=self.keep_as,
                hidden="",
            ),
        )
        players = [
            heading("Who is racing?"),
            self.box("Names, one on each line", "names", rows=6, live=self.nothing),
        ]
        options = [
            heading("Which race?"),
            self.options(),
            self.box("Seed, to repeat a race (optional)", "seed", self.start),
        ]
        resume = row(
            self.box(
                "Have a resume text? Paste it here",
                "resume",
                self.resume_pasted,
                longest=100_000,
                css="grow",
            ),
            self.button("Resume", self.resume_pasted),
        )
        return [
            split(players, options),
            buttons,
            self.reply("Any seat can be a person or the computer."),
            tag("div", seats, css="seats"),
            resume,
        ]
