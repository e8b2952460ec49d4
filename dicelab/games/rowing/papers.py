"""What a class needs on paper to row."""

from dicelab.games.race import LARGEST_FIELD
from dicelab.games.rowing.draw import HEAT_SIZE, LANES
from dicelab.games.rowing.how_to_play import variations
from dicelab.games.rowing.results import likely_rolls
from dicelab.games.rowing.rules import SPRINT_ZONE, SQUARE_METRES, STROKE, Rowing
from dicelab.pictures.boards import lanes_board
from dicelab.printing.pages import Page, Paper, board, form


def _lanes() -> list[Page]:
    past = max(STROKE.effects().ways) + 1
    drawn = lanes_board(Rowing().squares, SQUARE_METRES, SPRINT_ZONE, LANES, past)
    note = (
        "Squares are above the lanes and metres are below. "
        "Strokes begun on the last grey squares can use the final sprint."
    )
    return [board("Rowing lanes", note, drawn)]


def _heats() -> list[Page]:
    heats = -(-LARGEST_FIELD // HEAT_SIZE)
    rows = [[f"Heat {n + 1}"] for n in range(heats)] + [
        [f"Semi-final {n + 1}"] for n in range(-(-heats // HEAT_SIZE))
    ]
    note = dict(variations())["Heats and final"]
    headings = ["Race", *(f"Lane {n + 1}" for n in range(HEAT_SIZE)), "Winner"]
    return [
        form(
            "Heats and final",
            note,
            headings,
            [*rows, ["Final, lanes 1–3"], ["Final, lanes 4–6"]],
            False,
            (),
        )
    ]


def _rolls_tally() -> list[Page]:
    rows = [*([str(rolls)] for rolls in likely_rolls(Rowing())), ["Other:"]]
    return [
        form(
            "Class tally: rolls to finish",
            "Row right to the line, then add one mark.",
            ["Rolls", "Tally", "Frequency"],
            rows,
            False,
            (1,),
        )
    ]


LANES_BOARD = Paper("rowing-lanes", _lanes)
HEATS = Paper("heats", _heats)
ROLLS_TALLY = Paper("rolls-tally", _rolls_tally)
