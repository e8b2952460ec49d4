"""The prediction and the reveal."""

from dicelab.games.cross_country.rules import MUD
from dicelab.games.rowing.rules import STROKE, Rowing
from dicelab.pictures.dice import roll_grid
from dicelab.pictures.palette import GOLD, PAPER
from dicelab.pictures.tally import bar_chart
from dicelab.questions.counting import TWO
from dicelab.questions.parts import Prediction, Step
from dicelab.words.wording import percent, ways_in

CHARTS = (STROKE,)
CRAB, SPRINT = STROKE.rows[0], STROKE.rows[-1]
ALL = TWO.total
STUCK_TWICE = MUD.effects().combine(MUD.effects(), lambda *laps: MUD.rows[0].effect in laps)


def prediction() -> Prediction:
    right = f"{STROKE.ways(CRAB)} in {ALL}"
    return Prediction(
        f"A total of {CRAB.rolls} catches a crab. What is the chance of that on one roll?",
        ("1 in 6", f"1 in {len(TWO.ways)}", "1 in 21", right),
        right,
    )


def steps() -> list[Step]:
    def ends(blue: int, white: int) -> tuple[str, str]:
        return str(blue + white), GOLD if STROKE.row(blue + white) in (CRAB, SPRINT) else PAPER

    def elevens(blue: int, white: int) -> tuple[str, str]:
        return str(blue + white), GOLD if blue + white == 11 else PAPER

    def stuck(*laps: int) -> tuple[str, str]:
        return ("✕", GOLD) if MUD.rows[0] in map(MUD.row, laps) else ("", PAPER)

    return [
        Step(
            f"{ALL} rolls, not {len(TWO.ways)} totals",
            "Each of the 6 blue faces goes with each of the 6 white faces. "
            f"That makes {ALL} equally "
            "likely rolls. A crab needs 1 and 1, and a sprint needs 6 and 6, "
            "so they are equally rare.",
            f"A crab: {ways_in(STROKE.ways(CRAB), ALL)}",
            roll_grid(ends, "The 36 totals, with the single 2 and the single 12 marked"),
        ),
        Step(
            "Two ways round",
            "Blue 5 with white 6 is one roll. Blue 6 with white 5 is another. That is still true "
            "when both dice are the same colour.",
            f"A total of 11: {ways_in(TWO.count(11), ALL)}",
            roll_grid(elevens, "The 36 totals, with both 11s marked"),
        ),
        Step(
            "Dice have no memory",
            "The grid is the same for every roll. A sprint is never due, "
            "however long you have waited.",
            f"The next roll: still {STROKE.ways(SPRINT)} in {ALL}",
            bar_chart(
                {str(total): ways for total, ways in TWO.ways.items()}, "Total", f"Ways in {ALL}"
            ),
        ),
        Step(
            "At least once",
            "In cross-country a 1 sticks your shoe, and you cross the mud twice. "
            "The row and the column "
            "share a box, so count it once. Rare things add up over many tries: "
            f"{percent(Rowing().crab_chance())} of crews catch at least one crab in a race.",
            f"A stuck shoe: {ways_in(STUCK_TWICE.count(True), STUCK_TWICE.total)}",
            roll_grid(stuck, "Lap 1 against lap 2. The first row and the first column are marked"),
        ),
    ]
