"""Cross-country on screen."""

from markupsafe import Markup

from dicelab.chance.rolls import Roll
from dicelab.classroom.records import Record, RecordBoard, race_records
from dicelab.games.cross_country.race import CrossCountryRace, Runner, course_picture
from dicelab.games.cross_country.race_time import clock, plus_seconds
from dicelab.games.cross_country.rules import LAP_SECONDS, CrossCountry, has_own_hill
from dicelab.games.cross_country.teams import COUNTING
from dicelab.games.race import Move, Player, Turn
from dicelab.panels.cross_country.variations import Conditions
from dicelab.panels.draw import Draw
from dicelab.panels.facts import KeptPart
from dicelab.panels.fields import Menu, Switch
from dicelab.panels.layout import note, row, table
from dicelab.panels.panel import Action, Reply
from dicelab.panels.racing.venue import Scene, Shown, Venue
from dicelab.pictures.markup import tag
from dicelab.pictures.palette import SEATS
from dicelab.questions.question import Question
from dicelab.questions.stopwatch import new_time
from dicelab.words.wording import listed, ordinal, percent

FORMATS = {
    "": "Everyone for themselves",
    "3": "Two teams of three",
    "5": "Two teams of five, best four count",
    "relay": "Relay, one lap each",
}
TEAM_SIZES = {"3": 3, "5": 5}
RECENT = 4  # sections that fit beside the dice


class Trail(Venue[CrossCountryRace]):
    seats = {
        "": "A person",
        "push": "Computer: always push",
        "steady": "Computer: always steady",
        "best": "Computer: best play",
    }
    skill = "Work out times in a race"
    conditions: KeptPart[Conditions]

    def __init__(self, rules: CrossCountry) -> None:
        self.conditions, self.format = Conditions(rules), Menu("format", FORMATS)
        self.coach, self.whole = Switch("Coach"), Switch("Whole score sheet")
        self.recorded: tuple[CrossCountryRace | None, list[Record]] = None, []

    @property
    def usual_size(self) -> int:
        sizes = TEAM_SIZES | {"relay": self.conditions.laps.value}
        return 2 * sizes[self.format.value] if self.format.value else 3

    def options(self, draw: Draw, resize: Action) -> object:
        return [
            draw.menu(self.format, "Kind of race", resize),
            row(self.conditions.view(draw, resize)),
        ]

    def new_race(self, players: list[Player], seed: int | None) -> CrossCountryRace:
        rules, chosen = self.conditions.rules, self.format.value
        size = TEAM_SIZES.get(chosen)
        return CrossCountryRace(players, rules, team_size=size, relay=chosen == "relay", seed=seed)

    def prompt(self, race: CrossCountryRace, turn: Turn) -> str:
        assert turn.player
        if turn.kind == "tie-break":
            return f"{turn.player.name}: roll one die to break the tie."
        section = race.sections[race.round].name.lower()
        return (
            f"{turn.player.name}: push or steady?"
            if turn.choices
            else f"{turn.player.name}: roll for the {section}."
        )

    def advice(self, race: CrossCountryRace) -> object:
        if not self.coach.on or len(race.runners) != 2:
            return None
        chances = (f"{plan} {percent(chance, 1)}" for plan, chance in race.hill_chances().items())
        return tag("p", f"Coach: your chances of winning are {listed(chances)}.", css="reply hint")

    def sum_for(self, race: CrossCountryRace, move: Move) -> tuple[Question, Shown] | None:
        assert race.turn and race.turn.player
        chart = race.rules.hill(move) if isinstance(move, str) else race.turn.chart
        if chart is None or (isinstance(move, str) and chart.dice):
            return None
        roll = Roll(0) if isinstance(move, str) else move
        before, change = race.stopwatch(), chart.row(roll.total).effect
        text = f"{race.turn.player.name}, what is {clock(before)} {plus_seconds(change)}?"
        return new_time(before, change, text), Shown(roll, chart)

    def scene(self, race: CrossCountryRace, is_mid_move: bool) -> Scene:
        end = min(max(race.round + 1, RECENT), len(race.sections))
        recent = range(end - RECENT + race.finished + race.relay, end)
        sheet = _score_sheet(race, recent, "Score sheet, latest sections")
        return Scene(course_picture(race), _story(race), sheet, _last_roll(race))

    def record(self, race: CrossCountryRace) -> Reply:
        board, records = RecordBoard(), race_records(race)
        added = board.add(records)
        if self.recorded[0] is race:  # The finish was undone and run again.
            for undone in set(self.recorded[1]) - set(records):
                board.remove(undone)
        self.recorded = race, records
        text = f"New times on the record board: {added}. Computer players are left off."
        return Reply(text, "right", stored=True)

    def extras(self, draw: Draw, race: CrossCountryRace) -> object:
        rules, add = race.rules, "Add times to the record board"
        start = (
            f"Each leg starts on {clock(LAP_SECONDS)}" if race.relay else f"Start: {rules.start}"
        )
        return [
            row(
                draw.switch(self.whole),
                len(race.runners) == 2 and draw.switch(self.coach),
                not has_own_hill(rules)
                and draw.button(add, self.record, race, off=not race.finished, key="record"),
                note(start),
            ),
            self.whole.on and _score_sheet(race, range(len(race.sections)), "Whole score sheet"),
        ]


