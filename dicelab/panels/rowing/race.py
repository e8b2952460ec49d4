"""Rowing on screen."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import cast as as_a

from markupsafe import Markup

from dicelab.chance.rolls import Roll
from dicelab.games.live import RaceStory
from dicelab.games.race import Move, Player, Turn
from dicelab.games.rowing.race import RowingRace
from dicelab.games.rowing.rules import SHORT_RACE, Rowing, metres, squares_moved
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Menu, Switch
from dicelab.panels.layout import heading, note, row, table
from dicelab.panels.panel import Action
from dicelab.panels.racing.casting import Cast
from dicelab.panels.racing.pages import Pages
from dicelab.panels.racing.rolls import small_dice
from dicelab.panels.racing.scene import Best, Placing, Racer, Scene, Shown
from dicelab.panels.racing.story import how_often
from dicelab.panels.racing.venue import SHEET, Venue
from dicelab.panels.rowing.bracket import drawn_bracket
from dicelab.panels.rowing.commentary import cox_call
from dicelab.panels.rowing.scene import heat_on_show, kit_of, names_in, scene_of
from dicelab.pictures.markup import tag
from dicelab.pictures.racing.cast import Character
from dicelab.pictures.racing.figures import Rowed, afloat
from dicelab.questions.distance import distance
from dicelab.questions.question import Question
from dicelab.words.wording import counted, ordinal

COURSES = {Rowing().squares: "Standard", SHORT_RACE: "Short race"}
DRAW = "The draw"


class River(Venue[RowingRace]):
    seats = {"": "A person", "row": "The computer"}
    skill = "Work out metres in a race"
    is_rhythmic = True

    def __init__(self, rules: Rowing) -> None:
        courses = {
            n: f"{COURSES.get(n, 'Our course')}: {metres(n):,} m" for n in (*COURSES, rules.squares)
        }
        self.given, self.squares = rules, Menu("squares", courses, rules.squares)
        self.final_sprint = Switch("Final sprint", rules.final_sprint)
        self.wind_die = Switch("Headwind")
        self.doubles, self.heats = Switch("Double sculls"), Switch("Heats and final")

    @property
    def rules(self) -> Rowing:
        return replace(self.given, squares=self.squares.value, final_sprint=self.final_sprint.on)

    @property
    def usual_size(self) -> int:
        return 12 if self.heats.on else 6 if self.doubles.on else 3

    def options(self, draw: Draw, resize: Action) -> object:
        is_blowing = self.given.headwind
        return [
            draw.menu(self.squares, "Course"),
            row(
                draw.switch(self.final_sprint),
                note("The headwind is blowing.") if is_blowing else draw.switch(self.wind_die),
                draw.switch(self.doubles, resize),
                draw.switch(self.heats, resize),
            ),
        ]

    def start_line(self) -> Scene:
        return Scene("river", "wind" if self.given.headwind or self.wind_die.on else "fair")

    def new_race(self, players: list[Player], seed: int | None) -> RowingRace:
        wind_die, doubles, heats = self.wind_die.on, self.doubles.on, self.heats.on
        return RowingRace(
            players, self.rules, wind_die=wind_die, doubles=doubles, heats=heats, seed=seed
        )

    def field(self, race: RowingRace) -> int:
        return len(race.heat.boats)

    def gone(self, race: RowingRace) -> int:
        return len(race.heat.strokes) % len(race.heat.boats)

    def has_heats(self, race: RowingRace) -> bool:
        return race.with_heats

    def scene(self, race: RowingRace, is_by_round: bool, is_under_way: bool) -> Scene:
        return scene_of(race, is_by_round, is_under_way)

    def entrant(self, character: Character, kit: int) -> Markup:
        return afloat((character,), kit, "ready")

    def figure(self, racer: Racer, cast: Cast) -> Markup:
        crew = tuple(cast[name] for name in racer.players)
        return afloat(crew, racer.kit, as_a(Rowed, racer.moment))

    def prompt(self, race: RowingRace, turn: Turn) -> str:
        if turn.player:
            return f"{turn.player.name} to row. Cox: “{cox_call(race.heat, race.boat)}”"
        return "Roll one die for the wind." if turn.kind == "wind" else "Toss for the win."

    def round_call(self, race: RowingRace, turn: Turn) -> tuple[str, str]:
        leader = max(race.heat.boats, key=lambda boat: boat.squares)
        return f"Cox: “{cox_call(race.heat, leader)}”", "Row a round"

    def interlude(self, race: RowingRace, is_together: bool) -> str:
        return (
            "To the draw" if race.with_heats and not (race.heat.strokes or race.heat.wind) else ""
        )

    def interlude_view(self, draw: Draw, race: RowingRace, cast: Cast) -> object:
        about = {"role": "group", "aria_label": DRAW, "tabindex": 0}
        return tag("div", drawn_bracket(race, cast), css="sheet-page", **about)

    def tossing(self, race: RowingRace) -> list[str]:
        return [boat.name for boat in race.heat.level]

    def sum_for(self, race: RowingRace, move: Move) -> tuple[Question, Shown] | None:
        turn = race.turn
        if not (turn and turn.player and turn.chart and isinstance(move, Roll)):
            return None
        name, gone, moved = turn.player.name, race.boat.squares, turn.chart.row(move.total).effect
        text = (
            f"{name}, you had gone {squares_moved(gone)} and move {moved} more. "
            "How many metres is that in all?"
        )
        return distance(gone + moved, text, race.rules.squares), Shown(move, turn.chart, name)

    def tools(self, draw: Draw, race: RowingRace, pages: Pages) -> object:
        return race.with_heats and pages.button(draw, DRAW)

    def pages(self, race: RowingRace, cast: Cast) -> Mapping[str, Callable[[], object]]:
        return {SHEET: lambda: _sheet(race), DRAW: lambda: drawn_bracket(race, cast)}

    def assumed(self, race: RowingRace) -> str:
        return f"Each crew’s chance of winning{' the final' * race.with_heats}, from here."

    def podium(self, race: RowingRace) -> list[Placing]:
        heat = race.heat
        return [
            Placing(
                heat.place(it), it.name, names_in(it), kit_of(race, it), f"{metres(it.squares):,} m"
            )
            for it in sorted(heat.boats, key=heat.place)
        ]

    def places(self, race: RowingRace) -> dict[str, tuple[int, ...]]:
        """Those who got further in a regatta are ahead."""
        rowed, places = Counter[str](), dict[str, tuple[int, ...]]()
        for heat in race.heats:
            for boat in heat.boats:
                rowed.update(names_in(boat))
                places |= {name: (-rowed[name], heat.place(boat)) for name in names_in(boat)}
        return places

    def rounds(self, race: RowingRace) -> tuple[str, list[str]]:
        rounds = range(1, len(race.heat.boats[0].strokes) + 1)
        return "Round of the final" if race.with_heats else "Round", [*map(str, rounds), ""]

    def rarity(self, race: RowingRace, story: RaceStory) -> list[str]:
        rolls = self.write(len(race.heat.boats[0].strokes))
        return [
            f"One crew finishes in {rolls} or fewer {how_often(story.alone)}.",
            f"A race of {len(race.heat.boats)} is won that fast {how_often(story.field)}.",
        ]

    def best(self, race: RowingRace) -> Best | None:
        boat = race.heat.winner
        if not boat or all(player.computer for player in boat.crew):
            return None
        return Best(race.heat.rules, len(boat.strokes), boat.name)

    def write(self, value: int) -> str:
        return counted(value, "roll")


def _sheet(race: RowingRace) -> object:
    heat = heat_on_show(race, False)
    rows = [
        (
            f"{lane}. {boat.name}",
            len(boat.strokes),
            [small_dice(it.roll) for it in boat.strokes[-1:]],
            [it.working for it in boat.strokes[-1:]],
            *([ordinal(heat.place(boat))] if heat.winner else []),
        )
        for lane, boat in enumerate(heat.boats, 1)
    ]
    headings = ["Lane", "Rolls", "Last roll", "Distance", *(["Place"] if heat.winner else [])]
    return [heading(heat.name), table("Lanes", headings, rows, css="tight")]
