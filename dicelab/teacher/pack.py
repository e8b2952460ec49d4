"""The classroom pack: everything needed to teach with real dice and paper."""

from collections.abc import Callable, Sequence
from typing import Any

from dicelab.chance.chart import Chart
from dicelab.classroom.cells import possible_times
from dicelab.classroom.results import ClassResults
from dicelab.games import how_to_play as wording
from dicelab.games.charts import chart_data
from dicelab.games.cross_country.pooling import RACES_EACH
from dicelab.games.cross_country.race import TEAM_NAMES
from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import LAP_SECONDS, CrossCountry
from dicelab.games.rowing.race import HEAT_SIZE, LANES, LARGEST_CLASS
from dicelab.games.rowing.rules import SPRINT_ZONE, SQUARE_METRES, STROKE, Rowing
from dicelab.pictures.boards import course_board, lanes_board
from dicelab.pictures.lanes import lanes
from dicelab.pictures.trail import trail
from dicelab.printing.output import Output
from dicelab.printing.typeset import picture, typeset, unprintable
from dicelab.teacher.plans import sections
from dicelab.topics import TOPICS, find_topic
from dicelab.words.slip import Slip, quote

Page = dict[str, Any]
ROWING_TOPICS = ("metres", "crab", "data", "averages")


def _card(rules: CrossCountry | Rowing, own: bool = False) -> Page:
    charts: Sequence[Chart]
    if isinstance(rules, Rowing):
        title, charts = "Rowing", [rules.stroke]
        basics, variations = wording.rowing(rules), wording.rowing_variations()
        drawn = lanes([("Otter", 17), ("Heron", 13)], rules.squares, SQUARE_METRES)
    else:
        title, charts = "Cross-country", rules.charts
        basics, variations = wording.cross_country(rules), wording.cross_country_variations()
        drawn = trail([], "")
    return {
        "kind": "card",
        "title": f"{title}: {'our own rules' if own else 'how to play'}",
        "picture": picture(drawn),
        "rules": basics,
        "charts": list(map(chart_data, charts)),
        "variations": [] if own else variations,
    }


def _form(
    title: str,
    note: str,
    headings: Sequence[str],
    rows: Sequence[Sequence[str]],
    wide: bool = True,
    roomy: Sequence[int] = (0,),
) -> Page:
    """A table to fill in. Short rows are padded with empty boxes; `roomy` columns are wider."""
    padded = [[*row, *[""] * (len(headings) - len(row))] for row in rows]
    widths = [2 if column in roomy else 1 for column in range(len(headings))]
    return {
        "kind": "form",
        "title": title,
        "note": note,
        "headings": headings,
        "rows": padded,
        "wide": wide,
        "widths": widths,
    }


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
    return _form(title, f"{how} {note}", headings, [[name, str(rules.start)] for name in names])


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
        _form(
            "Score sheet: relay",
            f"Add the legs for the team's time. Only the last runner sprints. {totals}",
            ["Runner", "Start", "Flat", "Hill", "Mud", "Sprint", "Leg time"],
            legs,
        ),
        _score_sheet("Score sheet: longer race", CrossCountry(3), "Runner", [""] * 6, ["Place"]),
    ]


def _course() -> list[Page]:
    rules = CrossCountry()
    board = course_board([section.label for section in rules.sections()], str(rules.start))
    note = "Move your counter on when you have taken a section."
    return [
        {
            "kind": "board",
            "title": "The cross-country course",
            "note": note,
            "picture": picture(board),
        }
    ]


def _lanes() -> list[Page]:
    past = max(STROKE.effects().ways) + 1
    board = lanes_board(Rowing().squares, SQUARE_METRES, SPRINT_ZONE, LANES, past)
    note = (
        "Squares are above the lanes and metres are below. "
        "Strokes begun on the last grey squares can use the final sprint."
    )
    return [{"kind": "board", "title": "Rowing lanes", "note": note, "picture": picture(board)}]


