"""The story of a finished race, found by playing it again and watching the odds."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from dicelab.chance.prospects import Prospect, as_float, one_chance_along
from dicelab.chance.rolls import Roll
from dicelab.games.live import LiveOdds, RaceStory, Turning
from dicelab.games.race import Go, Race
from dicelab.words.slip import Slip

SMALL_FIELD = 10  # has a step for each move. A larger one has a step for each round.
MOST_WORK = 3_000_000  # a second or two


class Watcher(NamedTuple):
    """How to read one game's races: the `odds`, the `field` behind them, and the `goes` so far."""

    odds: Callable[[Any], LiveOdds]
    field: Callable[[Any], list[Prospect]]
    goes: Callable[[Any], Sequence[Go]]


class Moment(NamedTuple):
    """One move of a `round`, and either the `odds` after it or, to save time, only the `field`."""

    round: int
    go: Go | None
    name: str
    roll: Roll | None
    is_step: bool
    odds: LiveOdds | None
    field: list[Prospect]


def require_finished(race: Race) -> None:
    if not race.finished:
        raise Slip("The race is not over, so it has no story yet. Play it to the end.")


def require_short(goes: int, finishes: int, racers: int, mend: str) -> None:
    if goes * finishes * min(racers, SMALL_FIELD) > MOST_WORK:
        raise Slip(f"That race is too long to work out its story. {mend}")


def tell(
    race: Race, watcher: Watcher, alone: Fraction, field: Fraction, skip: int = 0
) -> RaceStory:
    """The story of all but the first `skip` moves."""
    assert race.winner
    replay = race.again(race.seed)
    for move in race.moves[:skip]:
        replay.play(move)
    start = watcher.odds(replay)
    moments = list(_moments(race, replay, watcher, len(start.racers) <= SMALL_FIELD))
    odds = [start, *(moment.odds for moment in moments if moment.is_step and moment.odds)]
    chances = {name: [_sides(each)[name] for each in odds] for name in _sides(start)}
    turning = _turning(moments, _winners_chances(start, moments, race.winner))
    trials = max(each.trials for each in odds)
    steps = _steps(moments)
    return RaceStory(race.winner, steps, chances, turning, as_float(alone), as_float(field), trials)


def _sides(odds: LiveOdds) -> dict[str, float]:
    return odds.teams or odds.racers


def _moments(race: Race, replay: Race, watcher: Watcher, every_move: bool) -> Iterator[Moment]:
    goes = watcher.goes(race)
    while turn := replay.turn:
        in_round, gone = replay.round, len(watcher.goes(replay))
        move = race.moves[len(replay.moves)]
        replay.play(move)
        go = goes[gone] if len(watcher.goes(replay)) > gone else None
        roll = move if isinstance(move, Roll) else None
        name = turn.player.name if turn.player else ""
        is_step = replay.finished or replay.round > in_round or (every_move and bool(go or roll))
        odds = watcher.odds(replay) if is_step or every_move else None
        yield Moment(in_round, go, name, roll, is_step, odds, [] if odds else watcher.field(replay))


def _rounds(moments: list[Moment]) -> list[list[Moment]]:
    return [list(group) for _, group in groupby(moments, lambda moment: moment.round)]


def _steps(moments: list[Moment]) -> list[float]:
    steps = [0.0]
    for done, in_round in enumerate(_rounds(moments)):
        count = sum(moment.is_step for moment in in_round)
        steps += [done + n / count for n in range(1, count + 1)]
    return steps


def _winners_chances(start: LiveOdds, moments: list[Moment], winner: str) -> list[float]:
    """At the start, and after every move."""
    chances, seat = [_sides(start)[winner]], list(_sides(start)).index(winner)
    for in_round in _rounds(moments):
        along = one_chance_along([each.field for each in in_round if each.field], seat)
        chances += [_sides(each.odds)[winner] if each.odds else next(along) for each in in_round]
    return chances


def _turning(moments: list[Moment], chances: list[float]) -> Turning:
    """A choice can move the odds too, but only rolls are candidates."""
    rolls, step = [], 1
    for moment, (before, after) in zip(moments, pairwise(chances), strict=True):
        if moment.roll:
            rolls.append(Turning(step, moment.go, moment.name, moment.roll, before, after))
        step += moment.is_step
    return max(rolls, key=lambda each: each.after - each.before)
