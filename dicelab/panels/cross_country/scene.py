"""A cross-country race as a picture: who stands where, and what has just happened to them."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from markupsafe import Markup

from dicelab.chance.rolls import Roll
from dicelab.games.cross_country.race import TEAM_NAMES, CrossCountryRace, Runner, ScoreBox
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.panels.racing.scene import MOST_LANES, Cue, Post, Racer, Scene, Shown, Tie, Tied
from dicelab.pictures.markup import tag
from dicelab.pictures.racing.figures import Footing
from dicelab.pictures.racing.grounds import Ground
from dicelab.words.wording import listed, ordinal

GROUNDS: dict[str, Ground] = {"Flat": "flat", "Hill": "hill", "Mud": "mud", "Sprint": "sprint"}
# How a runner looks after a chart's best row, a middling one, and its worst.
LOOKS: dict[Ground, tuple[Footing, Footing, Footing]] = {
    "flat": ("fast", "run", "heavy"),
    "hill": ("strong", "jog", "puffed"),
    "mud": ("run", "slip", "stuck"),
    "sprint": ("fast", "run", "heavy"),
}
CUES: dict[str, Cue] = {"puffed": "mishap", "stuck": "mishap", "fast": "burst", "strong": "burst"}
LEAST_SPAN, SPAN_STEP = 60, 30  # seconds across the picture
START = 0.3  # of the way across


def _look(box: ScoreBox) -> Footing:
    effects, effect = [row.effect for row in box.chart.rows], box.row.effect
    best, middling, worst = LOOKS[GROUNDS[box.section.name]]
    return (
        best
        if effect == min(effects) < max(effects)
        else worst
        if effect == max(effects) > min(effects)
        else middling
    )


def kit_of(race: CrossCountryRace, runner: Runner) -> int:
    """Team mates dress alike. Anyone else keeps the kit that they wore on the start line."""
    if runner.team:
        return TEAM_NAMES.index(runner.team)
    return race.runners.index(runner) if race.relay else race.entered.index(runner.players[0])


def names_in(runner: Runner) -> list[str]:
    return [player.name for player in runner.players]


def _marks(span: int, is_finished: bool) -> list[Post]:
    behind = (span * third // 3 for third in (1, 2, 3))
    marks = [Post(1 - gap / span, f"{gap} s" + " behind" * (gap == span)) for gap in behind]
    return [Post(1, "Finish", "finishing") if is_finished else Post(1, "Leader"), *marks]


def _racers(race: CrossCountryRace, latest: Sequence[ScoreBox], span: int) -> list[Racer]:
    times = [runner.seconds for runner in race.runners]
    lead, lap, racers = min(times), race.boxes[-1].section.lap if race.boxes else 1, []
    for runner in race.runners:
        box = runner.boxes[-1] if runner.boxes else None
        look: Footing = "run" if race.boxes else "ready"
        if box and box.section == race.boxes[-1].section:
            look = "win" if runner.place == 1 else _look(box)
        gap, ahead = runner.seconds - lead, sum(time < runner.seconds for time in times)
        # A tie-break parts level runners by a nose, except in a pack, where they stand in files.
        is_parted = runner.place and len(times) <= MOST_LANES
        nose = min((runner.place or 0) - 1 - ahead, 3) * 2 / span if is_parted else 0
        racers.append(
            Racer(
                runner.name,
                [runner.on(lap).name],
                kit_of(race, runner),
                1 - gap / span - nose if race.boxes else START,
                look,
                box.row.name if box and any(box is each for each in latest) else "",
                runner.place or 1 + ahead,
                clock(runner.seconds),
                f"{gap} s" if gap else "",
                runner.on(lap).name if race.relay else runner.team,
            )
        )
    return racers


def _progress(race: CrossCountryRace) -> Markup:
    """The sections of this lap, with the one that is being run marked."""
    now = race.sections[min(race.round, len(race.sections) - 1)]
    stops = (
        tag("span", each.name, css="here" if each == now and race.turn else None)
        for each in race.sections
        if each.lap == now.lap
    )
    return tag("p", tag("b", lap_in_words(race.rules, now.lap)), stops)


def lap_in_words(rules: CrossCountry, lap: int) -> str:
    return f"Lap {lap} of {rules.laps}" + ", wet day" * rules.wet


def _tie(race: CrossCountryRace) -> Tie | None:
    """The tie that is being rolled for, or at the finish the best-placed one that matters."""
    if race.round < len(race.sections):
        return None
    order = race.standings()
    groups = [[*group] for _, group in groupby(order, lambda runner: runner.seconds)]
    matters = order[: 1 if len(order) > MOST_LANES else None] if race.finished else [race.runner]
    level = next((it for it in groups if it[1:] and any(one in it for one in matters)), None)
    if not level:
        return None
    level.sort(key=lambda runner: runner.place or -runner.boxes[-1].roll.total)
    has_dice = race.turn or any(runner.tie_dice for runner in level)
    rule = "Equal sprints roll one die each." if has_dice else "The higher sprint is ahead."
    return Tie(
        f"Tie-break for {ordinal(1 + min(map(order.index, level)))}!",
        f"Level on {level[0].time}. {rule}",
        [
            Tied(
                runner.name,
                names_in(runner)[-1:],
                f"sprint {runner.boxes[-1].roll.total}" + ", then" * bool(runner.tie_dice),
                [Roll(face, (face,)) for face in runner.tie_dice[-2:]],
                race.finished and runner is level[0],
            )
            for runner in level
        ],
    )


def _story(race: CrossCountryRace) -> str:
    if not race.boxes:
        order = listed(runner.name for runner in race.runners[:3]) + " go first" * bool(
            race.runners[3:]
        )
        return f"Everyone starts on {race.rules.start}. The draw: {order}."
    first, second = race.standings()[:2]
    gap, time = second.seconds - first.seconds, first.time
    if race.finished:
        how = f"by {gap} s" if gap else "on a tie-break"
        teams = f"{race.winner} wins on places. " * bool(race.team_size)
        return f"{teams}{first.name} is first home, in {time}, {how}."
    leaders = [runner.name for runner in race.runners if runner.seconds == first.seconds]
    if gap:
        return f"{first.name} leads {second.name} by {gap} s, on {time}."
    return f"{len(leaders) if leaders[3:] else listed(leaders)} share the lead, on {time}."


def shown(box: ScoreBox) -> Shown:
    return Shown(box.roll, box.chart, box.player.name, box.working, box)


def _rolled(race: CrossCountryRace, is_by_round: bool) -> list[Shown]:
    """The last section's rolls, and then any tie dice."""
    boxes = [
        box for box in race.boxes[-len(race.runners) :] if box.section == race.boxes[-1].section
    ]
    rolled = list(map(shown, boxes))
    if not is_by_round and any(runner.tie_dice for runner in race.runners):
        last = race.moves[-1]
        assert isinstance(last, Roll)
        return [Shown(last, who="Tie-break")]
    return rolled


def scene_of(race: CrossCountryRace, is_by_round: bool) -> Scene:
    rolled, times = _rolled(race, is_by_round), [runner.seconds for runner in race.runners]
    latest = [it.go for it in rolled[0 if is_by_round else -1 :] if isinstance(it.go, ScoreBox)]
    span = max(LEAST_SPAN, SPAN_STEP * ceil((max(times) - min(times)) / SPAN_STEP))
    tie, looks = _tie(race), [_look(box) for box in latest[:1] if not latest[1:]]
    cue: Cue = next((CUES[look] for look in looks if look in CUES), "roll")
    return Scene(
        GROUNDS[race.boxes[-1].section.name] if race.boxes else "start",
        "rain" if race.rules.wet else "fair",
        _racers(race, latest, span),
        _marks(span, race.round == len(race.sections)) if race.boxes else [Post(START, "Start")],
        _progress(race),
        _story(race),
        rolled,
        race.runner.name if race.turn and not is_by_round else "",
        f"{race.winner} wins!" if race.finished else "",
        tie,
        "win" if race.finished else "tie" if tie else cue,
    )
