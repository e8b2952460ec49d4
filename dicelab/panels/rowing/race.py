"""Rowing on screen."""

from dataclasses import replace

from dicelab.chance.rolls import Roll
from dicelab.games.race import Move, Player, Turn
from dicelab.games.rowing.race import Heat, RowingRace
from dicelab.games.rowing.rules import (
    MOST_SQUARES,
    SHORT_RACE,
    SPRINT_ZONE,
    SQUARE_METRES,
    WIND,
    Rowing,
    metres,
    squares_moved,
)
from dicelab.panels.layout import heading, note, row, table
from dicelab.panels.race import Game, Shown
from dicelab.panels.rowing.commentary import commentary, cox_call
from dicelab.pictures.lanes import lanes
from dicelab.questions.distance import distance
from dicelab.questions.question import Question
from dicelab.words.reading import parse_whole
from dicelab.words.wording import listed, ordinal

COURSES = {
    str(squares): f"{name}: {squares} squares, {metres(squares):,} m"
    for name, squares in (("Standard", Rowing().squares), ("Short race", SHORT_RACE))
}


class RowingGame(Game[RowingRace]):
    label = "Rowing race"
    kind = RowingRace
    seats = {"": "A person", "row": "The computer"}

    def __init__(self, invented: Rowing | None = None) -> None:
        super().__init__(invented is not None)
        self.rules = invented or Rowing()
        self.final_sprint = self.wind_die = self.doubles = self.heats = False

    def options(self) -> object:
        return [
            self.menu("Course", "squares", COURSES),
            row(self.switch("Final sprint", "final_sprint"), self.switch("Headwind", "wind_die")),
            row(self.switch("Double sculls", "doubles"), self.switch("Heats and final", "heats")),
        ]

    def flip(self, name: str) -> None:
        super().flip(name)
        if name in ("doubles", "heats"):
            self.default_names(12 if self.heats else 6 if self.doubles else 3)

    def new_race(self, players: list[Player], seed: int | None) -> RowingRace:
        squares = parse_whole(self.fields["squares"], "The course", 1, MOST_SQUARES)
        rules = replace(self.rules, squares=squares, final_sprint=self.final_sprint)
        return RowingRace(
            players,
            rules,
            wind_die=self.wind_die,
            doubles=self.doubles,
            heats=self.heats,
            seed=seed,
        )

    def prompt(self, race: RowingRace, turn: Turn) -> str:
        if turn.player:
            return f"{turn.player.name} to row. Cox: “{cox_call(race.heat, race.boat)}”"
        return (
            "Roll one die for the wind."
            if turn.kind == "wind"
            else "Photo finish! Toss for the win."
        )

    def real_roll(self, race: RowingRace, turn: Turn) -> object:
        if turn.kind != "toss":
            return super().real_roll(race, turn)
        boats = enumerate(race.heat.level, 1)
        return [
            note("Who won your toss?"),
            row(
                self.button(boat.name, self.move, len(race.moves), n, css="main", data_once="")
                for n, boat in boats
            ),
        ]

    def on_show(self, race: RowingRace) -> Heat:
        """A finished heat stays in view until the next one gets under way."""
        place = race.heats.index(race.heat)
        waiting = place and not race.heat.strokes and not race.heat.wind and not self.pending
        return race.heats[place - 1] if waiting else race.heat

    def last_roll(self, race: RowingRace) -> Shown:
        heat = self.on_show(race)
        if heat.strokes:
            last = heat.strokes[-1]
            return Shown(last.roll, last.chart, f"{last.player.name}: {last.working}")
        if heat.wind:
            return Shown(heat.wind, WIND, WIND.row(heat.wind.total).name + "!")
        return Shown(None, race.turn.chart if race.turn else None)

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

    def picture(self, race: RowingRace) -> object:
        heat = self.on_show(race)
        boats = [(boat.name, boat.squares) for boat in heat.boats]
        zone = SPRINT_ZONE if heat.rules.final_sprint else 0
        return lanes(boats, heat.rules.squares, SQUARE_METRES, sprint_zone=zone)

    def story(self, race: RowingRace) -> str:
        heat = self.on_show(race)
        title = f"{heat.name}. " if race.with_heats else ""
        wind = "Headwind! " if heat.rules.headwind else ""
        coming = "" if heat is race.heat else f" Next: {race.heat.name}."
        return f"{title}{wind}{commentary(heat)}{coming}"

    def sheet(self, race: RowingRace) -> object:
        heat = self.on_show(race)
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
        lit = next(
            (n for n, boat in enumerate(heat.boats) if boat is (heat.winner or rowing)), None
        )
        return table(
            "Lanes",
            ["Lane", "Rolls", "Squares", "Metres", *(["Place"] if heat.winner else [])],
            rows,
            lit,
            css="tight",
        )

    def extras(self, race: RowingRace) -> object:
        if not race.with_heats:
            return None
        rows = [
            (
                heat.name,
                listed(boat.name for boat in heat.boats),
                heat.winner.name if heat.winner else "",
            )
            for heat in race.heats
        ]
        return [
            heading("The draw"),
            table(
                "The draw",
                ("Race", "Crews", "Winner"),
                rows,
                race.heats.index(race.heat),
                css="words",
            ),
        ]
