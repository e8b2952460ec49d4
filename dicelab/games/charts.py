"""Charts as people read them, on screen and in print."""

from functools import lru_cache
from typing import Any

from markupsafe import Markup

from dicelab.chance.chart import DICE_WORDS, Chart, chart_rows
from dicelab.games.cross_country.race_time import seconds_change
from dicelab.pictures.dice import roll_grid
from dicelab.pictures.palette import PALE_BLUE, PALE_GREEN, PALE_ORANGE


@lru_cache(maxsize=4)
def hill_grid(chart: Chart) -> Markup:
    """The 36 rolls, each showing the seconds that it costs or saves."""
    changes = {row.effect: seconds_change(row.effect) for row in chart.rows}

    def cell(blue: int, white: int) -> tuple[str, str]:
        effect = chart.row(blue + white).effect
        return changes[effect][:-2], PALE_ORANGE if effect > 0 else PALE_GREEN

    rows = ", ".join(f"{chart.ways(row)} give {changes[row.effect]}" for row in chart.rows)
    return roll_grid(cell, f"The 36 rolls: {rows}")


@lru_cache(maxsize=4)
def stroke_grid(chart: Chart) -> Markup:
    """The 36 rolls, each showing the squares that it moves."""

    def cell(blue: int, white: int) -> tuple[str, str]:
        squares = chart.row(blue + white).effect
        return str(squares), PALE_BLUE if squares else PALE_ORANGE

    rows = ", ".join(f"{chart.ways(row)} move {row.effect}" for row in chart.rows)
    return roll_grid(cell, f"The 36 rolls: {rows}")


def chart_data(chart: Chart) -> dict[str, Any]:
    """A chart as plain data, for printing."""
    return {
        "title": chart.title,
        "dice": DICE_WORDS[chart.dice],
        "rows": list(map(list, chart_rows(chart))),
    }
