"""present, lab and links."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from dicelab.hosting.addresses import read_hub, read_site
from dicelab.hosting.folder import Fate, copy_lessons, lessons_folder
from dicelab.hosting.links import (
    binder_links,
    check_for_binder,
    check_for_hub,
    hub_links,
    site_links,
)
from dicelab.hosting.ports import choose_port
from dicelab.hosting.repository import read_repository
from dicelab.questions.kinds import LEVELS
from dicelab.sheets.codes import read_code, write_code
from dicelab.sheets.on_screen import HOMEWORK
from dicelab.topics import CODE_ONLY, NOTEBOOKS, TOPICS
from dicelab.topics.unit import TEACHERS_PAGE
from dicelab.words.slip import Slip
from dicelab.words.wording import counted, listed
from dicelab.work.link import Wanted
from dicelab.work.record import LONGEST_SET

FATES: dict[Fate, str] = {
    "copied": "Copied in {count}.",
    "refreshed": "Refreshed {count} that had not been edited.",
    "edited": "Kept your own {names}.",
    "outdated": "Kept your own {names}. A newer edition exists: rename yours, and run this again.",
    "unreadable": "I cannot read {names} as a notebook. To get a fresh copy, rename it.",
}


def server_options(command: Callable[..., Any]) -> Callable[..., Any]:
    port = click.option(
        "--port", type=click.IntRange(1, 65535), help="By default, the first one free."
    )
    return port(click.option("--no-browser", is_flag=True, help="Only print the address.")(command))


@click.command()
@click.argument("what", metavar="[TOPIC | PATH]", default="start")
@server_options
def present(what: str, port: int | None, no_browser: bool) -> None:
    """Show the lessons, or your own notebook or folder, with no code, for a projector."""
    from dicelab.hosting.shelf import Shelf, shelf_at

    path = os.path.expanduser(what)
    topic = what.lower().removesuffix(".ipynb")
    # A folder that happens to be called "data" must not hide the lesson of that name.
    if topic in NOTEBOOKS and not (what.lower().endswith(".ipynb") and os.path.isfile(path)):
        shelf, page = Shelf(lessons_folder()), f"{topic}.ipynb"
        if topic != "start" and os.path.isfile(page):
            click.echo(f"This is dicelab's own lesson. For yours, run: dicelab present {page}")
    elif found := next(filter(os.path.exists, (path, f"{path}.ipynb")), None):
        shelf = shelf_at(Path(os.path.abspath(found)))
        page = shelf.home
    else:
        raise Slip(
            f"There is no notebook, folder or topic “{what}”. Check the path, or choose "
            f"{listed(NOTEBOOKS[1:], 'or')}."
        )
    port = choose_port(port, 8866)
    from dicelab.hosting.present import present as serve

    serve(shelf, page, port, not no_browser, click.echo)


@click.command()
@click.argument("folder", default="dicelab-lessons", type=click.Path(path_type=Path))
@server_options
def lab(folder: Path, port: int | None, no_browser: bool) -> None:
    """Copy the lessons into FOLDER and open JupyterLab. Your work is never overwritten."""
    folder = Path(os.path.expanduser(folder))  # A quoted ~, or any on Windows, reaches us as typed.
    port = choose_port(port, 8888)
    fates = copy_lessons(folder)
    click.echo(f"The lessons are in {folder}. The teacher's page there is {TEACHERS_PAGE}.ipynb.")
    for fate, words in FATES.items():
        if names := fates[fate]:
            click.echo(words.format(names=listed(names), count=counted(len(names), "notebook")))
    from dicelab.hosting.lab import open_lab

    open_lab(folder, port, not no_browser)


def _where(
    address: str, ref: str | None, hub: str | None, is_site: bool
) -> tuple[Callable[..., dict[str, str]], list[str]]:
    """What gives a page's links, and what there is to say of them."""
    if is_site:
        if hub or ref:
            raise Slip("A site has no hub or branch. With --site, leave out --hub and --ref.")
        return partial(site_links, site=read_site(address)), []
    repository = read_repository(address, ref)
    if not hub:
        notes = repository.notes + check_for_binder(repository)
        return partial(binder_links, repository=repository), notes
    hub, notes = read_hub(hub)
    notes = repository.notes + notes + check_for_hub(repository)
    return partial(hub_links, repository=repository, hub=hub), notes


@click.command()
@click.argument("repo_url")
@click.option("--ref", help="A branch, or for Binder a tag. By default, the main branch.")
@click.option(
    "--hub", metavar="HUB_URL", help="Print nbgitpuller links for this JupyterHub instead."
)
@click.option("--site", is_flag=True, help="The address is your site's: print its pages' links.")
@click.option(
    "--level", type=click.Choice(LEVELS, case_sensitive=False), help="The practice to set."
)
@click.option("--length", type=click.IntRange(1, LONGEST_SET), help="How many questions it has.")
@click.option("--code", help="A homework code: print only the links that open it.")
def links(
    repo_url: str,
    ref: str | None,
    hub: str | None,
    site: bool,
    level: str | None,
    length: int | None,
    code: str | None,
) -> None:
    """Print each lesson's Binder links, for your copy of dicelab at REPO_URL."""
    links_to, notes = _where(repo_url, ref, hub, site)
    queries = dict.fromkeys((*NOTEBOOKS, *CODE_ONLY), "")
    queries |= dict.fromkeys(TOPICS, Wanted(level or "", length or 0).query)
    if code is not None:
        queries = {HOMEWORK.name: Wanted(code=write_code(*read_code(code))).query}
    else:
        notes.append(f"The links for {TEACHERS_PAGE} lead to keys, so keep those to yourself.")
    for page, query in queries.items():
        found = links_to(page, query=query)
        if page in CODE_ONLY:
            del found["no code"]
        if found:
            click.echo(page)
        for view, link in found.items():
            click.echo(f"  {view + ':':<12}{link}")
    for note in notes:
        click.echo(note, err=True)
