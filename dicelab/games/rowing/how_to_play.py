"""The rules and rulings in words, for the game's page and its rules card."""

from dicelab.games.game import Points
from dicelab.games.rowing.rules import SHORT_RACE, SPRINT_ZONE, SQUARE_METRES, Rowing, metres


def basics(rules: Rowing) -> Points:
    return [
        (
            "Start",
            f"Two to six crews row {rules.squares} squares of {SQUARE_METRES} m: "
            f"{metres(rules.squares):,} m in all. Draw names for lanes.",
        ),
        ("Row", "Take turns in lane order. Give the cox's call, roll, and move as the chart says."),
        (
            "Finish",
            f"A boat has finished when it has moved {rules.squares} squares or more. "
            "Always complete that round.",
        ),
        (
            "Win",
            "The boat furthest past the line wins. Two level boats toss a coin in a photo "
            "finish. Three or more draw lots.",
        ),
    ]


def variations() -> Points:
    return [
        ("Short race", f"Row {SHORT_RACE} squares, which is {metres(SHORT_RACE):,} m."),
        (
            "Final sprint",
            f"A power stroke or sprint begun with {SPRINT_ZONE} or fewer squares to go "
            "moves one more.",
        ),
        (
            "Headwind",
            "Roll one die for all crews before the race. On a 1, weak strokes move 0. "
            "That is not a crab.",
        ),
        (
            "Heats and final",
            "Row heats of three, as even as can be, with nobody alone. Winners row a "
            "final. More than six winners row another round first.",
        ),
        ("Double sculls", "Two players share a boat and take turns to roll."),
    ]
