"""Setting, collecting and marking work; packs and plans; and the panels for them."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from dicelab.classroom.class_list import read_class_list
from dicelab.classroom.tables import read_file
from dicelab.teacher.collecting.collection import sort_out
from dicelab.teacher.collecting.pile import Pile
from dicelab.teacher.collecting.register import Register
from dicelab.teacher.collecting.table import COLUMNS, remark_rows, work_rows
from dicelab.words.slip import Slip, require_list

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["collect"]


def collect(*paths: str | Path, names: str | Path | Iterable[str] = ()) -> "DataFrame":
    """Pupils' work from these files, folders and zips, as a pandas table with a row for each part.

    `names` is the class list, as a file or a list. Files that could not be counted have rows too.
    """
    import pandas

    if not paths or not all(isinstance(path, str | Path) for path in paths):
        raise Slip('Give the names of files or folders, like collect("hand-ins", "more.zip").')
    if isinstance(names, str | Path):
        pupils, account = read_class_list(read_file(names))
        register = Register([pupil.name for pupil in pupils], account)
    else:
        given = require_list(names, "Give names as a list, or a file's name.")
        register = Register(list(map(str, given)))
    pile = Pile()
    for path in paths:
        pile.add_path(path)
    collection = sort_out(pile, register)
    frame = pandas.DataFrame([*work_rows(collection), *remark_rows(collection)], columns=COLUMNS)
    return frame.astype({"right": "boolean", "hints": "Int64", "value": "Int64"})
