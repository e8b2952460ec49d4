"""A race of any game: setting it up, then taking turns."""

from contextlib import suppress
from typing import Any

from dicelab.games import game_of
from dicelab.games.race import Race
from dicelab.games.resume import move_in_words
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept, KeptPart
from dicelab.panels.fields import Switch
from dicelab.panels.games import ON_SCREEN
from dicelab.panels.layout import copyable, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.racing.setup import Setup
from dicelab.panels.racing.turns import TurnTaking
from dicelab.panels.racing.venue import Venue
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip
from dicelab.work.record import Work

MOST_RACES = 50


class RacePanel(Panel):
    """The race on show is the last of the work's races."""

    is_setting_up: Kept[bool]
    pending: Kept[str]  # a move that waits for its sum to be worked out
    venue: KeptPart[Venue[Any]]
    setup: KeptPart[Setup]

    def __init__(self, rules: object, work: Work) -> None:
        self.game, self.work, self.pending = game_of(rules), work, ""
        self.label = f"{self.game.name.capitalize()} race"
        self.venue = ON_SCREEN[self.game.name].venue(rules)
        self.setup, self.is_setting_up = Setup(self.venue), True
        self.real_dice, self.work_it_out = Switch("Real dice"), Switch("Work it out")
        self.turns: TurnTaking | None = None
        for text in work.races[-1:]:
            with suppress(Slip):  # An invented game may have changed from one kind to the other.
                self.show(self.game.race.resume(text))

    def _before_keeping(self) -> None:
        if turns := self.turns:
            self.work.races[-1] = turns.race.resume_text()
            self.pending = move_in_words(turns.pending.move) if turns.pending else ""

    def _after_recall(self) -> None:
        if self.turns and self.pending:
            self.turns.move(0, self.pending)

    def show(self, race: Race) -> None:
        log = self.work.steps
        self.turns = TurnTaking(race, self.venue, self.real_dice, self.work_it_out, log)
        self.setup.follow(race)
        self.is_setting_up = False

    def adopt(self, race: Race) -> None:
        """A race that had not begun is not worth keeping."""
        races = (
            self.work.races[:-1] if self.turns and not self.turns.race.moves else self.work.races
        )
        self.work.races[:] = [*races, race.resume_text()][-MOST_RACES:]
        self.show(race)

    def start(self) -> None:
        self.adopt(self.setup.new_race())

    def again(self) -> None:
        assert self.turns
        self.adopt(self.turns.race.again())

    def resume(self) -> Reply:
        self.adopt(self.game.race.resume(self.setup.resume.value))
        self.setup.resume.value = ""
        return Reply("Your race is back, just where it stopped.", "right")

    def set_up(self, now: bool) -> None:
        self.is_setting_up = now

    def view(self, draw: Draw) -> object:
        if self.turns is None:
            return self.setup.view(draw, self.start, self.resume, None)
        turns, race = self.turns, self.turns.race
        text = copyable("Resume text", race.resume_text())
        kept = tag("details", tag("summary", f"Share this race (seed {race.seed})"), text)
        if self.is_setting_up:
            back = draw.button("Back to the race", self.set_up, False)
            return [self.setup.view(draw, self.start, self.resume, back), kept]
        tools = row(
            turns.tools(draw),
            draw.button("New race", self.set_up, True),
            draw.switch(self.real_dice),
            draw.switch(self.work_it_out),
        )
        picture, story, sheet, last_roll = self.venue.scene(race, bool(turns.pending))
        told = tag("p", story, css="story", role="status")
        playing = split([picture, told], turns.controls(draw, last_roll, self.again), sheet)
        return [tools, playing, self.venue.extras(draw, race), kept]
