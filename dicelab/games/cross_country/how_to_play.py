"""The rules and rulings in words, for the game's page and its rules card."""

from dicelab.games.cross_country.race_time import clock
from dicelab.games.cross_country.rules import LAP_SECONDS, WET_MUD, CrossCountry
from dicelab.games.game import Points
from dicelab.words.wording import counted


def basics(rules: CrossCountry) -> Points:
    return [
        (
            "Start",
            f"Two to six runners start on {rules.start}. Draw names for turn order and teams.",
        ),
        (
            "Run",
            f"A lap is flat, hill, mud. Run {counted(rules.laps, 'lap')}, then sprint. "
            "Everyone takes a section before anyone starts the next.",
        ),
        ("Choose", "On the hill, say “steady” or “push” before you roll."),
        (
            "Win",
            "The lowest time wins. If times are equal, the higher sprint total is ahead. Still "
            "level? Roll one die each until one is higher. This settles every place.",
        ),
    ]


def variations() -> Points:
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
