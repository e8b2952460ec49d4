"""One cross-country race, played move by move."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from markupsafe import Markup

from dicelab.chance.rolls import Roll, out_of_a_hat
from dicelab.games.cross_country import watching
from dicelab.games.cross_country.duel import best_choice, hill_chances, style_of
from dicelab.games.cross_country.race_time import RaceTime, clock, plus_seconds
from dicelab.games.cross_country.rules import (
    CHOICES,
    LAP_SECONDS,
    CrossCountry,
    Finish,
    Section,
    finish,
    rules_data,
    rules_from_data,
)
from dicelab.games.cross_country.teams import COUNTING, team_score
from dicelab.games.race import LARGEST_FIELD, Go, Player, Race, Turn, Turns
from dicelab.pictures.trail import trail
from dicelab.words.plain import is_number, plain
from dicelab.words.slip import Slip, quote, require_flag
from dicelab.words.wording import counted, listed

if TYPE_CHECKING:
    from pandas import DataFrame

TEAM_NAMES = ("Oak", "Ash", "Elm", "Yew", "Fir", "Bay")


@dataclass(frozen=True)
class ScoreBox(Go):
    """The box of the score sheet that a runner has filled for one `section`."""

    section: Section

    @property
    def working(self) -> str:
        """The sum, written out: "30:00 + 40 s = 30:40"."""
        return f"{clock(self.before)} {plus_seconds(self.row.effect)} = {clock(self.after)}"


@dataclass(eq=False)
class Runner:
    """One line of the score sheet: a runner, or a relay team with `players` for its legs.

    It has a `name`, perhaps a `team`, its `boxes` and `seconds` so far, any `tie_dice` that it has
    rolled, and a `place` once the race is over.
    """

    name: str
    players: list[Player]
    seconds: int
    team: str = ""
    boxes: list[ScoreBox] = field(default_factory=list)
    tie_dice: list[int] = field(default_factory=list)
    place: int | None = None

    @property
    def time(self) -> RaceTime:
        """The time so far."""
        return RaceTime(self.seconds)

    def on(self, lap: int) -> Player:
        """The player who runs this lap."""
        return self.players[min(lap, len(self.players)) - 1]


class Team(NamedTuple):
    """A team's `name`, its runners' `places`, and the `score` of those that count."""

    name: str
    places: list[int]
    score: int


class CrossCountryRace(Race):
    """A race under `rules`. A `team_size` of 3 or 5 makes two teams; in a `relay` each runs a lap.

    With `draw`, the order of the `runners` comes out of a hat. They take each of the `sections` in
    turn, and `runner` is next. `boxes` are those filled so far, and `tie_breaks` tell of any ties.
    """

    game = "cross-country"

    def __init__(
        self,
        players: Iterable[Player | str],
        rules: CrossCountry | None = None,
        *,
        team_size: int | None = None,
        relay: bool = False,
        seed: int | None = None,
        draw: bool = True,
    ) -> None:
        super().__init__(players, seed)
        self.rules = CrossCountry() if rules is None else rules
        if not isinstance(self.rules, CrossCountry):
            raise Slip("A cross-country race needs rules made with CrossCountry().")
        self.team_size = None if team_size is None else _team_size(team_size)
        self.relay, self.draw = require_flag(relay, "relay"), require_flag(draw, "draw")
        self.sections = self.rules.sections()
        self._check_field()
        self._replay([])

    def _check_field(self) -> None:
        count, laps = len(self.entered), self.rules.laps
        have = f"You have {counted(count, 'name')}."
        if self.relay and self.team_size:
            raise Slip("A relay team has one runner for each lap. Set the laps, not a team size.")
        if self.relay and (count % laps or not 2 <= count // laps <= len(TEAM_NAMES)):
            sizes = listed(range(2 * laps, len(TEAM_NAMES) * laps + 1, laps), "or")
            raise Slip(f"A relay of {counted(laps, 'lap')} needs {sizes} runners. {have}")
        if self.team_size and count != 2 * self.team_size:
            raise Slip(f"Two teams of {self.team_size} need {2 * self.team_size} runners. {have}")
        if not self.relay and not self.team_size and not 2 <= count <= LARGEST_FIELD:
            raise Slip(f"A race needs 2 to {LARGEST_FIELD} runners. {have}")
        for name, computer in self.entered:
            if computer not in (None, "best", *CHOICES):
                raise Slip(f'The computer plays "push", "steady" or "best", not {quote(computer)}.')
            if computer == "best" and count != 2 * (laps if self.relay else 1):
                raise Slip(f"Best play is for two runners only. Let {name} push or climb steadily.")

    def _line_up(self) -> list[Runner]:
        players = out_of_a_hat(self.entered, self.seed) if self.draw else self.entered
        start = int(self.rules.start.seconds)
        if self.relay:
            teams = len(players) // self.rules.laps
            return [Runner(f"Team {TEAM_NAMES[n]}", players[n::teams], start) for n in range(teams)]
        return [
            Runner(player.name, [player], start, TEAM_NAMES[n % 2] if self.team_size else "")
            for n, player in enumerate(players)
        ]

    def _turns(self) -> Turns:
        self.runners = self._line_up()
        self.boxes: list[ScoreBox] = []
        self.tie_breaks: list[str] = []
        for self.round, section in enumerate(self.sections):
            for self.runner in self.runners:
                player, chart = self.runner.on(section.lap), section.chart
                if chart is None:
                    chart = self.rules.hill((yield Turn("hill", player, choices=CHOICES)))
                roll = (yield Turn("section", player, chart.dice, chart)) if chart.dice else Roll(0)
                box = ScoreBox(player, chart, roll, self.stopwatch(), section)
                self.runner.boxes.append(box)
                self.boxes.append(box)
                self.runner.seconds += box.row.effect
        self.round = len(self.sections)
        yield from self._break_ties()
        for place, runner in enumerate(sorted(self.runners, key=_finish), 1):
            runner.place = place

    def stopwatch(self) -> int:
        """The time of whoever runs next. Each leg of a relay has its own."""
        if not self.relay:
            return self.runner.seconds
        boxes = self.runner.boxes
        under_way = boxes and boxes[-1].section.lap == self.sections[self.round].lap
        return boxes[-1].after if under_way else LAP_SECONDS

    def _break_ties(self) -> Turns:
        for level in self._level(lambda runner: runner.seconds):
            sprints = listed(f"{each.name} {each.boxes[-1].roll.total}" for each in level)
            differ = len({each.boxes[-1].roll.total for each in level}) > 1
            rule = "The higher sprint is ahead" if differ else "The sprints are equal too"
            self.tie_breaks.append(f"Level on {level[0].time}. {rule}: {sprints}.")
        while groups := self._level(_finish):
            opening = f"Still level: {listed(each.name for each in groups[0])}. One die each"
            self.tie_breaks.append(f"{opening}.")
            rolls: list[str] = []
            for self.runner in groups[0]:
                roll = yield Turn("tie-break", self.runner.players[-1], dice=1)
                self.runner.tie_dice.append(roll.total)
                rolls.append(f"{self.runner.name} {roll.total}")
                self.tie_breaks[-1] = f"{opening}: {listed(rolls)}."

    def _level(self, key: Any) -> list[list[Runner]]:
        groups = [list(group) for _, group in groupby(sorted(self.runners, key=_finish), key)]
        return [group for group in groups if len(group) > 1]

    def _choose(self, turn: Turn) -> str:
        assert turn.player
        if turn.player.computer == "best":
            return best_choice(self.hill_chances())
        if turn.player.computer:
            return turn.player.computer
        # People stay with their last choice, so that playing to the end keeps their plan.
        climbs = [box.chart for box in self.runner.boxes if box.section.name == "Hill"]
        return "steady" if climbs and climbs[-1] is self.rules.steady else "push"

    def hill_chances(self) -> dict[str, Fraction]:
        """In a race of two, the chance of winning after each choice on this hill."""
        if len(self.runners) != 2 or not (self.turn and self.turn.choices):
            raise Slip("The coach helps in a race of two, when it is time to choose on the hill.")
        first = self.runner is self.runners[0]
        other, lap = self.runners[first], self.sections[self.round].lap
        lead = other.seconds - self.runner.seconds
        return hill_chances(self.rules, lap, lead, first=first, rival=style_of(other.players))

    def win_chances(self) -> dict[str, Fraction]:
        """Each runner's, or relay team's, exact chance of first place from here.

        Computers keep their plan, and people are taken to push on the hills to come.
        """
        return watching.win_chances(self)

    def standings(self) -> list[Runner]:
        """The runners in finishing order, or by time so far."""
        return sorted(self.runners, key=lambda runner: (runner.place or 0, runner.seconds))

    def teams(self) -> list[Team]:
        """The teams of a finished team race, winners first."""
        if not (self.team_size and self.finished):
            return []
        teams = []
        for name in TEAM_NAMES[:2]:
            places = sorted(r.place for r in self.runners if r.team == name and r.place)
            teams.append(Team(f"Team {name}", places, team_score(places, COUNTING[self.team_size])))
        return sorted(teams, key=lambda team: (team.score, team.places[-1]))

    @property
    def winner(self) -> str | None:
        """The winning runner or team, once there is one."""
        if not self.finished:
            return None
        return self.teams()[0].name if self.team_size else self.standings()[0].name

    def score_sheet(self) -> "DataFrame":
        """A line for each runner: the time after each section, final seconds and place."""
        import pandas

        rows = [
            {"runner": runner.name}
            | ({"team": runner.team} if self.team_size else {})
            | {section.label: "" for section in self.sections}
            | {box.section.label: clock(box.after) for box in runner.boxes}
            | {"seconds": runner.seconds, "place": runner.place}
            for runner in self.runners
        ]
        return pandas.DataFrame(rows).set_index("runner")

    def _picture(self) -> str:
        return course_picture(self)

    def _options(self) -> dict[str, Any]:
        return {"rules": rules_data(self.rules), "race": [self.team_size, self.relay, self.draw]}

    @classmethod
    def _from_options(cls, players: list[Player], seed: int, options: dict[str, Any]) -> Self:
        team_size, relay, draw = options["race"]
        relay, draw = bool(relay), bool(draw)  # a stored flag can be any value
        rules = rules_from_data(options["rules"])
        return cls(players, rules, team_size=team_size, relay=relay, seed=seed, draw=draw)


def course_picture(race: CrossCountryRace) -> Markup:
    lap = race.sections[min(race.round, len(race.sections) - 1)].lap
    runners = [
        (each.name, each.boxes[-1].section.name if each.boxes else "Start") for each in race.runners
    ]
    caption = "Finished" if race.finished else f"Lap {lap} of {race.rules.laps}"
    places = [each.place for each in race.runners if each.place]
    return trail(runners, caption + (", wet day" if race.rules.wet else ""), places)


def _team_size(given: object) -> int:
    size = plain(given)
    if not is_number(size) or size not in COUNTING:
        raise Slip(f"Teams have 3 or 5 runners, not {quote(given)}.")
    return int(size)


def _finish(runner: Runner) -> Finish:
    return finish(runner.seconds, runner.boxes[-1].roll.total, *runner.tie_dice)
