"""collect."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from dicelab.cli.options import class_list_from, class_list_options, plain_line, tell
from dicelab.cli.paper import out_options, paper_option
from dicelab.printing.output import check_free
from dicelab.teacher.collecting.collection import sort_out
from dicelab.teacher.collecting.papers import FILES, print_collection
from dicelab.teacher.collecting.pile import Pile
from dicelab.teacher.collecting.register import Register
from dicelab.teacher.delivery import deliver
from dicelab.words.slip import Slip
from dicelab.words.wording import counted, listed

MOST_NAMED = 10  # of those who are missing. The report names them all.


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@class_list_options("A class list, to show who is missing.")
@click.option("--hide-names", is_flag=True, help="Number the pupils in the report and results.")
@paper_option
@out_options
def collect(
    paths: Sequence[str], hide_names: bool, paper: str, out: Path, force: bool, **options: Any
) -> None:
    """Mark what pupils handed in: files, notebooks, folders, zips and forms' exports."""
    check_free(FILES, out, force)
    ours = [*(out / name for name in FILES), *out.glob("marks-*.xlsx"), *out.glob("results-*.csv")]
    leave = {
        Path(os.path.abspath(os.path.expanduser(it))) for it in [*ours, options["names"] or out]
    }
    pupils, account = class_list_from(options)
    register, pile = Register([pupil.name for pupil in pupils], account), Pile()
    for path in paths:
        pile.add_path(path, leave)
    collection = sort_out(pile, register)
    tell(*(plain_line(f"{sort}: {source}. {words}") for sort, source, words in collection.remarks))
    if not collection.lessons:
        raise Slip("There is no pupil's work there. Give the files from Hand in, or their folder.")
    for lesson in collection.lessons:
        absent = collection.missing(lesson)
        missing = listed(absent) if len(absent) <= MOST_NAMED else counted(len(absent), "pupil")
        line = f"{lesson.title}: {counted(len(lesson.by_pupil), 'pupil')}."
        click.echo(plain_line(line + f" Missing: {missing}." * bool(missing)))
    for line in deliver(print_collection(collection, paper, hide_names), out, force):
        click.echo(plain_line(line))
