"""Each runner's chance of winning from where a race stands, and the story of one that is over."""

from fractions import Fraction
from math import prod
from typing import TYPE_CHECKING, TypeVar

from dicelab.chance.compare import first_place_chances
from dicelab.chance.prospects import Prospect, as_float, lowest_chances
from dicelab.games.cross_country import ahead
from dicelab.games.cross_country.best_play import duel_chances, has_choice_left
from dicelab.games.cross_country.rules import SPRINT, count_times
from dicelab.games.cross_country.team_odds import first_team_chance
from dicelab.games.live import LiveOdds, RaceStory
from dicelab.games.story import Watcher, require_finished, require_short, tell
from dicelab.words.slip import Slip

if TYPE_CHECKING:
    from dicelab.games.cross_country.race import CrossCountryRace, Runner

Chance = TypeVar("Chance", Fraction, float)

# Limits on the possible times, multiplied as shown. Each allows a second or two of work.
MOST_WORK = 220_000  # × laps × runners
MOST_EXACT_WORK = 150_000_000  # × laps × runners³, as the fractions grow longer with each runner
MOST_BEST_WORK = 6000  # × laps
MEND = "Use fewer laps or runners, or hill charts whose times are in tens of seconds."


def win_chances(race: "CrossCountryRace") -> dict[str, Fraction]:
    if has_choice_left(race):
        return _named(race, _duel(race))
    _require_small(race, len(race.runners) ** 3, MOST_EXACT_WORK)
    field = _ends(race)
    twins = {ends: ends.exactly() for ends in set(field)}
    return _named(race, first_place_chances([twins[ends] for ends in field]))


def live_odds(race: "CrossCountryRace") -> LiveOdds:
    if has_choice_left(race):
        return LiveOdds(_named(race, list(map(as_float, _duel(race)))), {}, 0)
    field = _field(race)
    racers = _named(race, lowest_chances(field))
    if not race.team_size:
        return LiveOdds(racers, {}, 0)
    chance, trials = first_team_chance(field)
    first, second = (f"Team {runner.team}" for runner in race.runners[:2])
    return LiveOdds(racers, {first: chance, second: as_float(1 - Fraction(chance))}, trials)


def story_of(race: "CrossCountryRace") -> RaceStory:
    require_finished(race)
    finishes = count_times(race.rules) * len(SPRINT.rows)
    require_short(len(race.boxes), finishes, len(race.runners), MEND)
    first = race.standings()[0]
    as_fast = {runner: _chance_within(race, runner, first.seconds) for runner in race.runners}
    field = 1 - prod((1 - chance for chance in as_fast.values()), start=Fraction(1))
    return tell(race, Watcher(live_odds, _field, lambda race: race.boxes), as_fast[first], field)


def _named(race: "CrossCountryRace", chances: list[Chance]) -> dict[str, Chance]:
    return {runner.name: chance for runner, chance in zip(race.runners, chances, strict=True)}


def _require_small(race: "CrossCountryRace", each: int, most: int) -> None:
    """Only the laps still to run count, so a race that is too large becomes small enough."""
    laps = race.rules.laps - race.round // 3
    if count_times(race.rules) * laps // race.rules.laps * laps * each > most:
        raise Slip(f"That race can end in too many ways to work out the chances. {MEND}")


def _duel(race: "CrossCountryRace") -> list[Fraction]:
    _require_small(race, 1, MOST_BEST_WORK)
    return duel_chances(race)


def _ends(race: "CrossCountryRace") -> list[ahead.Ends]:
    _require_small(race, len(race.runners), MOST_WORK)
    return ahead.ends_of(race)


def _field(race: "CrossCountryRace") -> list[Prospect]:
    return list(map(ahead.prospect, _ends(race)))


def _chance_within(race: "CrossCountryRace", runner: "Runner", seconds: int) -> Fraction:
    """The chance of this time or faster, for one who makes the choices that this runner made."""
    route = tuple(sorted((box.chart for box in runner.boxes), key=id))  # Order changes no total.
    spare = seconds - race.rules.start.seconds
    return ahead.seconds_over(route).chance(lambda added: added <= spare)
