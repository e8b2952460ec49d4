"""One rowing race, or heats and a final, played move by move."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Self

from markupsafe import Markup

from dicelab.chance.rolls import Roll, out_of_a_hat
from dicelab.games.race import LARGEST_FIELD, Go, Player, Race, Turn, Turns
from dicelab.games.rowing import watching
from dicelab.games.rowing.draw import HEAT_SIZE, stages_of
from dicelab.games.rowing.rules import (
    SPRINT_ZONE,
    SQUARE_METRES,
    WIND,
    Crossing,
    Rowing,
    leading_lanes,
    metres,
    rules_data,
    rules_from_data,
    squares_moved,
    strokes_of,
)
from dicelab.pictures.lanes import lanes
from dicelab.words.slip import Slip, require_flag
from dicelab.words.wording import counted

if TYPE_CHECKING:
    from pandas import DataFrame

MOST_ROLLS_AT_ONCE = 100_000

Crew = tuple[Player, ...]


class Stroke(Go):
    """One roll of one boat."""

    @property
    def working(self) -> str:
        """The sum, written out: "4 + 2 = 6 squares = 300 m"."""
        moved = f"{self.before} + {self.row.effect} = {squares_moved(self.after)}"
        return f"{moved} = {metres(self.after):,} m"


@dataclass(eq=False)
class Boat:
    """A `crew` of one or two players, with the `strokes` and `squares` that it has rowed."""

    crew: Crew
    squares: int = 0
    strokes: list[Stroke] = field(default_factory=list)

    @property
    def name(self) -> str:
        """The crew's names: "Otter & Heron"."""
        return " & ".join(player.name for player in self.crew)


@dataclass(eq=False)
class Heat:
    """The `boats` that are on the water together, in lane order, and all their `strokes`.

    It has a `name`, the `rules` that its `wind` roll gave it, and in the end a `winner`.
    `level` holds the boats in a photo finish.
    """

    name: str
    boats: list[Boat]
    rules: Rowing
    strokes: list[Stroke] = field(default_factory=list)
    wind: Roll | None = None
    level: list[Boat] = field(default_factory=list)
    winner: Boat | None = None

    def place(self, boat: Boat) -> int:
        """Boats on one square share a place, except that the toss settles the winner."""
        ahead = [o for o in self.boats if o.squares > boat.squares or o is self.winner is not boat]
        return 1 + len(ahead)


def heat_picture(heat: Heat) -> Markup:
    boats = [(boat.name, boat.squares) for boat in heat.boats]
    zone = SPRINT_ZONE if heat.rules.final_sprint else 0
    return lanes(boats, heat.rules.squares, SQUARE_METRES, sprint_zone=zone)


