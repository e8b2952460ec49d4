"""results."""

import json
from typing import Any

import click

from dicelab.classroom.importing import load
from dicelab.classroom.results import SUMMARY_HEADINGS
from dicelab.classroom.tables import read_file
from dicelab.cli.options import (
    asking,
    choice_from,
    column_option,
    rules_from,
    rules_options,
    table_options,
    tell,
)
from dicelab.games import GAMES, game_of
from dicelab.games.cross_country.rules import CHOICES
from dicelab.words.wording import counted

COLUMNS = {
    "--column": "results",
    "--strategy-column": "plans",
    "--frequency-column": "frequencies",
    "--minutes-column": "minutes",
    "--seconds-column": "seconds",
}


@click.command()
@click.argument("file")
@click.option(
    "--game", type=click.Choice(list(GAMES)), help="By default, worked out from the file."
)
@rules_options
@click.option("--strategy", type=click.Choice(CHOICES), help="The plan for rows that give none.")
@column_option("--column", "A column of results, by heading or number. Repeat for several.")
@column_option("--strategy-column", "The plans, or 'none'.")
@column_option("--frequency-column", "How many got each result, or 'none'.")
@column_option("--minutes-column", "The minutes, where seconds have a column of their own.")
@column_option("--seconds-column", "Those seconds.")
@table_options
@click.option("--json", "as_json", is_flag=True, help="Print game, results and queries as JSON.")
def results(file: str, game: str | None, as_json: bool, **options: Any) -> None:
    """Summarise class results from a spreadsheet or text FILE, and say how it was read.

    Exits 0 when clean, 1 with queries, and 2 when the file cannot be read.
    """
    choice = choice_from(
        options, {role: options[flag[2:].replace("-", "_")] for flag, role in COLUMNS.items()}
    )
    wanted = [rules for rules in rules_from(options) if game in (None, game_of(rules).name)]
    with asking(COLUMNS):
        found, _ = load(read_file(file), wanted, choice, options["strategy"] or "")
    tell(*found.notes)
    if as_json:
        click.echo(json.dumps(found.to_data()))
    else:
        click.echo(
            f"{found.game.capitalize()}: {counted(len(found.results), 'result')}, "
            f"{counted(len(found.queries), 'query', 'queries')}"
        )
        if found.has_made_up:
            click.echo("These include made-up results.")
        table = [SUMMARY_HEADINGS, *found.summary()] if found.results else []
        widths = [max(map(len, column)) + 2 for column in zip(*table, strict=True)]
        for row in table:
            click.echo("".join(map(str.ljust, row, widths)).rstrip())
        for query in found.queries:
            click.echo(str(query))
    raise SystemExit(1 if found.queries else 0)
