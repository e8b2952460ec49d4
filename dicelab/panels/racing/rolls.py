"""What has just been rolled, with its sum."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from dicelab.chance.chart import Chart, effect_words
from dicelab.chance.rolls import Roll
from dicelab.panels.layout import big_dice, board
from dicelab.panels.racing.casting import Cast, faces
from dicelab.panels.racing.scene import Shown
from dicelab.pictures.dice import die
from dicelab.pictures.markup import tag
from dicelab.words.wording import unbroken

MOST_LINES = 6


def small_dice(roll: Roll) -> Markup:
    shown = [die(face, blue=n + 1 < len(roll.faces)) for n, face in enumerate(roll.faces)]
    return tag("span", shown or bool(roll.total) and tag("b", roll.total), css="small-dice")


def _one(shown: Shown, key: int) -> object:
    row = shown.chart and shown.chart.row(shown.roll.total)
    said = tag("p", tag("b", shown.who), row and tag("span", row.name))
    dice = big_dice(shown.roll, key=key)
    return [tag("div", dice, said, css="one-roll"), shown.working and board(shown.working)]


def _line(shown: Shown, cast: Cast) -> Markup:
    who = tag("span", faces([shown.who], cast), role="img", aria_label=shown.who)
    return tag("li", who, small_dice(shown.roll), tag("span", unbroken(shown.working)))


def _tally(rolled: Sequence[Shown], on_show: Sequence[Chart]) -> Markup:
    """Too many for a line each: how many landed on each row. The score sheet has their sums."""
    goes = [each.go for each in rolled if each.go]
    landed = Counter(go.row for go in goes)
    rows = {row: chart for chart in {go.chart: None for go in goes} for row in chart.rows}
    lines = (
        tag(
            "li",
            tag("b", landed[row]),
            f"got “{row.name}”",
            rows[row] not in on_show and f", {effect_words(rows[row], row.effect)}",
            style=f"--share:{landed[row] / len(goes):.2f}",
        )
        for row in sorted(rows)
    )
    return tag("ul", lines, css="landed")


def last_rolled(rolled: Sequence[Shown], charts: Sequence[Chart], cast: Cast, key: int) -> Markup:
    """The `charts` are those on show beside it. A new key makes the dice tumble."""
    if not rolled:
        inside: object = [big_dice(None, charts[0].dice if charts else 2), board("Ready to roll")]
    elif len(rolled) == 1:
        inside = _one(rolled[0], key)
    elif len(rolled) > MOST_LINES:
        inside = _tally(rolled, charts)
    else:
        inside = tag(
            "ul",
            (_line(each, cast) for each in rolled),
            css="sums" + " roomy" * (len(rolled) < 5),
            data_key=key,
        )
    return tag("div", inside, css="rolled", role="status")
