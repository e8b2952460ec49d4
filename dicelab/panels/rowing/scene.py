"""A rowing race as a picture: where each boat is, and how its last stroke went."""

from collections.abc import Sequence

from markupsafe import Markup

from dicelab.games.rowing.race import Boat, Heat, RowingRace, Stroke
from dicelab.games.rowing.rules import POWER, SPRINT_ZONE, WEAK, WIND, metres
from dicelab.panels.racing.scene import MOST_LANES, Cue, Post, Racer, Scene, Shown, Tie, Tied
from dicelab.panels.rowing.commentary import commentary, does
from dicelab.pictures.markup import Scale, tag
from dicelab.pictures.racing.figures import Rowed

CUES: dict[str, Cue] = {"crab": "mishap", "power": "burst"}
LEAST_SPAN = 8  # squares across the picture, when it follows a pack
LAST_POST = 0.93  # of the way across. Any further, and its label would be cut off.


def names_in(boat: Boat) -> list[str]:
    return [player.name for player in boat.crew]


def kit_of(race: RowingRace, boat: Boat) -> int:
    return race.entered.index(boat.crew[0])


def heat_on_show(race: RowingRace, is_under_way: bool) -> Heat:
    """A finished heat stays in view until the next one gets under way."""
    place = race.heats.index(race.heat)
    is_waiting = place and not (race.heat.strokes or race.heat.wind or is_under_way)
    return race.heats[place - 1] if is_waiting else race.heat


def _look(heat: Heat, boat: Boat) -> Rowed:
    if boat is heat.winner or not boat.strokes:
        return "win" if boat.strokes else "ready"
    stroke = boat.strokes[-1]
    if heat.rules.is_crab(stroke.roll.total):
        return "crab"
    return (
        "weak" if stroke.row.effect <= WEAK else "power" if stroke.row.effect >= POWER else "good"
    )


def _scale(heat: Heat) -> Scale:
    """A few boats cross the whole course. A pack needs a closer look, so the picture follows it."""
    gone = [boat.squares for boat in heat.boats]
    if len(gone) <= MOST_LANES:
        return Scale(0, heat.rules.squares - 1 + max(heat.rules.chart(0).effects().ways), 0, 1)
    return Scale(min(min(gone), max(gone) + 1 - LEAST_SPAN), max(gone) + 1, 0, 1)


def _marks(heat: Heat, at: Scale) -> list[Post]:
    line = heat.rules.squares
    step = next(step for step in (2, 4, 5, 10, 20, 50, 100, 200) if at.high - at.low <= 4.5 * step)
    posts = (n for n in range(0, line, step) if line - n > step / 2 and at(n) <= LAST_POST)
    marks = [Post(at(n), f"{metres(n):,} m" if n else "Start") for n in posts]
    marks.append(Post(at(line), f"{metres(line):,} m", "finishing"))
    if heat.rules.final_sprint:
        marks.insert(0, Post(at(max(line - SPRINT_ZONE, at.low, 0)), "", "zone"))
    return [mark for mark in marks if 0 <= mark.at <= 1]


def _racers(race: RowingRace, heat: Heat, latest: Sequence[Stroke], at: Scale) -> list[Racer]:
    lead = max(boat.squares for boat in heat.boats)
    events = {stroke.player: stroke.row.name for stroke in latest}
    return [
        Racer(
            boat.name,
            names_in(boat),
            kit_of(race, boat),
            at(boat.squares),
            _look(heat, boat),
            next((events[player] for player in boat.crew if player in events), ""),
            heat.place(boat),
            f"{metres(boat.squares):,} m",
            f"{metres(lead - boat.squares):,} m" if boat.squares < lead else "",
        )
        for boat in heat.boats
    ]


def _progress(race: RowingRace, heat: Heat) -> Markup:
    rounds = len(heat.boats[0].strokes)
    words = [heat.name] * race.with_heats + [f"Round {rounds}" if rounds else "At the start"]
    wind = heat.rules.headwind and tag("span", "← Headwind", css="here")
    return tag("p", tag("b", " · ".join(words)), wind)


def _photo_finish(heat: Heat) -> Tie | None:
    if not heat.level:
        return None
    how = "A coin toss settles it." if len(heat.level) == 2 else "They draw lots."
    level = sorted(heat.level, key=lambda boat: boat is not heat.winner)
    return Tie(
        "Photo finish!",
        f"Level on {metres(level[0].squares):,} m. {how}",
        [Tied(boat.name, names_in(boat), is_ahead=boat is heat.winner) for boat in level],
        is_photo=True,
    )


def shown(stroke: Stroke) -> Shown:
    return Shown(stroke.roll, stroke.chart, stroke.player.name, stroke.working, stroke)


def scene_of(race: RowingRace, is_by_round: bool, is_under_way: bool) -> Scene:
    heat = heat_on_show(race, is_under_way)
    strokes = heat.strokes[-(len(heat.strokes) % len(heat.boats) or len(heat.boats)) :]
    latest, at = strokes[0 if is_by_round else -1 :], _scale(heat)
    racers, tie = _racers(race, heat, latest, at), _photo_finish(heat)
    looks = [it.moment for it in racers if it.event and len(racers) <= MOST_LANES]
    cue: Cue = next((CUES[look] for look in CUES if look in looks), "roll")
    wind = [Shown(heat.wind, WIND, "The wind")] if heat.wind else []
    which = "" if race.finished else " " + heat.name.replace(" ", "\N{NO-BREAK SPACE}")
    won = heat.winner and f"{does(heat.winner, 'win')}{which}!"
    is_rowing = heat is race.heat and race.turn and race.turn.player and not is_by_round
    return Scene(
        "river",
        "wind" if heat.rules.headwind else "fair",
        racers,
        _marks(heat, at),
        _progress(race, heat),
        commentary(heat),
        list(map(shown, strokes)) or wind,
        race.boat.name if is_rowing else "",
        won or "",
        tie,
        "win" if won else "tie" if tie else cue,
    )
