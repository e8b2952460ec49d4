"""How a cross-country race came out: its score sheet, podium and records."""

from contextlib import suppress

from markupsafe import Markup

from dicelab.classroom.records import RecordBoard, race_records
from dicelab.games.cross_country.race import TEAM_NAMES, CrossCountryRace, Runner
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import has_own_hill
from dicelab.games.cross_country.teams import COUNTING
from dicelab.panels.cross_country.scene import kit_of, names_in
from dicelab.panels.draw import Draw
from dicelab.panels.facts import Kept
from dicelab.panels.layout import table
from dicelab.panels.panel import Reply
from dicelab.panels.racing.earlier import mark_of
from dicelab.panels.racing.rolls import small_dice
from dicelab.panels.racing.scene import Placing
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip
from dicelab.words.wording import added, counted, ordinal, signed

MOST_LEGS = 4  # that fit on a podium


def score_sheet(race: CrossCountryRace) -> Markup:
    """Each box has the roll, what it added, and the time after it."""

    def boxes(runner: Runner) -> list[object]:
        filled: list[object] = [
            [tag("small", small_dice(it.roll), f" {signed(it.row.effect)} s"), clock(it.after)]
            for it in runner.boxes
        ]
        return filled + [""] * (len(race.sections) - len(filled))

    rows = (
        [
            [runner.name, tag("small", ", ".join(names_in(runner)) if race.relay else runner.team)],
            *boxes(runner),
            *[runner.time] * race.relay,
            *([tag("b", ordinal(runner.place))] if runner.place else []),
        ]
        for runner in race.runners
    )
    sections = (section.label for section in race.sections)
    headings = ["Runner", *sections, *["Team"] * race.relay, *["Place"] * race.finished]
    return table("Whole score sheet", headings, rows, css="tight")


def _legs(runner: Runner) -> str:
    legs = {box.section.lap: clock(box.after) for box in runner.boxes}
    return f"{' + '.join(legs.values())} = " * (1 < len(legs) <= MOST_LEGS) + str(runner.time)


def placings(race: CrossCountryRace) -> list[Placing]:
    order, teams = race.standings(), race.teams()
    if not teams:
        return [
            Placing(
                n,
                it.name,
                names_in(it),
                kit_of(race, it),
                _legs(it) if race.relay else str(it.time),
            )
            for n, it in enumerate(order, 1)
        ]
    placed = []
    for n, team in enumerate(teams, 1):
        runners = [order[place - 1] for place in team.places]
        total = added(team.places[: COUNTING[len(team.places)]])
        if teams[0].score == teams[1].score:
            total += f", fifth runner {ordinal(team.places[-1])}"
        kit = TEAM_NAMES.index(runners[0].team)
        placed.append(Placing(n, team.name, [it.name for it in runners], kit, total))
    return placed


class Recording:
    """A race that is corrected and added again takes the place of its own earlier times."""

    ids: Kept[dict[str, list[str]]]  # what each race has put on the board, by its mark

    def __init__(self) -> None:
        self.ids = {}

    def record(self, race: CrossCountryRace) -> Reply:
        mark, records = str(mark_of(race)), race_records(race)
        new = RecordBoard().replace(self.ids.get(mark, []), records)
        instead = ", in place of this race’s earlier ones" * bool(new and mark in self.ids)
        left_off = " Computer players are left off." * (len(records) < len(race.runners))
        self.ids[mark] = [record.id for record in records]
        words = f"{counted(new, 'new time')} on the record board{instead}.{left_off}"
        return Reply(words, "right", stored=True)

    def best(self, race: CrossCountryRace) -> list[int]:
        with suppress(Slip):  # The board's own panel says what is wrong with it.
            own = {*self.ids.get(str(mark_of(race)), []), *(it.id for it in race_records(race))}
            records = RecordBoard().best(race.rules, race.relay)
            return [record.seconds for record in records if record.id not in own][:1]
        return []

    def button(self, draw: Draw, race: CrossCountryRace) -> object:
        label = "Add to the record board"
        return not has_own_hill(race.rules) and draw.button(label, self.record, race, key="record")
