"""The rules and rulings in words, for the game pages and the rules cards."""

from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import LAP_SECONDS, WET_MUD, CrossCountry
from dicelab.games.rowing.rules import SHORT_RACE, SPRINT_ZONE, SQUARE_METRES, Rowing, metres

Rules = list[tuple[str, str]]


def cross_country(rules: CrossCountry) -> Rules:
    return [
        (
            "Start",
            f"Two to six runners start on {rules.start}. Draw names for turn order and teams.",
        ),
        (
            "Run",
            f"A lap is flat, hill, mud. Run {rules.laps} laps, then sprint. Everyone takes a "
            "section before anyone starts the next.",
        ),
        ("Choose", "On the hill, say “steady” or “push” before you roll."),
        (
            "Win",
            "The lowest time wins. If times are equal, the higher sprint total is ahead. Still "
            "level? Roll one die each until one is higher. This settles every place.",
        ),
    ]


def cross_country_variations() -> Rules:
    stuck, slip, good = (row.rolls for row in WET_MUD.rows)
    return [
        (
            "Team race",
            "Two teams of three. Each runner scores their place, and the lower total wins.",
        ),
        (
            "Longer race",
            f"Start on {clock(LAP_SECONDS)} for each lap: "
            f"three laps start on {CrossCountry(3).start}.",
        ),
        (
            "Teams of five",
            "Ten runners race, and each team's best four count. The fifth runners keep "
            "their places, and the better one settles a tie.",
        ),
        (
            "Wet day",
            f"In the mud, {stuck} is a stuck shoe, {slip} slips and {good} is good footing.",
        ),
        (
            "Relay",
            f"One lap each, starting on {clock(LAP_SECONDS)}. Add the legs for the team's time. "
            "Only the last runner sprints, and that sprint breaks ties.",
        ),
    ]


def rowing(rules: Rowing) -> Rules:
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


def rowing_variations() -> Rules:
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
