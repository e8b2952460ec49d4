"""A class's picture, on screen."""

from collections.abc import Iterator

from dicelab.panels.layout import chips, note, row, stats, table
from dicelab.pictures.markup import tag
from dicelab.teacher.collecting.picture import (
    BANDS,
    ON_THEIR_COMPUTER,
    PROGRESS,
    SHARES,
    LessonPicture,
    Progress,
    PupilRow,
)
from dicelab.words.wording import counted, listed

LONG = 400  # letters of an explanation, past which it has a row to itself
SIGNS = dict(zip(BANDS, "✓↗✗", strict=True))


def _band(band: str, words: str) -> object:
    if not band:
        return tag("span", words, css="band")
    sign = tag("span", SIGNS[band], role="img", aria_label=band)
    words, _, level = words.partition(", ")
    return tag(
        "span",
        sign,
        f" {words}",
        level and tag("small", level),
        css=f"band {band.replace(' ', '-')}",
    )


def _pupil(line: PupilRow) -> list[object]:
    score = [
        tag("b", f"{line.right} of {line.out_of}"),
        not line.is_finished and tag("small", "not finished"),
    ]
    cells = (cell and _band(cell.band, f"{cell.right}/{cell.tried}") for cell in line.cells)
    return [
        line.pupil,
        score if line.out_of else tag("small", "no practice"),
        line.hints or "",
        *cells,
    ]


def _grid(picture: LessonPicture) -> object:
    skills = [
        [tag("small", it.level.title() or "Along the way"), it.skill] for it in picture.columns
    ]
    foot: list[object] = [
        "Can do it",
        "",
        "",
        *(tag("b", column.can) for column in picture.columns),
    ]
    rows = [*map(_pupil, picture.rows), foot]
    grid = table(
        "Pupils by skill", ["Pupil", "Right first time", "Hints", *skills], rows, css="grid"
    )
    bands = (note(_band(band, band), f" {means}") for band, means in BANDS.items())
    about = note("Each box counts the questions that were right first time. A skip is a miss.")
    return [grid, tag("div", about, row(bands), css="stack key")]


def _misconceptions(picture: LessonPicture) -> object:
    def card(thought: str, step: str, pupils: list[str]) -> object:
        again = step and note("Teach again: ", tag("b", f"“{step}”"), ", in the reveal.")
        count = tag(
            "span", len(pupils), css="count", aria_label=counted(len(pupils), "pupil"), role="img"
        )
        return tag("li", count, tag("div", tag("b", thought), again, chips(pupils), css="stack"))

    cards = [card(it.thought, it.step, it.pupils) for it in picture.misconceptions]
    return tag("ul", cards, css="held") if cards else note("No known misconception turned up.")


def _guesses(picture: LessonPicture) -> object:
    most = max(len(each.pupils) for each in picture.guesses)
    rows = (
        [
            tag("b", each.option, each.is_right and tag("mark", "The answer")),
            tag(
                "div",
                tag(
                    "span",
                    css="vote" + " true" * each.is_right,
                    style=f"width:{90 * len(each.pupils) / most:.0f}%",
                ),
                tag("b", len(each.pupils)),
                tag("small", listed(each.pupils)),
            ),
        ]
        for each in picture.guesses
    )
    return [tag("p", picture.prediction), tag("div", rows, css="votes")]


def _explanations(picture: LessonPicture) -> object:
    cards = (
        tag(
            "figure",
            tag("blockquote", it.words),
            tag("figcaption", tag("b", it.pupil), tag("small", it.note)),
            css="long" if len(it.words) > LONG or it.words.count("\n") > 8 else None,
        )
        for it in picture.explanations
    )
    good = tag("details", tag("summary", "A good answer"), tag("p", picture.good_answer))
    return [tag("p", picture.exit_question), tag("div", cards, css="said"), good]


def _sections(picture: LessonPicture) -> Iterator[tuple[str, object]]:
    if picture.rows:
        yield "What they probably thought", _misconceptions(picture)
        yield "Pupils by skill", _grid(picture)
    if picture.guesses:
        yield "Guesses", _guesses(picture)
    if picture.explanations:
        yield "Explanations", _explanations(picture)
    if picture.labs:
        rows = ((it.pupil, it.words, it.note) for it in picture.labs)
        checks = table("Code lab", ("Pupil", "Right", "Exercises"), rows, css="words labs")
        yield "Code lab", [note(ON_THEIR_COMPUTER), checks]


def lesson_view(picture: LessonPicture) -> object:
    missing = picture.missing and tag(
        "p",
        tag("b", "Missing: "),
        listed(name + " (absent)" * (name in picture.absent) for name in picture.missing),
    )
    sections = ([tag("h4", title), inside] for title, inside in _sections(picture))
    return [tag("h3", picture.title), stats(*picture.figures), missing, sections]


def progress_view(titles: list[str], pupils: list[Progress]) -> object:
    rows = ([pupil, *(_band(band, words) for words, band in cells)] for pupil, cells in pupils)
    return [
        tag("h3", "Progress across the unit"),
        note(PROGRESS, " Choose a lesson above to see its skills."),
        table("Progress", ["Pupil", *titles], rows, css="grid"),
        tag("div", row(_band(*each) for each in SHARES.items()), css="key"),
    ]
