"""Rowing on screen."""

from dataclasses import replace

from dicelab.chance.rolls import Roll
from dicelab.games.race import Move, Player, Turn
from dicelab.games.rowing.race import Heat, RowingRace, heat_picture
from dicelab.games.rowing.rules import SHORT_RACE, WIND, Rowing, metres, squares_moved
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Menu, Switch
from dicelab.panels.layout import heading, note, row, table
from dicelab.panels.panel import Action
from dicelab.panels.racing.venue import Scene, Shown, Venue
from dicelab.panels.rowing.commentary import commentary, cox_call
from dicelab.questions.distance import distance
from dicelab.questions.question import Question
from dicelab.words.wording import listed, ordinal

COURSES = {Rowing().squares: "Standard", SHORT_RACE: "Short race"}


class River(Venue[RowingRace]):
    seats = {"": "A person", "row": "The computer"}
    skill = "Work out metres in a race"

    def __init__(self, rules: Rowing) -> None:
        courses = {
            n: f"{COURSES.get(n, 'Our course')}: {squares_moved(n)}, {metres(n):,} m"
            for n in (*COURSES, rules.squares)
        }
        self.rules, self.squares = rules, Menu("squares", courses, rules.squares)
        self.final_sprint = Switch("Final sprint", rules.final_sprint)
        self.wind_die = Switch("Headwind")
        self.doubles, self.heats = Switch("Double sculls"), Switch("Heats and final")

    @property
    def usual_size(self) -> int:
        return 12 if self.heats.on else 6 if self.doubles.on else 3

    def options(self, draw: Draw, resize: Action) -> object:
        wind = (
            note("The headwind is blowing.") if self.rules.headwind else draw.switch(self.wind_die)
        )
        return [
            draw.menu(self.squares, "Course"),
            row(draw.switch(self.final_sprint), wind),
            row(draw.switch(self.doubles, resize), draw.switch(self.heats, resize)),
        ]

    def new_race(self, players: list[Player], seed: int | None) -> RowingRace:
        rules = replace(self.rules, squares=self.squares.value, final_sprint=self.final_sprint.on)
        wind_die, doubles, heats = self.wind_die.on, self.doubles.on, self.heats.on
        return RowingRace(
            players, rules, wind_die=wind_die, doubles=doubles, heats=heats, seed=seed
        )

    def prompt(self, race: RowingRace, turn: Turn) -> str:
        if turn.player:
            return f"{turn.player.name} to row. Cox: “{cox_call(race.heat, race.boat)}”"
        return (
            "Roll one die for the wind."
            if turn.kind == "wind"
            else "Photo finish! Toss for the win."
        )

    def tossing(self, race: RowingRace) -> list[str]:
        return [boat.name for boat in race.heat.level]

    def sum_for(self, race: RowingRace, move: Move) -> tuple[Question, Shown] | None:
        turn = race.turn
        if not (turn and turn.player and turn.chart and isinstance(move, Roll)):
            return None
        gone, moved = race.boat.squares, turn.chart.row(move.total).effect
        text = (
            f"{turn.player.name}, you had gone {squares_moved(gone)} and move {moved} more. "
            "How many metres is that in all?"
        )
        return distance(gone + moved, text, race.rules.squares), Shown(move, turn.chart)

    def scene(self, race: RowingRace, is_mid_move: bool) -> Scene:
        # A finished heat stays in view until the next one gets under way.
        place = race.heats.index(race.heat)
        is_waiting = place and not (race.heat.strokes or race.heat.wind or is_mid_move)
        heat = race.heats[place - 1] if is_waiting else race.heat
        return Scene(
            heat_picture(heat), _story(race, heat), _sheet(race, heat), _last_roll(race, heat)
        )

    def extras(self, draw: Draw, race: RowingRace) -> object:
        rows = [
            (heat.name, listed(boat.name for boat in heat.boats), heat.winner and heat.winner.name)
            for heat in race.heats
        ]
        headings, now = ("Race", "Crews", "Winner"), race.heats.index(race.heat)
        return race.with_heats and [
            heading("The draw"),
            table("The draw", headings, rows, now, "words"),
        ]


def _last_roll(race: RowingRace, heat: Heat) -> Shown:
    if heat.strokes:
        last = heat.strokes[-1]
        return Shown(last.roll, last.chart, f"{last.player.name}: {last.working}")
    if heat.wind:
        return Shown(heat.wind, WIND, WIND.row(heat.wind.total).name + "!")
    return Shown(None, race.turn.chart if race.turn else None)


def _story(race: RowingRace, heat: Heat) -> str:
    title = f"{heat.name}. " if race.with_heats else ""
    wind = "Headwind! " if heat.rules.headwind else ""
    coming = "" if heat is race.heat else f" Next: {race.heat.name}."
    return f"{title}{wind}{commentary(heat)}{coming}"


def _sheet(race: RowingRace, heat: Heat) -> object:
    rows = [
        (
            f"{lane}. {boat.name}",
            len(boat.strokes),
            boat.squares,
            f"{metres(boat.squares):,}",
            *([ordinal(heat.place(boat))] if heat.winner else []),
        )
        for lane, boat in enumerate(heat.boats, 1)
    ]
    rowing = race.turn and race.turn.player and race.boat
    lit = next((n for n, boat in enumerate(heat.boats) if boat is (heat.winner or rowing)), None)
    return table(
        "Lanes",
        ["Lane", "Rolls", "Squares", "Metres", *(["Place"] if heat.winner else [])],
        rows,
        lit,
        css="tight",
    )
