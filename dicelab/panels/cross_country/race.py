"""Cross-country on screen."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from dicelab.chance.rolls import Roll
from dicelab.games.cross_country.race import CrossCountryRace, Runner
from dicelab.games.cross_country.race_time import clock, plus_seconds
from dicelab.games.cross_country.rules import LAP_SECONDS, MOST_LAPS, CrossCountry
from dicelab.games.cross_country.teams import COUNTING
from dicelab.games.race import Move, Player, Turn
from dicelab.panels.layout import note, row, table
from dicelab.panels.race import Game, Shown
from dicelab.pictures.markup import tag
from dicelab.pictures.palette import SEATS
from dicelab.pictures.trail import trail
from dicelab.questions.question import Question
from dicelab.questions.stopwatch import new_time
from dicelab.words.reading import parse_whole
from dicelab.words.wording import listed, ordinal, percent

FORMATS = {
    "": "Everyone for themselves",
    "3": "Two teams of three",
    "5": "Two teams of five, best four count",
    "relay": "Relay, one lap each",
}
LAPS = {"2": "2 laps (standard)", "3": "3 laps (longer race)"} | {
    str(n): str(n) for n in range(1, MOST_LAPS + 1) if n not in (2, 3)
}
RECENT = 4  # sections that fit beside the dice


class CrossCountryGame(Game[CrossCountryRace]):
    label = "Cross-country race"
    kind = CrossCountryRace
    seats = {
        "": "A person",
        "push": "Computer: always push",
        "steady": "Computer: always steady",
        "best": "Computer: best play",
    }

    def __init__(self, invented: CrossCountry | None = None) -> None:
        super().__init__(invented is not None)
        self.rules = invented or CrossCountry()
        self.wet = self.coach = self.whole = False
        self.recorded: tuple[CrossCountryRace | None, list[Any]] = None, []

    def options(self) -> object:
        return [
            self.menu("Kind of race", "format", FORMATS, self.resize),
            row(self.menu("Laps", "laps", LAPS, self.resize), self.switch("Wet day", "wet")),
        ]

    @property
    def laps(self) -> int:
        return parse_whole(self.fields["laps"], "Laps", 1, MOST_LAPS)

    def resize(self) -> None:
        self.default_names({"3": 6, "5": 10, "relay": 2 * self.laps}.get(self.fields["format"], 3))

    def new_race(self, players: list[Player], seed: int | None) -> CrossCountryRace:
        rules, chosen = replace(self.rules, laps=self.laps, wet=self.wet), self.fields["format"]
        size = {"3": 3, "5": 5}.get(chosen)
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

    def turn_buttons(self, race: CrossCountryRace, turn: Turn) -> object:
        advice = None
        if self.coach and turn.choices and len(race.runners) == 2 and not self.computer_is_next():
            chances = (
                f"{choice} {percent(chance, 1)}" for choice, chance in race.hill_chances().items()
            )
            advice = tag(
                "p", f"Coach: your chances of winning are {listed(chances)}.", css="reply hint"
            )
        return [super().turn_buttons(race, turn), advice]

    def last_roll(self, race: CrossCountryRace) -> Shown:
        if not race.boxes:
            return Shown(None, race.sections[0].chart)
        last = race.moves[-1]
        if last == "push" and race.turn and race.turn.chart is race.rules.push:
            return Shown(None, race.rules.push)
        if isinstance(last, Roll) and any(runner.tie_dice for runner in race.runners):
            return Shown(last, None, f"Tie-break: {last.total}")
        box = race.boxes[-1]
        return Shown(box.roll, box.chart, f"{box.player.name}: {box.working}")

    def sum_for(self, race: CrossCountryRace, move: Move) -> tuple[Question, Shown] | None:
        assert race.turn and race.turn.player
        chart = race.rules.hill(move) if isinstance(move, str) else race.turn.chart
        if chart is None or (isinstance(move, str) and chart.dice):
            return None
        roll = Roll(0) if isinstance(move, str) else move
        before, change = race.stopwatch(), chart.row(roll.total).effect
        text = f"{race.turn.player.name}, what is {clock(before)} {plus_seconds(change)}?"
        return new_time(before, change, text), Shown(roll, chart)

    def picture(self, race: CrossCountryRace) -> object:
        lap = race.sections[min(race.round, len(race.sections) - 1)].lap
        runners = [
            (each.name, each.boxes[-1].section.name if each.boxes else "Start")
            for each in race.runners
        ]
        caption = "Finished" if race.finished else f"Lap {lap} of {race.rules.laps}"
        return trail(runners, caption + (", wet day" if race.rules.wet else ""))

    def story(self, race: CrossCountryRace) -> str:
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

    def who(self, seat: int, runner: Runner) -> Markup:
        legs = len(runner.players) > 1 and ", ".join(player.name for player in runner.players)
        counter = tag("span", seat + 1, css="counter", style=f"background:{SEATS[seat]}")
        return tag(
            "span",
            counter,
            runner.name,
            (legs or runner.team) and tag("small", legs or f"Team {runner.team}"),
            css="who",
        )

    def score_sheet(self, race: CrossCountryRace, shown: range, label: str) -> Markup:
        rows = [
            [
                self.who(seat, runner),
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

    def sheet(self, race: CrossCountryRace) -> object:
        end = min(max(race.round + 1, RECENT), len(race.sections))
        return self.score_sheet(
            race,
            range(end - RECENT + race.finished + race.relay, end),
            "Score sheet, latest sections",
        )

    def record(self) -> None:
        from dicelab.classroom.records import RecordBoard, race_records
        from dicelab.panels.cross_country.records import Records

        board, records = RecordBoard(), race_records(self.live)
        added = board.add(records)
        if self.recorded[0] is self.live:  # The finish was undone and run again.
            for undone in set(self.recorded[1]) - set(records):
                board.remove(undone)
        self.recorded = self.live, records
        Records.show_everywhere(self.live.rules, self.live.relay)
        self.say(f"New times on the record board: {added}. Computer players are left off.", "right")

    def extras(self, race: CrossCountryRace) -> object:
        return [
            row(
                self.switch("Whole score sheet", "whole"),
                len(race.runners) == 2 and self.switch("Coach", "coach"),
                self.keep_as == race.game
                and self.button(
                    "Add times to the record board", self.record, off=not race.finished
                ),
                note(
                    f"Each leg starts on {clock(LAP_SECONDS)}"
                    if race.relay
                    else f"Start: {race.rules.start}"
                ),
            ),
            self.whole and self.score_sheet(race, range(len(race.sections)), "Whole score sheet"),
        ]
