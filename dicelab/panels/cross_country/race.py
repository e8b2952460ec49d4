"""Cross-country on screen."""

from collections.abc import Callable, Mapping, Sequence
from typing import cast as as_a

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.chance.rolls import Roll
from dicelab.games.cross_country.race import CrossCountryRace
from dicelab.games.cross_country.race_time import clock, plus_seconds
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.live import RaceStory
from dicelab.games.race import Move, Player, Turn
from dicelab.panels.cross_country.finish import Recording, placings, score_sheet
from dicelab.panels.cross_country.hill import HillPlans, climbers
from dicelab.panels.cross_country.scene import scene_of
from dicelab.panels.cross_country.variations import Conditions
from dicelab.panels.draw import Draw
from dicelab.panels.facts import KeptPart
from dicelab.panels.fields import Menu, Switch
from dicelab.panels.layout import row
from dicelab.panels.panel import Action
from dicelab.panels.racing.casting import Cast
from dicelab.panels.racing.pages import Pages
from dicelab.panels.racing.scene import Best, Placing, Racer, Scene, Shown
from dicelab.panels.racing.story import how_often
from dicelab.panels.racing.venue import SHEET, Venue
from dicelab.pictures.markup import tag
from dicelab.pictures.racing.cast import Character
from dicelab.pictures.racing.figures import Footing, on_foot
from dicelab.questions.question import Question
from dicelab.questions.stopwatch import new_time
from dicelab.words.wording import listed, percent
from dicelab.work.record import Work

FORMATS = {
    "": "Everyone for themselves",
    "3": "Two teams of three",
    "5": "Two teams of five, best four count",
    "relay": "Relay, one lap each",
}
TEAM_SIZES = {"3": 3, "5": 5}
CALLS = {
    "Flat": "Run the flat",
    "Hill": "Climb the hill",
    "Mud": "Into the mud",
    "Sprint": "Sprint!",
}


