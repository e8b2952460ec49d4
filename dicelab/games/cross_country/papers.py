"""What a class needs on paper to play cross-country."""

from collections.abc import Sequence

from dicelab.games.cross_country.pooling import RACES_EACH
from dicelab.games.cross_country.race import TEAM_NAMES
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.results import possible_times
from dicelab.games.cross_country.rules import LAP_SECONDS, CrossCountry
from dicelab.pictures.boards import course_board
from dicelab.printing.pages import Page, Paper, board, form


def _score_sheet(
    title: str,
    rules: CrossCountry,
    first: str,
    names: Sequence[str],
    last: Sequence[str],
    note: str = "",
) -> Page:
    headings = [
        first,
        "Start",
        *(section.label for section in rules.sections()),
        "Sprint roll",
        *last,
    ]
    how = "Write the new time in each box. On a hill, write P for push or S for steady first."
    return form(title, f"{how} {note}", headings, [[name, str(rules.start)] for name in names])


def _score_sheets() -> list[Page]:
    standard, teams = CrossCountry(), [f"{team}:" for team in TEAM_NAMES[:2]]
    legs = [
        [f"{team}, leg {leg}:", clock(LAP_SECONDS), "", "", "", "" if leg == 3 else "none"]
        for team in TEAM_NAMES[:2]
        for leg in (1, 2, 3)
    ]
    totals = "Team totals: Oak ______  Ash ______"
    return [
        _score_sheet("Score sheet: one race", standard, "Runner", [""] * 6, ["Place"]),
        _score_sheet(
            "Score sheet: solo races", standard, "Race", [str(n + 1) for n in range(RACES_EACH)], []
        ),
        _score_sheet("Score sheet: team race", standard, "Runner", teams * 3, ["Place"], totals),
        form(
            "Score sheet: relay",
            f"Add the legs for the team's time. Only the last runner sprints. {totals}",
            ["Runner", "Start", "Flat", "Hill", "Mud", "Sprint", "Leg time"],
            legs,
        ),
        _score_sheet("Score sheet: longer race", CrossCountry(3), "Runner", [""] * 6, ["Place"]),
    ]


def _course() -> list[Page]:
    rules = CrossCountry()
    drawn = course_board([section.label for section in rules.sections()], str(rules.start))
    note = "Move your counter on when you have taken a section."
    return [board("The cross-country course", note, drawn)]


def _times_tally() -> list[Page]:
    rows = [[clock(time)] for time in sorted(possible_times(CrossCountry(), None))]
    headings = ["Time", "Push tally", "Frequency", "Steady tally", "Frequency"]
    return [
        form(
            "Class tally: race times", "Add one mark for each race.", headings, rows, False, (1, 3)
        )
    ]


def _poster() -> list[Page]:
    races = [CrossCountry(), CrossCountry(wet=True), CrossCountry(3)]
    rows = [[title] for title in [*(rules.title for rules in races), "Relay"] for _ in range(3)]
    note = "Beaten the best time? Write yours on the next line."
    return [
        form("Club records", note, ["Race", "Runner", "Time", "Date"], rows, False, (0, 1))
        | {"poster": True}
    ]


SCORE_SHEETS = Paper("score-sheets", _score_sheets)
COURSE = Paper("cross-country-course", _course)
TIMES_TALLY = Paper("times-tally", _times_tally)
RECORD_BOARD = Paper("record-board", _poster)
