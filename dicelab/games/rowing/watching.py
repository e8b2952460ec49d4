"""Each crew's chance of winning from where a race stands, and the story of one that is over."""

from typing import TYPE_CHECKING

from dicelab.chance.prospects import Prospect, lowest_chances
from dicelab.games.live import LiveOdds, RaceStory
from dicelab.games.rowing import ahead, odds
from dicelab.games.rowing.bracket import Fixture, bracket
from dicelab.games.story import Watcher, require_finished, require_short, tell

if TYPE_CHECKING:
    from dicelab.games.rowing.race import Heat, RowingRace


def win_chances(race: "RowingRace") -> dict[str, float]:
    """In the order of the score sheet. A crew that is out has 0."""
    out = {boat.name: 0.0 for heat in race.heats for boat in heat.boats}
    return out | _in_slot(bracket(race))


def _in_slot(fixture: Fixture) -> dict[str, float]:
    if fixture.heat:
        return _in_heat(fixture.heat)
    # Boats start level and share their wind, so whoever gets here has an even chance.
    arriving = (each for feeder in fixture.feeders for each in _in_slot(feeder).items())
    return {name: chance / len(fixture.feeders) for name, chance in arriving}


def _in_heat(heat: "Heat") -> dict[str, float]:
    if leaders := [heat.winner] if heat.winner else heat.level:
        return {boat.name: (boat in leaders) / len(leaders) for boat in heat.boats}
    field = _field(heat)  # even at the start, so that too long a course is refused there
    chances = lowest_chances(field) if heat.strokes else [1 / len(field)] * len(field)
    return {boat.name: chance for boat, chance in zip(heat.boats, chances, strict=True)}


def _field(heat: "Heat") -> list[Prospect]:
    rules, rounds = heat.rules, len(heat.boats[-1].strokes)
    spots = [(rules.squares - boat.squares, len(boat.strokes) > rounds) for boat in heat.boats]
    prospects = {spot: ahead.prospect(rules, *spot) for spot in set(spots)}
    return [prospects[spot] for spot in spots]


def story_of(race: "RowingRace") -> RaceStory:
    """The story of the last race rowed, from its first stroke."""
    require_finished(race)
    final, rules = race.heat, race.heat.rules
    finishes = ahead.rolls_to_follow(rules) * ahead.longest_stroke(rules)
    mend = "Use a shorter course, longer strokes or fewer crews."
    require_short(len(final.strokes), finishes, len(final.boats), mend)
    alone = odds.finish_within(rules.course, len(final.boats[0].strokes))
    watcher = Watcher(
        lambda race: LiveOdds(_in_heat(race.heat), {}, 0),
        lambda race: _field(race.heat),
        lambda race: race.heat.strokes,
    )
    skip = len(race.moves) - len(final.strokes) - bool(final.level)
    return tell(race, watcher, alone, 1 - (1 - alone) ** len(final.boats), skip)
