"""A race of any game: setting it up, then taking turns."""

from dicelab.games import game_of
from dicelab.games.race import Race
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Switch
from dicelab.panels.games import ON_SCREEN
from dicelab.panels.layout import keepsake, row, split
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.race_setup import Setup
from dicelab.panels.turns import TurnTaking
from dicelab.pictures.markup import tag


class RacePanel(Panel):
    """The tab keeps its resume text under `kept_as`, which by default is the game's name."""

    def __init__(self, rules: object, kept_as: str = "") -> None:
        self.game = game_of(rules)
        self.label, self.kept_as = f"{self.game.name.capitalize()} race", kept_as or self.game.name
        self.venue = ON_SCREEN[self.game.name].venue(rules)
        self.setup, self.is_setting_up = Setup(self.venue), True
        self.real_dice, self.work_it_out = Switch("Real dice"), Switch("Work it out")
        self.turns: TurnTaking | None = None

    def adopt(self, race: Race) -> None:
        self.turns = TurnTaking(race, self.venue, self.real_dice, self.work_it_out)
        self.setup.follow(race)
        self.is_setting_up = False

    def start(self) -> None:
        self.adopt(self.setup.new_race())

    def again(self) -> None:
        assert self.turns
        self.adopt(self.turns.race.again())

    def restore(self, text: str) -> Reply:
        self.adopt(self.game.race.resume(text))
        return Reply("Your race is back, just where it stopped.", "right")

    def resume(self) -> Reply:
        return self.restore(self.setup.resume.value)

    def set_up(self, now: bool) -> None:
        self.is_setting_up = now

    def view(self, draw: Draw) -> object:
        if self.turns is None:
            carry_on = draw.bring_back("Carry on with my race", self.kept_as, self.restore)
            return self.setup.view(draw, self.start, self.resume, carry_on)
        turns, race = self.turns, self.turns.race
        kept = keepsake(f"Resume text (seed {race.seed})", self.kept_as, race.resume_text())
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
