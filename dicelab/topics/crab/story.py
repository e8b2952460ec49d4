"""The prediction and the reveal."""

from markupsafe import Markup

from dicelab.games.cross_country.rules import MUD
from dicelab.games.rowing.rules import Rowing
from dicelab.pictures.dice import roll_grid
from dicelab.pictures.palette import GOLD, PAPER
from dicelab.pictures.tally import bar_chart
from dicelab.questions.counting import PAIRS, TWO
from dicelab.questions.parts import Prediction, Step
from dicelab.topics.crab.strokes import best_stroke, called, crab_totals, named_strokes, needs
from dicelab.words.slip import Slip
from dicelab.words.wording import by_size, listed, percent, ways_in

ALL = TWO.total
RARE = 6  # ways in 36, or fewer


def check_rules(rules: Rowing) -> None:
    if rules.stroke.dice != 2:
        raise Slip(f"It counts the {ALL} rolls of two dice. Use a stroke chart for two dice.")
    if not crab_totals(rules):
        raise Slip("It needs a crab to catch. Give the stroke chart a row that moves 0 squares.")
    if not named_strokes(rules):
        raise Slip("It asks about strokes by name. Give each row of the chart a name of its own.")


def stuck_ways() -> int:
    """The ways to get a stuck shoe at least once in two laps."""
    return int(ALL * MUD.at_least_once(MUD.rows[0], 2))


def prediction(rules: Rowing) -> Prediction:
    crabs = crab_totals(rules)
    ways, pairs = TWO.count(crabs), sum(total in crabs for total in PAIRS)
    guesses = [(1, 6), (len(crabs), len(TWO.ways)), (pairs, len(PAIRS))]
    wrong = [f"{part} in {whole}" for part, whole in guesses if part * ALL != ways * whole]
    right = f"{ways} in {ALL}"
    return Prediction(
        f"A total of {listed(crabs, 'or')} catches a crab. What is the chance of that on one roll?",
        (*wrong, right),
        right,
    )


def _all_rolls(rules: Rowing) -> Step:
    crabs, best = crab_totals(rules), best_stroke(rules)
    sprints = list(range(best.low, best.high + 1))
    ways, both = TWO.count(crabs), sorted(crabs + sprints)
    marked = both if TWO.count(both) == 2 else crabs  # Larger patches would run together.
    alike = f"they are equally {'rare' if ways <= RARE else 'likely'}"
    verdict = by_size(
        ways, TWO.count(sprints), "a crab is less likely", alike, "a crab is more likely"
    )
    stopped = rules.chart(0).effects().count(0) > ways
    boxes = listed(f"{'the single' if TWO.count(n) == 1 else 'every'} {n}" for n in marked)
    return Step(
        f"{ALL} rolls, not {len(TWO.ways)} totals",
        f"Each of the 6 blue faces goes with each of the 6 white faces. That makes {ALL} equally "
        f"likely rolls. A crab needs {needs(crabs)}, and {called(best)} needs {needs(sprints)}, "
        f"so {verdict}." + " A weak stroke that the headwind stops is not a crab." * stopped,
        f"A crab: {ways_in(ways, ALL)}",
        _grid(marked, f"The 36 totals, with {boxes} marked"),
    )


def _grid(marked: list[int], alt: str) -> Markup:
    return roll_grid(lambda *roll: (str(sum(roll)), GOLD if sum(roll) in marked else PAPER), alt)


def steps(rules: Rowing) -> list[Step]:
    best, once, in_a_race = best_stroke(rules), TWO.chance(crab_totals(rules)), rules.crab_chance()
    grows = once * ALL <= RARE and in_a_race > 2 * once
    moral = "Rare things add up over many tries" if grows else "In rowing, every roll is a try"
    sprint = called(best)

    def stuck(*laps: int) -> tuple[str, str]:
        return ("✕", GOLD) if MUD.rows[0] in map(MUD.row, laps) else ("", PAPER)

    return [
        _all_rolls(rules),
        Step(
            "Two ways round",
            "Blue 5 with white 6 is one roll. Blue 6 with white 5 is another. That is still true "
            "when both dice are the same colour.",
            f"A total of 11: {ways_in(TWO.count(11), ALL)}",
            _grid([11], "The 36 totals, with both 11s marked"),
        ),
        Step(
            "Dice have no memory",
            f"The grid is the same for every roll. {sprint[0].upper()}{sprint[1:]} is never due, "
            "however long you have waited.",
            f"The next roll: still {rules.stroke.ways(best)} in {ALL}",
            bar_chart(
                {str(total): ways for total, ways in TWO.ways.items()}, "Total", f"Ways in {ALL}"
            ),
        ),
        Step(
            "At least once",
            "In cross-country a 1 sticks your shoe, and you cross the mud twice. "
            f"The row and the column share a box, so count it once. {moral}: "
            f"{percent(in_a_race)} of crews catch at least one crab in a race.",
            f"A stuck shoe: {ways_in(stuck_ways(), ALL)}",
            roll_grid(stuck, "Lap 1 against lap 2. The first row and the first column are marked"),
        ),
    ]
