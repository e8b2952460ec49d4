"""From a table to class results. Nothing is dropped or altered unseen."""

import re
from collections.abc import Sequence

from dicelab.chance.summary import median
from dicelab.classroom.account import Account, Choice
from dicelab.classroom.cells import ROLLS, has_result
from dicelab.classroom.columns import Columns
from dicelab.classroom.headings import find_header
from dicelab.classroom.result_rows import RowReader
from dicelab.classroom.results import FORMAT, ClassResults
from dicelab.classroom.shapes import as_rows
from dicelab.classroom.summaries import set_aside_summaries
from dicelab.games import GAMES, game_of
from dicelab.words.reading import tidy
from dicelab.words.slip import Slip


def load(
    source: bytes | str, rules: Sequence[object], choice: Choice | None = None, plan: str = ""
) -> tuple[ClassResults, Account]:
    """Results for whichever of these rules fit. `plan` serves a table that gives none."""
    account = Account(source, choice, lambda table: any(map(has_result, as_rows(table).top)))
    account.table = as_rows(account.table)
    account.notes += account.table.notes
    account.head(find_header(account.table))
    is_ours = _is_ours(account)
    if not is_ours:
        set_aside_summaries(account)
    columns = Columns(account)
    found = ClassResults(_fitting(rules, columns, account))
    RowReader(account, columns, found, plan, is_ours).read()
    if not found.results and not found.queries:
        raise Slip("There are headings but no results under them. Add the results and try again.")
    found.notes = account.words()
    return found, account


def _is_ours(account: Account) -> bool:
    """Whether dicelab saved this. If so, every row is a result or a query, whatever it says."""
    headed = [n for n in account.columns if account.heading(n).lower() == "format"]
    versions = {text for n in headed for text in account.sample(n) if text.isdecimal()}
    if versions - {str(FORMAT)}:
        raise Slip("This file is in a newer dicelab format. Update dicelab to open it.")
    return bool(account.assign("format", headed if versions else []))


def _fitting(offered: Sequence[object], columns: Columns, account: Account) -> object:
    """The first rules whose game has results like these."""
    measure = columns.measure
    if measure is None and len(offered) > 1:
        texts = [tidy(text) for slot in columns.slots for text in account.sample(slot.column)]
        texts = [text for text in texts if re.search(r"\d", text)]
        counts = [int(each[1]) for each in map(ROLLS.fullmatch, texts) if each]
        measure = "rolls" if 2 * len(counts) > len(texts) else "seconds"
        if measure == "rolls" and 28 <= median(counts) <= 33:
            raise Slip("These could be minutes or rolls. Head the column Time or Rolls.")
    for rules in offered:
        if measure in (None, game_of(rules).measure):
            return rules
    found = next(name for name, game in GAMES.items() if game.measure == measure)
    raise Slip(
        f"These are {found} results, but {game_of(offered[0]).name} results are needed here."
    )
