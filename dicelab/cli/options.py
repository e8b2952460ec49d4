"""Options that commands share: a game's variations, and how a teacher's table is read."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import click

from dicelab.classroom.account import Account, TableChoice, Unclear
from dicelab.classroom.class_list import Pupil, read_class_list
from dicelab.classroom.tables import read_file
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.rowing.rules import Rowing
from dicelab.words.slip import Slip
from dicelab.words.wording import counted, listed

OPTIONS = {
    "--laps": (CrossCountry().laps, "Cross-country: laps run."),
    "--wet": (False, "Cross-country: a wet day."),
    "--squares": (Rowing().squares, "Rowing: the course."),
    "--final-sprint": (False, "Rowing: with the final sprint."),
    "--headwind": (False, "Rowing: the headwind is blowing."),
}
Command = Callable[..., Any]


def rules_options(command: Command) -> Command:
    for flag, (usual, words) in reversed(OPTIONS.items()):
        option = click.option(flag, default=usual, is_flag=not usual, show_default=True, help=words)
        command = option(command)
    return command


def rules_from(options: dict[str, Any]) -> list[object]:
    """Each game's rules, from options that are taken out of `options`."""
    take = options.pop
    return [
        CrossCountry(take("laps"), take("wet")),
        Rowing(take("squares"), take("final_sprint"), take("headwind")),
    ]


def plain_line(line: str) -> str:
    """A pupil's name or file must not be able to steer the terminal."""
    return "".join(letter if letter.isprintable() else "?" for letter in line)


def tell(*lines: str) -> None:
    for line in lines:
        click.echo(line, err=True)


def column_option(flag: str, holds: str) -> Callable[[Command], Command]:
    return click.option(flag, multiple=True, metavar="COLUMN", help=holds)


def table_options(command: Command) -> Command:
    for option in (
        click.option(
            "--keep-row",
            multiple=True,
            type=int,
            metavar="ROW",
            help="Use a row that was set aside.",
        ),
        click.option(
            "--heading-row",
            type=click.IntRange(0),
            metavar="ROW",
            help="The row of headings, or 0 for none.",
        ),
        click.option("--sheet", help="The sheet of a workbook."),
        column_option(
            "--name-column",
            "The names, by heading or number, or 'none'. Repeat for a name in parts.",
        ),
    ):
        command = option(command)
    return command


def choice_from(options: dict[str, Any], columns: Mapping[str, Sequence[str]]) -> TableChoice:
    """Take the table's options out of `options`. `columns` has the command's own, by role."""
    return TableChoice(
        {"names": options.pop("name_column"), **columns},
        options.pop("sheet"),
        options.pop("heading_row"),
        options.pop("keep_row"),
    )


@contextmanager
def asking(flags: Iterable[str]) -> Iterator[None]:
    """Turn a question about a table into a message that names the options which answer it."""
    try:
        yield
    except Unclear as unclear:
        account = unclear.account
        if unclear.about == "sheet":
            raise Slip(f"{unclear} Choose with --sheet.") from None
        columns = account.labels(account.offered()[:20], "and")
        options = listed([*flags, "--name-column", "--heading-row"], "or")
        there = f"\nThe columns are {columns}. Choose with {options}." if columns else ""
        raise Slip(f"{unclear}{there}") from None


def class_list_options(use: str) -> Callable[[Command], Command]:
    def add(command: Command) -> Command:
        for option in (
            column_option(
                "--list-column", "A list of pupils of its own. Repeat for lists side by side."
            ),
            column_option("--level-column", "The pupils' levels, or 'none'."),
            table_options,
            click.option("--names", metavar="FILE", help=use),
        ):
            command = option(command)
        return command

    return add


def class_list_from(options: dict[str, Any]) -> tuple[list[Pupil], Account | None]:
    """Read the class list, if there is one, and say how. Its options are taken out of `options`."""
    columns = {"levels": options.pop("level_column"), "lists": options.pop("list_column")}
    choice = choice_from(options, columns)
    if not (names := options.pop("names")):
        return [], None
    with asking(["--level-column", "--list-column"]):
        pupils, account = read_class_list(read_file(names), choice)
    read = "; ".join(f"{name} ({level})" if level else name for name, level in pupils)
    tell(*account.words(), f"Read {counted(len(pupils), 'name')}: {read}.")
    return pupils, account
