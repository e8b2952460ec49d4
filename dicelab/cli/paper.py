"""worksheet, reprint and pack."""

import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from dicelab.chance.rolls import new_seed
from dicelab.classroom.tables import read_file
from dicelab.cli.options import (
    class_list_from,
    class_list_options,
    rules_from,
    rules_options,
    tell,
)
from dicelab.games import game_of
from dicelab.printing.output import PAPERS, Output, check_free
from dicelab.questions.kinds import LEVELS
from dicelab.questions.topic import Topic
from dicelab.sheets.record import Homework, from_json
from dicelab.sheets.scope import SCOPES, scope_of
from dicelab.sheets.setting import Draft, seats_for
from dicelab.teacher.codes import CODE_FILES, print_codes
from dicelab.teacher.delivery import deliver
from dicelab.teacher.pack import print_pack
from dicelab.teacher.worksheets import FILES, find_sheet, print_homework, print_one
from dicelab.topics import TOPICS
from dicelab.words.slip import Slip
from dicelab.words.wording import listed

REPLIES = {"at-once": True, "later": False}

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
    if name not in TOPICS:
        title = scope_of(name).title
        if varied:
            raise Slip(f"“{title}” is for the standard games. Choose one topic to vary.")
        return name
    topic = TOPICS[name]
    for rules in varied:
        if type(rules) is not type(topic.rules):
            ours, theirs = game_of(topic.rules).name, game_of(rules).name
            raise Slip(f"“{topic.title}” is about {ours}. Leave out the options for {theirs}.")
        topic = topic.under(rules)
    return topic


def screen_options(command: Callable[..., Any]) -> Callable[..., Any]:
    on_screen = click.option(
        "--on-screen",
        type=click.Choice(list(REPLIES), case_sensitive=False),
        help="Also write each sheet's code for the screen, and say when replies come.",
    )
    link = click.option(
        "--link", default="", metavar="URL", help="A dicelab link that pupils use, to add links."
    )
    return on_screen(link(command))


def _with_codes(homework: Homework, on_screen: str | None, link: str) -> Output:
    if link and not on_screen:
        raise Slip("--link is for homework on screen. Add --on-screen at-once, or later.")
    codes = print_codes(homework, REPLIES[on_screen], link) if on_screen else Output({}, [])
    files, notices = print_homework(homework)
    return Output(files | codes.files, notices + codes.notices)


@click.command(epilog=f"Topics: {listed(SCOPES)}.")
@click.argument("topic")
@click.option(
    "--level", type=click.Choice(LEVELS, case_sensitive=False), default="core", show_default=True
)
@click.option("--mix", multiple=True, metavar="TOPICS", help="What mixed draws on: time,push,…")
@class_list_options("A class list: each pupil gets a named sheet.")
@preview_option
@click.option("--versions", default=1, help="How many versions: A, B, C…")
@click.option("--seed", type=int, help="The same seed gives the same sheets.")
@click.option("--large-print", is_flag=True, help="Bigger type, and fewer questions.")
@click.option(
    "--large-print-for",
    multiple=True,
    metavar="PUPIL",
    help="Bigger type and every question, for one pupil or sheet. Repeat for more.",
)
@screen_options
@rules_options
@paper_option
@out_options
def worksheet(topic: str, preview: bool, out: Path, force: bool, **options: Any) -> None:
    """Make worksheets and their key for TOPIC, for "mixed", or for a route's check or test."""

    if preview and not options["names"]:
        raise Slip("--preview shows how a class list is read. Give one with --names.")
    mix = " ".join(options["mix"]).lower().replace(",", " ").split() if options["mix"] else None
    scope, (pupils, _) = scope_of(_topic(topic.lower(), options), mix), class_list_from(options)
    if preview:
        return
    check_free(FILES + CODE_FILES * bool(options["on_screen"]), out, force)
    seed = new_seed() if options["seed"] is None else options["seed"]
    seats = seats_for(pupils, options["versions"], options["level"])
    homework = Draft(scope, seed, options["large_print"]).homework(seats, options["paper"])
    large = [find_sheet(homework.sheets, each) for each in options["large_print_for"]]
    sheets = [replace(sheet, large_print=sheet in large) for sheet in homework.sheets]
    if len(sheets) > 3:
        tell(f"Laying out {len(sheets)} worksheets and their key…")
    homework = replace(homework, sheets=sheets)
    _deliver(_with_codes(homework, options["on_screen"], options["link"]), out, force)


@click.command()
@click.argument("homework_json")
@click.option("--only", metavar="PUPIL", help="Just one pupil's sheet, by name or number.")
@click.option("--large-print", is_flag=True, help="With --only: the same questions, in big type.")
@screen_options
@out_options
def reprint(
    homework_json: str, only: str | None, large_print: bool, out: Path, force: bool, **screen: Any
) -> None:
    """Print a set again, just as it was, from its homework.json."""

    homework = from_json(read_file(homework_json))
    if only is None and large_print:
        raise Slip("--large-print is for one sheet. Say whose, with --only.")
    if only is not None and any(screen.values()):
        raise Slip("--only prints one sheet. For the codes, leave it out.")
    if only is None:
        return _deliver(_with_codes(homework, **screen), out, force)
    _deliver(print_one(homework, find_sheet(homework.sheets, only), large_print), out, force)


@click.command()
@click.argument("topic", required=False)
@paper_option
@out_options
def pack(topic: str | None, paper: str, out: Path, force: bool) -> None:
    """Make rules cards, score sheets, boards and lesson plans: all, or those for one TOPIC."""

    _deliver(print_pack(topic and topic.lower(), paper), out, force)
