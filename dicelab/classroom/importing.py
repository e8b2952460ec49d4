"""From a table to class results. Nothing is dropped or altered unseen."""

import re
from collections.abc import Sequence

from dicelab.chance.reading import tidy
from dicelab.chance.slip import Slip, quote
from dicelab.chance.summary import median
from dicelab.chance.wording import listed
from dicelab.classroom.cells import as_text, plan_in, time_readings
from dicelab.classroom.columns import Choice, Columns, find_columns, heading_words, is_result
from dicelab.classroom.results import ClassResults, Query
from dicelab.classroom.tables import Line, read_sheets
from dicelab.cross_country.rules import CrossCountry
from dicelab.rowing.rules import Rowing

Rules = CrossCountry | Rowing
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
    whole_seconds = _seconds_column(columns)
    for line in body:
        if header and line.cells == header.cells:
            continue  # two tables pasted one under the other
        name = " ".join(filter(None, map(line.text, columns.names)))
        made_up = tidy(line.text(columns.made_up)) in ("yes", "true", "1")
        cells = [(n, as_text(line.cell(n))) for n in columns.results if line.cell(n) != ""]
        if not cells and line.cell(whole_seconds) != "":
            cells = [(-1, line.text(whole_seconds))]
        written = line.text(columns.plan) or plan
        if not cells:
            reason = "This row has no result. Add one, or remove the row."
            found.queries.append(
                Query(line.number, ", ".join(map(as_text, line.cells)), reason, name, written)
            )
        for column, text in cells:
            own = written or (header and column >= 0 and plan_in(header.text(column))) or ""
            try:
                _check_row(line, columns, text, whole_seconds)
                found.results.append(found.read(text, own, name, made_up))
            except Slip as slip:
                found.queries.append(Query(line.number, text, str(slip), name, own))
    if not found.results and not found.queries:
        raise Slip("There are headings but no results under them. Add the results and try again.")
    return found


def _one_sheet(source: bytes | str, wanted: str | None) -> list[Line]:
    sheets = dict(read_sheets(source))
    if wanted in sheets:
        return sheets[wanted]
    filled = [
        name
        for name, lines in sheets.items()
        if any(is_result(as_text(cell)) for line in lines[:30] for cell in line.cells)
    ]
    if wanted is not None or len(filled) > 1:
        names = listed(map(quote, filled or sheets), "or")
        raise Slip(f"Which sheet holds the results: {names}? Save that sheet alone, or paste it.")
    return sheets[filled[0]] if filled else next(iter(sheets.values()))


def _one_list(lines: list[Line]) -> list[Line]:
    """A bare list typed with spaces between, such as "19 21 20", gets a line for each number."""
    words = [(line.number, word) for line in lines[:500] for word in as_text(line.cells[0]).split()]
    spaced = (
        len(lines) <= 500
        and all(len(line.cells) == 1 for line in lines)
        and len(words) > len(lines)
    )
    if spaced and all(is_result(word) for _, word in words):
        pairs = all(re.fullmatch(r"\d\d \d0", line.text(0)) for line in lines)  # 30 20 is a time
        return lines if pairs else [Line(number, [word]) for number, word in words]
    return lines


def _seconds_column(columns: Columns) -> int | None:
    """Our own files carry whole seconds beside each time."""
    if not columns.header or len(columns.results) > 1:
        return None
    named = (n for n, cell in enumerate(columns.header.cells) if heading_words(cell) == "seconds")
    return next((n for n in named if n not in columns.results), None)


def _check_row(line: Line, columns: Columns, text: str, whole_seconds: int | None) -> None:
    if columns.header and len(line.cells) > len(columns.header.cells) > max(columns.results):
        if (
            max(columns.results) == len(columns.header.cells) - 1
            and line.text(len(columns.header.cells))[:1].isdigit()
        ):
            raise Slip(
                "This row has more numbers than there are headings. Is a comma out of place?"
            )
    if (seconds := line.text(whole_seconds)) and not set(time_readings(seconds)) & set(
        time_readings(text)
    ):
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
