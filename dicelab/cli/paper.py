"""worksheet, reprint, pack and mark."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from dicelab.classroom.tables import read_file
from dicelab.cli.options import (
    asking,
    choice_from,
    class_list_from,
    class_list_options,
    column_option,
    rules_from,
    rules_options,
    table_options,
    tell,
)
from dicelab.games import game_of
from dicelab.printing.output import PAPERS, Output, check_free
from dicelab.questions.kinds import LEVELS
from dicelab.questions.topic import Topic
from dicelab.sheets.record import from_json
from dicelab.sheets.scope import MIXED
from dicelab.sheets.setting import set_homework
from dicelab.teacher.delivery import deliver
from dicelab.teacher.marking.report import print_marks
from dicelab.teacher.marking.spreadsheet import mark as mark_all
from dicelab.teacher.pack import print_pack
from dicelab.teacher.worksheets import FILES, print_homework
from dicelab.topics import TOPICS, find_topic
from dicelab.words.slip import Slip
from dicelab.words.wording import counted, listed

paper_option = click.option(
    "--paper",
    type=click.Choice(list(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
)
preview_option = click.option(
    "--preview", is_flag=True, help="Only say how the file is read, and write nothing."
)


def _folder(context: click.Context, option: click.Parameter, given: str | None) -> Path:
    if given is None and not context.params.get("preview"):
        raise click.MissingParameter(ctx=context, param=option)
    folder = Path(os.path.expanduser(given or ""))
    check_free([], folder, force=False)  # This puts back what a killed run left, before it is read.
    return folder


def out_options(command: Callable[..., Any]) -> Callable[..., Any]:
    out = click.option("--out", metavar="FOLDER", callback=_folder, help="Where to write.")
    force = click.option(
        "--force", is_flag=True, help="Replace files that are there, unless you have typed in them."
    )
    return out(force(command))


def _deliver(output: Output, out: Path, force: bool) -> None:
    click.echo("\n".join(deliver(output, out, force)))


def _topic(name: str, options: dict[str, Any]) -> Topic | str:
    """The topic, under the variations that were asked for. They are taken out of `options`."""
    varied = [rules for rules in rules_from(options) if rules != game_of(rules).standard()]
    if name == MIXED:
        if varied:
            raise Slip("Mixed practice is for the standard games. Choose one topic to vary.")
        return name
    topic = find_topic(name, MIXED)
    for rules in varied:
        if type(rules) is not type(topic.rules):
            ours, theirs = game_of(topic.rules).name, game_of(rules).name
            raise Slip(f"“{topic.title}” is about {ours}. Leave out the options for {theirs}.")
        topic = topic.under(rules)
    return topic


@click.command(epilog=f"Topics: {listed([*TOPICS, MIXED])}.")
@click.argument("topic")
@click.option(
    "--level", type=click.Choice(LEVELS, case_sensitive=False), default="core", show_default=True
)
@class_list_options("A class list: each pupil gets a named sheet.")
@preview_option
@click.option("--versions", default=1, help="How many versions: A, B, C…")
@click.option("--seed", type=int, help="The same seed gives the same sheets.")
@click.option("--large-print", is_flag=True, help="Bigger type, and fewer questions.")
@rules_options
@paper_option
@out_options
def worksheet(topic: str, preview: bool, out: Path, force: bool, **options: Any) -> None:
    """Make worksheets for TOPIC, or "mixed", with their key."""

    if preview and not options["names"]:
        raise Slip("--preview shows how a class list is read. Give one with --names.")
    chosen, (pupils, _) = _topic(topic.lower(), options), class_list_from(options)
    if not preview:
        check_free(FILES, out, force)
        homework = set_homework(chosen, pupils=pupils, **options)
        if len(homework.sheets) > 3:
            tell(f"Laying out {len(homework.sheets)} worksheets and their key…")
        _deliver(print_homework(homework), out, force)


@click.command()
@click.argument("homework_json")
@out_options
def reprint(homework_json: str, out: Path, force: bool) -> None:
    """Print a set again, just as it was, from its homework.json."""

    _deliver(print_homework(from_json(read_file(homework_json))), out, force)


@click.command()
@click.argument("topic", required=False)
@paper_option
@out_options
def pack(topic: str | None, paper: str, out: Path, force: bool) -> None:
    """Make rules cards, score sheets, boards and lesson plans: all, or those for one TOPIC."""

    _deliver(print_pack(topic and topic.lower(), paper), out, force)


@click.command()
@click.argument("homework_json")
@click.argument("answers")
@table_options
@column_option("--version-column", "The letter or number of each pupil's sheet, or 'none'.")
@column_option(
    "--answer-column", "The answers to Q1. Repeat for Q2 and so on, with 'none' to skip."
)
@preview_option
@out_options
def mark(
    homework_json: str,
    answers: str,
    answer_column: Sequence[str],
    preview: bool,
    out: Path,
    force: bool,
    **options: Any,
) -> None:
    """Mark a spreadsheet of ANSWERS: a row for each pupil, a column for each question."""

    homework = from_json(read_file(homework_json))
    spare = homework.questions - len(answer_column)
    if spare < 0:
        raise Slip(f"This homework has {homework.questions} questions. Give fewer answer columns.")
    given = [*answer_column, *["none"] * spare] if answer_column else []
    columns = {f"Q{number}": [column] for number, column in enumerate(given, 1)}
    choice = choice_from(options, {"sheets": options["version_column"], **columns})
    with asking(["--answer-column", "--version-column"]):
        marked, account = mark_all(homework, read_file(answers), choice)
    names = "; ".join(script.name for script in marked.scripts)
    tell(*account.words(), f"{counted(len(marked.scripts), 'pupil')} to mark: {names}.")
    if preview:
        tell(*(f"{sort}: {text}" for sort, text in marked.problems))
    else:
        _deliver(print_marks(marked), out, force)
