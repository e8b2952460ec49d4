"""From a table to class results. Nothing is dropped or altered unseen."""

import re
from collections.abc import Sequence

from dicelab.chance.reading import parse_whole, tidy
from dicelab.chance.slip import Slip, quote
from dicelab.chance.summary import median
from dicelab.chance.wording import listed
from dicelab.classroom.cells import as_text, plan_in, time_readings
from dicelab.classroom.columns import (
    Choice,
    Columns,
    find_columns,
    has_result,
    heading_words,
    is_result,
)
from dicelab.classroom.limits import MOST_RESULTS, MOST_ROWS
from dicelab.classroom.results import ClassResults, Query
from dicelab.classroom.tables import Line, read_sheets
from dicelab.cross_country.rules import CrossCountry
from dicelab.rowing.rules import Rowing

Rules = CrossCountry | Rowing
SUMMARY_ROWS = ("mean", "average", "median", "mode", "range", "total", "sum")
STANDARD_GAMES: tuple[Rules, ...] = (CrossCountry(), Rowing())


def load(
    source: bytes | str,
    games: Sequence[Rules],
    choice: Choice = Choice(),  # noqa: B008
    plan: str = "",
    sheet: str | None = None,
) -> ClassResults:
    """Results for whichever of these games they are. `plan` serves a table that gives none."""
    lines = _one_list(_one_sheet(source, sheet))
    columns = find_columns(lines, choice)
    header = columns.header
    body = [line for line in lines if not header or line.number > header.number]
    found = ClassResults(_game(games, columns, body))
    for line in columns.doubtful:
        reason = "This row has no result that I can read. If it is a heading, remove it."
        found.queries.append(Query(line.number, _whole(line), reason))
    whole_seconds = _seconds_column(columns)
    for line in body:
        if not header or line.cells != header.cells:  # Two tables may be pasted together.
            _read_line(found, line, columns, whole_seconds, plan)
        if len(found.results) > MOST_RESULTS:
            raise Slip(f"That is over {MOST_RESULTS:,} results. Split the table up.")
    if not found.results and not found.queries:
        raise Slip("There are headings but no results under them. Add the results and try again.")
    return found


def _whole(line: Line) -> str:
    return ", ".join(map(as_text, line.cells))


def _read_line(
    found: ClassResults, line: Line, columns: Columns, whole_seconds: int | None, plan: str
) -> None:
    name = " ".join(filter(None, map(line.text, columns.names)))
    made_up = line.text(columns.made_up).lower() in ("yes", "true", "1")
    written = line.text(columns.plan) or plan
    cells = [(n, as_text(line.cell(n))) for n in columns.results if line.cell(n) != ""]
    if not cells and whole_seconds is not None and line.cell(whole_seconds) != "":
        cells = [(whole_seconds, line.text(whole_seconds))]
    if not cells:
        reason = "This row has no result. Add one, or remove the row."
        found.queries.append(Query(line.number, _whole(line), reason, name, written))
    for column, text in cells:
        own = written or (columns.header and plan_in(columns.header.text(column))) or ""
        try:
            if name.lower().rstrip(":") in SUMMARY_ROWS:
                raise Slip(f"{quote(name)} looks like a summary, not a result. If so, remove it.")
            _check_row(line, columns, text, whole_seconds)
            times = 1
            if columns.frequency is not None:
                times = parse_whole(
                    line.text(columns.frequency) or "0", "A frequency", 0, MOST_ROWS
                )
            found.results += [found.read(text, own, name, made_up)] * times if times else []
        except Slip as slip:
            found.queries.append(Query(line.number, text, str(slip), name, own))


def _one_sheet(source: bytes | str, wanted: str | None) -> list[Line]:
    sheets = dict(read_sheets(source))
    if wanted in sheets:
        return sheets[wanted]
    filled = [name for name, lines in sheets.items() if any(map(has_result, lines[:30]))]
    if wanted is not None or len(filled) > 1:
        names = listed(map(quote, filled or sheets), "or")
        raise Slip(f"Which sheet holds the results: {names}? Save that sheet alone, or paste it.")
    return sheets[filled[0]] if filled else next(iter(sheets.values()))


def _one_list(lines: list[Line]) -> list[Line]:
    """Lists typed with spaces, "19 21 20" or "Otter push 30:20", become tables."""
    if len(lines) > 500 or any(len(line.cells) > 1 for line in lines):
        return lines
    texts = [as_text(line.cells[0]) for line in lines]
    if all(re.fullmatch(r"\d\d \d0", text) for text in texts):  # 30 20 is a time
        return lines
    words = [
        (line.number, word)
        for line, text in zip(lines, texts, strict=True)
        for word in text.split()
    ]
    if len(words) > len(lines) and all(is_result(word) for _, word in words):
        return [Line(number, [word]) for number, word in words]
    named = [
        re.fullmatch(r"(\D+?)[ :-]+(?:((?i:push|steady)) +)?(\d[^ ]*)", text) for text in texts
    ]
    if 2 * sum(map(bool, named)) > len(lines):
        return [
            Line(line.number, [part or "" for part in parts.groups()]) if parts else line
            for line, parts in zip(lines, named, strict=True)
        ]
    return lines


def _seconds_column(columns: Columns) -> int | None:
    """Our own files carry whole seconds beside each time."""
    if not columns.header or len(columns.results) > 1:
        return None
    named = (n for n, cell in enumerate(columns.header.cells) if heading_words(cell) == "seconds")
    return next((n for n in named if n not in columns.results), None)


def _check_row(line: Line, columns: Columns, text: str, whole_seconds: int | None) -> None:
    width = len(columns.header.cells) if columns.header else 0
    if width - 1 in columns.results and line.text(width)[:1].isdigit():
        raise Slip("This row has more numbers than there are headings. Is a comma out of place?")
    seconds = line.text(whole_seconds)
    if seconds and set(time_readings(seconds)).isdisjoint(time_readings(text)):
        raise Slip(f"The seconds column says {quote(seconds)}, which differs. Which is right?")


def _game(games: Sequence[Rules], columns: Columns, body: Sequence[Line]) -> Rules:
    game = columns.game
    if game is None and len(games) > 1:
        texts = [tidy(as_text(line.cell(n))) for line in body[:200] for n in columns.results]
        counts = [
            int(m[1])
            for text in texts
            if (m := re.fullmatch(r"(\d{1,3})([.,]0+)?( ?rolls?)?", text))
        ]
        game = "rowing" if 2 * len(counts) > sum(map(bool, texts)) else "cross-country"
        if game == "rowing" and 28 <= median(counts) <= 33:
            raise Slip("These could be minutes or rolls. Head the column Time or Rolls.")
    for rules in games:
        if game in (None, ClassResults(rules).game):
            return rules
    raise Slip(
        f"These are {game} results, but {ClassResults(games[0]).game} results are needed here."
    )
