"""mark."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from dicelab.classroom.account import TableChoice
from dicelab.classroom.tables import read_file
from dicelab.cli.options import asking, choice_from, column_option, plain_line, table_options, tell
from dicelab.cli.paper import out_options, preview_option
from dicelab.printing.output import check_free
from dicelab.sheets.record import Homework, from_json
from dicelab.teacher.collecting.pile import Pile
from dicelab.teacher.delivery import deliver
from dicelab.teacher.marking import spreadsheet
from dicelab.teacher.marking.follow_up import follow_up as follow_up_for
from dicelab.teacher.marking.hand_ins import FOR_THE_FOLDER, mark_hand_ins
from dicelab.teacher.marking.markbook import Markbook
from dicelab.teacher.marking.report import print_marks
from dicelab.teacher.marking.scripts import SCREEN, SPREADSHEET
from dicelab.teacher.worksheets import FILES, print_homework
from dicelab.words.slip import Slip
from dicelab.words.wording import counted

FOLLOW_UP = "follow-up"


def _holds_hand_ins(path: str) -> bool:
    """A form's export may hold either answers or hand-in text."""
    if os.path.isdir(os.path.expanduser(path)) or path.lower().endswith((".zip", ".dicelab.txt")):
        return True
    trial = Pile()
    trial.add_bytes(os.path.basename(path), read_file(path))
    return bool(trial.arrivals)


def _markbook(homework: Homework, paths: Sequence[str], choice: TableChoice, out: Path) -> Markbook:
    book, pile = Markbook(), Pile()
    tables = [path for path in paths if not _holds_hand_ins(path)]
    if len(tables) > 1:
        raise Slip("Give one spreadsheet of answers, with any number of hand-ins.")
    for path in tables:
        with asking(["--answer-column", "--version-column"]):
            marked, account = spreadsheet.mark(homework, read_file(path), choice)
        tell(*account.words())
        book.add(marked, SPREADSHEET)
    for path in (each for each in paths if each not in tables):
        pile.add_path(path, [Path(os.path.abspath(out / FOR_THE_FOLDER))])
    book.add(mark_hand_ins(homework, pile, []), SCREEN)
    return book


@click.command()
@click.argument("homework_json")
@click.argument("answers", nargs=-1, required=True)
@table_options
@column_option("--version-column", "The letter or number of each pupil's sheet, or 'none'.")
@column_option(
    "--answer-column", "The answers to Q1. Repeat for Q2 and so on, with 'none' to skip."
)
@click.option("--follow-up", is_flag=True, help="Also make each pupil a sheet from their mistakes.")
@preview_option
@out_options
def mark(
    homework_json: str,
    answers: Sequence[str],
    answer_column: Sequence[str],
    follow_up: bool,
    preview: bool,
    out: Path,
    force: bool,
    **options: Any,
) -> None:
    """Mark ANSWERS: a spreadsheet with a row for each pupil, hand-ins from the screen, or both."""
    homework = from_json(read_file(homework_json))
    spare = homework.questions - len(answer_column)
    if spare < 0:
        raise Slip(f"This homework has {homework.questions} questions. Give fewer answer columns.")
    given = [*answer_column, *["none"] * spare] if answer_column else []
    columns = {f"Q{number}": [column] for number, column in enumerate(given, 1)}
    choice = choice_from(options, {"sheets": options["version_column"], **columns})
    marked = _markbook(homework, answers, choice, out).marked(homework)
    problems = [plain_line(f"{sort}: {text}") for sort, text in marked.problems]
    if not marked.scripts:
        why = [line for line in problems if not line.startswith("Missing")]
        raise Slip("\n".join([*why, f"No hand-in there is for set {homework.number}."]))
    names = "; ".join(script.name for script in marked.scripts)
    tell(plain_line(f"{counted(len(marked.scripts), 'pupil')} to mark: {names}."))
    if preview:
        return tell(*problems)
    outputs = {out: print_marks(marked)}
    if follow_up:
        check_free(FILES, out / FOLLOW_UP, force)
        outputs[out / FOLLOW_UP] = print_homework(follow_up_for(marked))
    for folder, output in outputs.items():
        click.echo("\n".join(map(plain_line, deliver(output, folder, force))))