def _heats() -> list[Page]:
    heats = -(-LARGEST_CLASS // HEAT_SIZE)
    rows = [[f"Heat {n + 1}"] for n in range(heats)] + [
        [f"Semi-final {n + 1}"] for n in range(-(-heats // HEAT_SIZE))
    ]
    note = dict(wording.rowing_variations())["Heats and final"]
    headings = ["Race", *(f"Lane {n + 1}" for n in range(HEAT_SIZE)), "Winner"]
    return [
        _form(
            "Heats and final",
            note,
            headings,
            [*rows, ["Final, lanes 1–3"], ["Final, lanes 4–6"]],
            False,
            (),
        )
    ]


def _rolls_tally() -> list[Page]:
    rows = [*([str(rolls)] for rolls in ClassResults(Rowing()).axis()), ["Other:"]]
    return [
        _form(
            "Class tally: rolls to finish",
            "Row right to the line, then add one mark.",
            ["Rolls", "Tally", "Frequency"],
            rows,
            False,
            (1,),
        )
    ]


def _times_tally() -> list[Page]:
    rows = [[clock(time)] for time in sorted(possible_times(CrossCountry(), None))]
    headings = ["Time", "Push tally", "Frequency", "Steady tally", "Frequency"]
    return [
        _form(
            "Class tally: race times", "Add one mark for each race.", headings, rows, False, (1, 3)
        )
    ]


def _poster() -> list[Page]:
    races = [CrossCountry(), CrossCountry(wet=True), CrossCountry(3)]
    rows = [[title] for title in [*(rules.title for rules in races), "Relay"] for _ in range(3)]
    note = "Beaten the best time? Write yours on the next line."
    return [
        _form("Club records", note, ["Race", "Runner", "Time", "Date"], rows, False, (0, 1))
        | {"poster": True}
    ]


def _plans(topics: Sequence[str]) -> list[Page]:
    return [
        {
            "kind": "plan",
            "title": f"Lesson plan: {TOPICS[topic].title}",
            "sections": sections(TOPICS[topic]),
        }
        for topic in topics
    ]


# Each file, its pages, and the lessons that use it.
RUNNING_TOPICS = tuple(topic for topic in TOPICS if topic not in ROWING_TOPICS)
PARTS: dict[str, tuple[Callable[[], list[Page]], Sequence[str]]] = {
    "cross-country-rules": (lambda: [_card(CrossCountry())], RUNNING_TOPICS),
    "score-sheets": (_score_sheets, RUNNING_TOPICS),
    "cross-country-course": (_course, RUNNING_TOPICS),
    "times-tally": (_times_tally, ["risk"]),
    "record-board": (_poster, ["time"]),
    "rowing-rules": (lambda: [_card(Rowing())], (*ROWING_TOPICS, "invent")),
    "rowing-lanes": (_lanes, (*ROWING_TOPICS, "invent")),
    "heats": (_heats, ["metres"]),
    "rolls-tally": (_rolls_tally, ["data", "averages"]),
}


def _pdf(pages: list[Page], paper: str) -> bytes:
    return typeset("pack", paper, pages=pages)


def lesson_plan(topic: str, paper: str = "a4") -> bytes:
    return _pdf(_plans([topic]), paper)


def print_pack(topic: str | None = None, paper: str = "a4") -> Output:
    topics = [find_topic(topic).name] if topic else list(TOPICS)
    files = {
        f"{name}.pdf": _pdf(pages(), paper)
        for name, (pages, users) in PARTS.items()
        if set(users) & set(topics)
    }
    return Output(files | {"lesson-plans.pdf": _pdf(_plans(topics), paper)}, [])


def invented_card(rules: CrossCountry | Rowing, paper: str = "a4") -> bytes:
    chart = rules.stroke if isinstance(rules, Rowing) else rules.push
    for name in unprintable(row.name for row in chart.rows):
        raise Slip(f"No font here can print {quote(name)}. Give that row another name.")
    return _pdf([_card(rules, own=True)], paper)
