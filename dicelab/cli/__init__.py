"""The dicelab command."""

import sys
from typing import Any

import click

from dicelab.cli import collect, mark, paper, results, serve, site
from dicelab.words.slip import Slip


class Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except Slip as slip:
            click.echo(str(slip), err=True)
            context.exit(2)


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="dicelab")
@serve.server_options
@click.pass_context
def main(context: click.Context, port: int | None, no_browser: bool) -> None:
    """Teach probability with two dice games. With no command, present the lessons."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # An old console cannot show every name.
    if context.invoked_subcommand is None:
        context.invoke(serve.present, port=port, no_browser=no_browser)


for command in (
    serve.present,
    serve.lab,
    serve.links,
    site.site,
    results.results,
    paper.worksheet,
    paper.reprint,
    paper.pack,
    mark.mark,
    collect.collect,
):
    main.add_command(command)
