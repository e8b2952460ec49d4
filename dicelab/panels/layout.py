"""Pieces of layout that panels share."""

from collections.abc import Callable, Iterable, Sequence

from markupsafe import Markup

from dicelab.chance.chart import DICE_WORDS, Chart, Row, chart_rows
from dicelab.chance.rolls import Roll
from dicelab.pictures.dice import die
from dicelab.pictures.markup import join, tag
from dicelab.words.wording import unbroken


def split(picture: object, controls: object, below: object = None) -> Markup:
    """The picture beside its controls, or above them on a narrow screen."""
    under = tag("div", below, css="stack below") if below else None
    return tag(
        "div",
        tag("div", picture, css="stack"),
        tag("div", controls, css="stack side"),
        under,
        css="split",
    )


def row(*parts: object) -> Markup:
    return tag("div", parts, css="row")


def heading(*words: object) -> Markup:
    """A question or a title, in bold."""
    return tag("p", words, css="ask")


def big_question(*words: object) -> Markup:
    """The one question of a stage, to be read from the back of the room."""
    return tag("p", words, css="ask big")


def note(*words: object) -> Markup:
    return tag("p", words, css="note")


def board(*words: object) -> Markup:
    """A sum, written large."""
    return tag("p", (unbroken(it) if type(it) is str else it for it in words), css="sum")


def more(*buttons: object) -> Markup:
    """Rare actions, tucked away."""
    return tag("details", tag("summary", "More"), tag("div", buttons), css="more")


def scrolling(label: str, *parts: object) -> Markup:
    """Something of any length. On a stage it scrolls by itself, and the rest stays in view."""
    return tag("div", parts, css="stack scrolling", role="group", aria_label=label, tabindex=0)


def chips(things: Iterable[object], most: int = 120) -> Markup:
    shown = list(things)
    more = len(shown) > most and note(f"and {len(shown) - most:,} more")
    return tag("div", (tag("span", each) for each in shown[:most]), more, css="chips")


def keys(buttons: object, css: str = "") -> Markup:
    return tag("div", buttons, css=f"keys {css}".strip())


def bullets(things: Iterable[object], css: str) -> Markup:
    return tag("ul", (tag("li", each) for each in things), css=css)


def stats(*figures: tuple[str, object]) -> Markup:
    cards = (tag("div", tag("span", label), tag("b", value)) for label, value in figures)
    return tag("div", cards, css="stats")


def table(
    label: str,
    headings: Sequence[object],
    rows: Iterable[Sequence[object]],
    lit: int | None = None,
    css: str = "",
) -> Markup:
    """Each row's first cell heads that row. A table too wide for the screen scrolls by itself."""
    head = (
        tag("thead", tag("tr", (tag("th", each, scope="col") for each in headings)))
        if headings
        else None
    )
    body = (
        tag(
            "tr",
            tag("th", first, scope="row"),
            (tag("td", cell) for cell in rest),
            css="lit" if n == lit else None,
        )
        for n, (first, *rest) in enumerate(rows)
    )
    whole = tag("table", head, tag("tbody", body), css=css or None)
    return tag("div", whole, css="scroll", role="group", aria_label=label, tabindex=0)


def chart_card(chart: Chart, lit: Row | None = None) -> Markup:
    """A dice chart, with the rolled row lit."""
    dice = [die(6 - n, blue=n + 1 < chart.dice) for n in range(chart.dice)]
    caption = tag(
        "caption",
        chart.title,
        tag("small", tag("span", dice, aria_hidden="true"), DICE_WORDS[chart.dice]),
    )
    rows = (
        tag(
            "tr",
            tag("th", rolls, scope="row") if rolls else None,
            tag("td", name),
            tag("td", effect),
            css="lit" if each == lit else None,
            aria_current="true" if each == lit else None,
        )
        for each, (rolls, name, effect) in zip(chart.rows, chart_rows(chart), strict=True)
    )
    return tag("table", caption, tag("tbody", rows), css="chart")


def chart_line(chart: Chart) -> Markup:
    """A dice chart on one line, for where there is little room."""
    rows = (
        tag("span", rolls or name, ": ", tag("b", effect))
        for rolls, name, effect in chart_rows(chart)
    )
    return tag("p", tag("b", chart.title), rows, css="chart-line")


def big_dice(roll: Roll | None, count: int = 2, key: object = "") -> Markup:
    """Large faces. A new key makes them tumble; a total with no faces is shown as a number."""
    faces = roll.faces if roll else [0] * count
    shown = [die(face, blue=n + 1 < len(faces)) for n, face in enumerate(faces)]
    total = (
        tag("b", f"{'= ' if faces else 'Rolled '}{roll.total}")
        if roll and roll.total and len(faces) != 1
        else None
    )
    return tag("div", shown, total, css="dice", data_key=key)


def roll_buttons(cell: Callable[[int, int], Markup]) -> Markup:
    """The 36 rolls as a grid of buttons: blue die down the side, white along the top."""
    faces = range(1, 7)
    rows = (join(die(blue, blue=True), (cell(blue, white) for white in faces)) for blue in faces)
    return tag("div", tag("span"), map(die, faces), rows, css="rolls")


def copyable(label: str, text: str) -> Markup:
    area = tag("textarea", text, readonly="", rows=2, css="copy")
    copy = tag("button", "Copy", type="button", data_copy="", aria_label=f"Copy: {label}")
    return tag("div", tag("label", tag("b", label), area, css="field"), copy, css="row copyable")