def _last_roll(race: CrossCountryRace) -> Shown:
    if not race.boxes:
        return Shown(None, race.sections[0].chart)
    last = race.moves[-1]
    if last == "push" and race.turn and race.turn.chart is race.rules.push:
        return Shown(None, race.rules.push)
    if isinstance(last, Roll) and any(runner.tie_dice for runner in race.runners):
        return Shown(last, None, f"Tie-break: {last.total}")
    box = race.boxes[-1]
    return Shown(box.roll, box.chart, f"{box.player.name}: {box.working}")


def _story(race: CrossCountryRace) -> str:
    if not race.boxes:
        return f"The draw: {', then '.join(runner.name for runner in race.runners)}."
    teams, lines = race.teams(), list(race.tie_breaks)
    for team in teams:
        counted = team.places[: COUNTING[len(team.places)]]
        lines.append(f"{team.name}: {' + '.join(map(str, counted))} = {team.score}.")
    if teams and teams[0].score == teams[1].score:
        lines.append(
            f"Equal totals! {teams[0].name}'s fifth runner came "
            f"{ordinal(teams[0].places[-1])}, which is better."
        )
    best = race.standings()[0]
    leaders = [runner.name for runner in race.runners if runner.seconds == best.seconds]
    return "\n".join(lines) or (
        f"{'Winning time' if race.finished else 'Best time so far'}: {best.time}, "
        f"{listed(leaders)}."
    )


def _who(seat: int, runner: Runner) -> Markup:
    legs = len(runner.players) > 1 and ", ".join(player.name for player in runner.players)
    counter = tag("span", seat + 1, css="counter", style=f"background:{SEATS[seat]}")
    return tag(
        "span",
        counter,
        runner.name,
        (legs or runner.team) and tag("small", legs or f"Team {runner.team}"),
        css="who",
    )


def _score_sheet(race: CrossCountryRace, shown: range, label: str) -> Markup:
    rows = [
        [
            _who(seat, runner),
            *(clock(runner.boxes[n].after) if n < len(runner.boxes) else "" for n in shown),
            *([runner.time] if race.relay else []),
            *([tag("b", ordinal(runner.place))] if runner.place else []),
        ]
        for seat, runner in enumerate(race.runners)
    ]
    headings = [
        "Runner",
        *(race.sections[n].label for n in shown),
        *["Team"] * race.relay,
        *["Place"] * race.finished,
    ]
    lit = race.runners.index(race.runner if race.turn else race.standings()[0])
    return table(label, headings, rows, lit, css="tight")