class RowingRace(Race):
    """A race under `rules`. `wind_die` rolls for a headwind, and `doubles` seats two in each boat.

    With `draw`, the lanes come out of a hat. A race `with_heats` has several `heats`, and any other
    has one. `heat` is the one on the water, and `boat` rows next.
    """

    game = "rowing"

    def __init__(
        self,
        players: Iterable[Player | str],
        rules: Rowing | None = None,
        *,
        wind_die: bool = False,
        doubles: bool = False,
        heats: bool = False,
        seed: int | None = None,
        draw: bool = True,
    ) -> None:
        super().__init__(players, seed)
        self.rules = Rowing() if rules is None else rules
        if not isinstance(self.rules, Rowing):
            raise Slip("A rowing race needs rules made with Rowing().")
        self.wind_die, self.draw = require_flag(wind_die, "wind_die"), require_flag(draw, "draw")
        self.doubles = require_flag(doubles, "doubles")
        self.with_heats = require_flag(heats, "heats")
        self._windy = replace(self.rules, headwind=True) if self.wind_die else self.rules
        self._check_field()
        crews = len(self.entered) // (2 if self.doubles else 1)
        self._stages = stages_of(crews, self.with_heats, self._drawn)
        self._replay([])

    def _check_field(self) -> None:
        count, seats = len(self.entered), 2 if self.doubles else 1
        have = f"You have {counted(count, 'name')}."
        what, fewest = ("Heats need", HEAT_SIZE + 1) if self.with_heats else ("A race needs", 2)
        if count % seats and count < LARGEST_FIELD:
            raise Slip(f"Double sculls need two in each boat. {have} Add a computer player.")
        if not fewest * seats <= count <= LARGEST_FIELD:
            raise Slip(f"{what} {fewest * seats} to {LARGEST_FIELD} players. {have}")

    def _drawn(self, names: list[Any], stage: int) -> list[Any]:
        return out_of_a_hat(names, f"{self.seed} {stage}") if self.draw else names

    def _turns(self) -> Turns:
        self.heats: list[Heat] = []
        players, seats = self._drawn(self.entered, 0), 2 if self.doubles else 1
        crews = [tuple(players[n : n + seats]) for n in range(0, len(players), seats)]
        for stage in self._stages:
            heats = [self._add(name, [crews[n] for n in entries]) for name, entries in stage]
            for heat in heats:
                yield from self._race(heat)
            crews = [heat.winner.crew for heat in heats if heat.winner]

    def _add(self, name: str, crews: list[Crew]) -> Heat:
        self.heats.append(Heat(name, [Boat(crew) for crew in crews], self.rules))
        return self.heats[-1]

    def _race(self, heat: Heat) -> Turns:
        self.heat = heat
        if self.wind_die:
            wind = heat.wind = yield Turn("wind", None, WIND.dice, WIND)
            heat.rules = self.rules.in_wind(wind.total)
        while not any(heat.rules.has_crossed(boat.squares) for boat in heat.boats):
            for self.boat in heat.boats:
                player = self.boat.crew[len(self.boat.strokes) % len(self.boat.crew)]
                chart = heat.rules.chart(heat.rules.squares - self.boat.squares)
                roll = yield Turn("stroke", player, chart.dice, chart)
                stroke = Stroke(player, chart, roll, self.boat.squares)
                self.boat.strokes.append(stroke)
                heat.strokes.append(stroke)
                self.boat.squares = stroke.after
            self.round += 1
        crossings = [Crossing(len(boat.strokes), boat.squares) for boat in heat.boats]
        leaders = [heat.boats[lane] for lane in leading_lanes(crossings)]
        if len(leaders) > 1:
            heat.level = leaders
            toss = yield Turn("toss", None, dice=1, sides=len(leaders))
            leaders = [leaders[toss.total - 1]]
            self.round += 1
        heat.winner = leaders[0]

    def play_to_end(self) -> Self:
        """Play every move that is left."""
        crews = len(self.entered) // (2 if self.doubles else 1)
        stroke = strokes_of(self._windy).mean()
        if crews * self.rules.squares / stroke - len(self.moves) > MOST_ROLLS_AT_ONCE:
            raise Slip(
                f"That race could take over {MOST_ROLLS_AT_ONCE:,} rolls. "
                "Use a shorter course, longer strokes or fewer crews."
            )
        return super().play_to_end()

    @property
    def winner(self) -> str | None:
        """The crew that won the race or the final, once there is one."""
        return self.heat.winner.name if self.finished and self.heat.winner else None

    def win_chances(self) -> dict[str, float]:
        """Each crew's chance, from here, of winning the race or the final.

        A race has no last roll, so these are floats, right to about twelve places.
        """
        return watching.win_chances(self)

    def score_sheet(self) -> "DataFrame":
        """A line for each boat in each heat: lane, rolls, crabs, distance and place."""
        import pandas

        rows = [
            {
                "crew": boat.name,
                "heat": heat.name,
                "lane": lane,
                "rolls": len(boat.strokes),
                "crabs": sum(self.rules.is_crab(stroke.roll.total) for stroke in boat.strokes),
                "squares": boat.squares,
                "metres": metres(boat.squares),
                "place": heat.place(boat) if heat.winner else None,
            }
            for heat in self.heats
            for lane, boat in enumerate(heat.boats, 1)
        ]
        return pandas.DataFrame(rows).set_index("crew")

    def _picture(self) -> str:
        return heat_picture(self.heat)

    def _options(self) -> dict[str, Any]:
        return {
            "rules": rules_data(self.rules),
            "race": [self.wind_die, self.doubles, self.with_heats, self.draw],
        }

    @classmethod
    def _from_options(cls, players: list[Player], seed: int, options: dict[str, Any]) -> Self:
        # A stored flag can be any value.
        wind_die, doubles, heats, draw = map(bool, options["race"])
        rules = rules_from_data(options["rules"])
        return cls(
            players, rules, wind_die=wind_die, doubles=doubles, heats=heats, seed=seed, draw=draw
        )
