"""results."""

import json
from typing import Any

import click

from dicelab.chance.slip import Slip, quote
from dicelab.chance.wording import counted
from dicelab.cross_country.rules import CHOICES, CrossCountry
from dicelab.rowing.rules import Rowing


@click.command()
@click.argument("file")
@click.option(
    "--game",
    type=click.Choice(["cross-country", "rowing"]),
    help="By default, worked out from the file.",
)
@click.option(
    "--laps", default=CrossCountry().laps, show_default=True, help="Cross-country: laps run."
)
@click.option("--wet", is_flag=True, help="Cross-country: a wet day.")
@click.option("--strategy", type=click.Choice(CHOICES), help="The plan for rows that give none.")
@click.option("--squares", default=Rowing().squares, show_default=True, help="Rowing: the course.")
@click.option("--final-sprint", is_flag=True, help="Rowing: with the final sprint.")
@click.option("--headwind", is_flag=True, help="Rowing: the headwind was blowing.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    help="A column of results, by heading or number. Repeat for several.",
)
@click.option("--name-column", help="The column of names, or 'none'.")
@click.option("--strategy-column", help="The column of plans, or 'none'.")
@click.option("--sheet", help="The sheet of a workbook.")
@click.option("--json", "as_json", is_flag=True, help="Print game, results and queries as JSON.")
def results(file: str, game: str | None, as_json: bool, **options: Any) -> None:
    """Summarise class results from a CSV, TSV or xlsx FILE.

    Exits 0 when clean, 1 with queries, and 2 when the file cannot be read.
    """
    from dicelab.classroom.columns import Choice, Unclear
    from dicelab.classroom.importing import load
    from dicelab.classroom.results import SUMMARY_HEADINGS
    from dicelab.classroom.tables import read_file

    games: dict[str, CrossCountry | Rowing] = {
        "cross-country": CrossCountry(options["laps"], options["wet"]),
        "rowing": Rowing(options["squares"], options["final_sprint"], options["headwind"]),
    }
    choice = Choice(options["columns"], options["name_column"], options["strategy_column"])
    wanted = [games[game]] if game else list(games.values())
    try:
        found = load(read_file(file), wanted, choice, options["strategy"] or "", options["sheet"])
    except Unclear as unclear:
        raise Slip(f"{unclear} Choose with --column, --name-column or --strategy-column.") from None
    if as_json:
        click.echo(json.dumps(found.to_data()))
    else:
        click.echo(
            f"{found.game.capitalize()}: {counted(len(found.results), 'result')}, "
            f"{counted(len(found.queries), 'query', 'queries')}"
        )
        if any(result.made_up for result in found.results):
            click.echo("These include made-up results.")
        table = [SUMMARY_HEADINGS, *found.summary()] if found.results else []
        widths = [max(map(len, column)) + 2 for column in zip(*table, strict=True)]
        for row in table:
            click.echo("".join(map(str.ljust, row, widths)).rstrip())
        for query in found.queries:
            click.echo(f"Row {query.row}, {quote(query.text)}: {query.reason}")
    raise SystemExit(1 if found.queries else 0)
