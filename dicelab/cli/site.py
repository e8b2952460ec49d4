"""site."""

import os
from pathlib import Path

import click

from dicelab.cli.options import tell
from dicelab.hosting.links import check_for_binder
from dicelab.hosting.repository import read_repository
from dicelab.words.slip import Slip


def _path(given: str) -> Path:
    return Path(os.path.abspath(os.path.expanduser(given)))


@click.command()
@click.argument("notebooks", required=False)
@click.option("--out", metavar="FOLDER", required=True, help="Where to write.")
@click.option("--pupils-only", is_flag=True, help="Leave out the teacher's page.")
@click.option("--repo", metavar="REPO_URL", help="Link each lesson to its code lab on Binder.")
@click.option("--ref", help="That repository's branch or tag. By default, the main branch.")
@click.option("--pyodide", metavar="FOLDER", help="Take Pyodide from here, and not through npm.")
@click.option("--force", is_flag=True, help="Write in a folder that holds other files.")
def site(
    notebooks: str | None,
    out: str,
    pupils_only: bool,
    repo: str | None,
    ref: str | None,
    pyodide: str | None,
    force: bool,
) -> None:
    """Write the workbook as a website that runs in the browser, for any static host.

    NOTEBOOKS is a notebook of your own to add, or a folder of them.
    """
    from dicelab.hosting.shelf import FOR_TEACHERS, shelf_at
    from dicelab.hosting.site.build import build_site
    from dicelab.hosting.site.gathering import page_of
    from dicelab.hosting.site.writing import last_build, write_site

    if ref and not repo:
        raise Slip("--ref names a branch of a repository. Give its address too, with --repo.")
    if notebooks and not _path(notebooks).exists():
        raise Slip(f"There is no notebook or folder “{notebooks}”. Check the path.")
    repository = read_repository(repo, ref) if repo else None
    own = shelf_at(_path(notebooks)) if notebooks else None
    old = last_build(folder := _path(out), force)
    runtime = _path(pyodide) if pyodide else None
    files, notes = build_site(own, runtime, pupils_only, repository, click.echo)
    write_site(files, folder, old)
    tell(*notes, *(repository.notes + check_for_binder(repository) if repository else []))
    click.echo(f"Wrote the site in {out}. Put all of that folder on a static host, with https.")
    click.echo("The folder's address there is the link for pupils.")
    if (page := page_of(FOR_TEACHERS)) in files:
        click.echo(f"For the teacher's page, which has answers, add {page} to that link.")
    else:
        click.echo("It has no teacher's page. Set and mark homework with dicelab present.")
    click.echo("To try it here, run this, and open http://127.0.0.1:8000")
    click.echo(f'  python -m http.server --bind 127.0.0.1 --directory "{out}"')
