"""The options that choose a game's variations."""

from typing import Any

import click

from dicelab.cli.reading import Command
from dicelab.games.cross_country.rules import CrossCountry
from dicelab.games.rowing.rules import Rowing

OPTIONS = {
    "--laps": (CrossCountry().laps, "Cross-country: laps run."),
    "--wet": (False, "Cross-country: a wet day."),
    "--squares": (Rowing().squares, "Rowing: the course."),
    "--final-sprint": (False, "Rowing: with the final sprint."),
    "--headwind": (False, "Rowing: the headwind is blowing."),
}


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
