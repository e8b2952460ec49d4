"""worksheet, reprint, pack and mark."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from dicelab.chance.wording import counted, listed
from dicelab.exercises.bank import LEVELS
from dicelab.printing.output import PAPERS, Output, check_free, write_all

paper_option = click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
)


def out_options(command: Callable[..., Any]) -> Callable[..., Any]:
    out = click.option(
        "--out",
        required=True,
        type=click.Path(path_type=Path),
        metavar="FOLDER",
        help="Where to write.",
    )
    return out(click.option("--force", is_flag=True, help="Replace files that are there.")(command))


def tell(message: str) -> None:
    click.echo(message, err=True)


def deliver(output: Output, out: Path, force: bool) -> None:
    write_all(output.files, out, force)
    click.echo(f"Wrote {listed(output.files)} in {out}.")
    for notice in output.notices:
        click.echo(notice)


@click.command()
@click.argument("topic")
@click.option(
    "--level", type=click.Choice(LEVELS, case_sensitive=False), default="core", show_default=True
)
@click.option("--names", metavar="FILE", help="A class list: each pupil gets a named sheet.")
@click.option("--versions", default=1, help="How many versions: A, B, C…")
@click.option("--seed", type=int, help="The same seed gives the same sheets.")
@click.option("--large-print", is_flag=True, help="Bigger type, and fewer questions.")
@paper_option
@out_options
def worksheet(topic: str, names: str | None, out: Path, force: bool, **options: Any) -> None:
    """Make worksheets for TOPIC, or "mixed", with their key."""
    from dicelab.classroom.names import read_class_list
    from dicelab.classroom.tables import read_file
    from dicelab.homework.setting import set_homework
    from dicelab.printing.worksheets import FILES, print_homework

    check_free(FILES, out, force)
    pupils = read_class_list(read_file(names)) if names else []
    if pupils:
        tell(f"Read {counted(len(pupils), 'name')}, from {pupils[0].name} to {pupils[-1].name}.")
    deliver(
        print_homework(set_homework(topic.lower(), pupils=pupils, progress=tell, **options), tell),
        out,
        force,
    )


@click.command()
@click.argument("homework_json")
@out_options
def reprint(homework_json: str, out: Path, force: bool) -> None:
    """Print a set again, just as it was, from its homework.json."""
    from dicelab.classroom.tables import read_file
    from dicelab.homework.record import from_json
    from dicelab.printing.worksheets import print_homework

    deliver(print_homework(from_json(read_file(homework_json)), tell), out, force)


@click.command()
@click.argument("topic", required=False)
@paper_option
@out_options
def pack(topic: str | None, paper: str, out: Path, force: bool) -> None:
    """Make rules cards, score sheets, boards and lesson plans: all, or those for one TOPIC."""
    from dicelab.printing.pack import print_pack

    deliver(print_pack(topic and topic.lower(), paper), out, force)


@click.command()
@click.argument("homework_json")
@click.argument("answers")
@out_options
def mark(homework_json: str, answers: str, out: Path, force: bool) -> None:
    """Mark a spreadsheet of ANSWERS: a row for each pupil, a column for each question."""
    from dicelab.classroom.tables import read_file
    from dicelab.homework.marking import mark as mark_all
    from dicelab.homework.record import from_json
    from dicelab.printing.marks import print_marks

    deliver(
        print_marks(mark_all(from_json(read_file(homework_json)), read_file(answers))), out, force
    )