class Trail(Venue[CrossCountryRace]):
    seats = {
        "": "A person",
        "push": "Computer: always push",
        "steady": "Computer: always steady",
        "best": "Computer: best play",
    }
    skill = "Work out times in a race"
    conditions: KeptPart[Conditions]
    plans: KeptPart[HillPlans]
    recorded: KeptPart[Recording]

    def __init__(self, rules: CrossCountry) -> None:
        self.conditions, self.format = Conditions(rules), Menu("format", FORMATS)
        self.coach, self.plans, self.recorded = Switch("Coach"), HillPlans(), Recording()

    @property
    def rules(self) -> CrossCountry:
        return self.conditions.rules

    @property
    def usual_size(self) -> int:
        sizes = TEAM_SIZES | {"relay": self.conditions.laps.value}
        return 2 * sizes[self.format.value] if self.format.value else 3

    def options(self, draw: Draw, resize: Action) -> object:
        return [
            draw.menu(self.format, "Kind of race", resize),
            row(self.conditions.view(draw, resize)),
        ]

    def admit_everyone(self) -> None:
        self.format.value = ""

    def take_groups(self, works: Sequence[Work]) -> tuple[list[str], str]:
        return self.plans.take_groups(works)

    def is_in_groups(self, race: CrossCountryRace) -> bool:
        grouped = {name for group in self.plans.groups for name in group}
        return grouped == {player.name for player in race.entered}

    def start_line(self) -> Scene:
        return Scene("start", "rain" if self.conditions.wet.on else "fair")

    def new_race(self, players: list[Player], seed: int | None) -> CrossCountryRace:
        size, is_relay = TEAM_SIZES.get(self.format.value), self.format.value == "relay"
        return CrossCountryRace(players, self.rules, team_size=size, relay=is_relay, seed=seed)

    def field(self, race: CrossCountryRace) -> int:
        return len(race.runners)

    def gone(self, race: CrossCountryRace) -> int:
        return len(race.boxes) % len(race.runners)

    def scene(self, race: CrossCountryRace, is_by_round: bool, is_under_way: bool) -> Scene:
        return scene_of(race, is_by_round)

    def entrant(self, character: Character, kit: int) -> Markup:
        return on_foot(character, kit, "wave")

    def figure(self, racer: Racer, cast: Cast) -> Markup:
        return on_foot(cast[racer.players[0]], racer.kit, as_a(Footing, racer.moment))

    def prompt(self, race: CrossCountryRace, turn: Turn) -> str:
        assert turn.player
        if turn.kind == "tie-break":
            return f"{turn.player.name}: roll one die to break the tie."
        if turn.choices:
            return f"{turn.player.name}: push or steady?"
        return f"{turn.player.name}: roll for the {race.sections[race.round].name.lower()}."

    def round_call(self, race: CrossCountryRace, turn: Turn) -> tuple[str, str]:
        if turn.kind == "tie-break":
            return "Those who are level roll one die each.", "Break the ties"
        return "Everyone goes at once.", CALLS[race.sections[race.round].name]

    def charts(self, race: CrossCountryRace, turn: Turn) -> Sequence[Chart]:
        return [race.rules.push, race.rules.steady] if turn.choices else super().charts(race, turn)

    def choice(self, race: CrossCountryRace) -> str | None:
        turn = race.turn
        return (
            self.plans.choice(turn.player.name) if turn and turn.choices and turn.player else None
        )

    def interlude(self, race: CrossCountryRace, is_together: bool) -> str:
        is_at_hill = is_together and race.turn and race.turn.choices and not self.gone(race)
        return "On to the hill" if is_at_hill and climbers(race) else ""

    def interlude_view(self, draw: Draw, race: CrossCountryRace, cast: Cast) -> object:
        return self.plans.view(draw, race, cast)

    def is_advising(self, race: CrossCountryRace) -> bool:
        return self.coach.on and len(race.runners) == 2

    def advice(self, race: CrossCountryRace) -> object:
        chances = (f"{plan} {percent(chance, 1)}" for plan, chance in race.hill_chances().items())
        return tag("p", f"Coach: your chances of winning are {listed(chances)}.", css="reply hint")

    def sum_for(self, race: CrossCountryRace, move: Move) -> tuple[Question, Shown] | None:
        assert race.turn and race.turn.player
        chart = race.rules.hill(move) if isinstance(move, str) else race.turn.chart
        if chart is None or (isinstance(move, str) and chart.dice):
            return None
        roll, name = Roll(0) if isinstance(move, str) else move, race.turn.player.name
        before, change = race.stopwatch(), chart.row(roll.total).effect
        text = f"{name}, what is {clock(before)} {plus_seconds(change)}?"
        return new_time(before, change, text), Shown(roll, chart, name)

    def tools(self, draw: Draw, race: CrossCountryRace, pages: Pages) -> object:
        return len(race.runners) == 2 and draw.switch(self.coach)

    def pages(self, race: CrossCountryRace, cast: Cast) -> Mapping[str, Callable[[], object]]:
        return {SHEET: lambda: score_sheet(race)}

    def assumed(self, race: CrossCountryRace) -> str:
        plans = " Computers keep their plan." * any(it.computer for it in race.entered)
        return f"These chances assume that people push on the hills to come.{plans}"

    def podium(self, race: CrossCountryRace) -> list[Placing]:
        return placings(race)

    def places(self, race: CrossCountryRace) -> dict[str, tuple[int, ...]]:
        return {it.name: (runner.place or 0,) for runner in race.runners for it in runner.players}

    def rounds(self, race: CrossCountryRace) -> tuple[str, list[str]]:
        return "Section", [*(section.name for section in race.sections), "Tie"]

    def rarity(self, race: CrossCountryRace, story: RaceStory) -> list[str]:
        first, alone = race.standings()[0], how_often(story.alone)
        return [
            f"With {first.name}’s choices, a runner gets {first.time} or faster {alone}.",
            f"A race like this one is won that fast {how_often(story.field)}.",
        ]

    def best(self, race: CrossCountryRace) -> Best | None:
        people = (it for it in race.standings() if not all(one.computer for one in it.players))
        return next((Best((race.rules, race.relay), it.seconds, it.name) for it in people), None)

    def write(self, value: int) -> str:
        return clock(value)

    def club_best(self, race: CrossCountryRace) -> list[int]:
        return self.recorded.best(race)

    def recording(self, draw: Draw, race: CrossCountryRace) -> object:
        return self.recorded.button(draw, race)
