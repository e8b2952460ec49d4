"""A reply under a notebook's cell."""

from dataclasses import dataclass

from dicelab.pictures import palette
from dicelab.pictures.markup import tag

STATES = {
    "blank": ("Not tried yet", palette.PALE_BLUE),
    "again": ("Try again", palette.PALE_GOLD),
    "wrong": ("Not yet", palette.PALE_ORANGE),
    "right": ("Right", palette.PALE_GREEN),
    "hint": ("Hint", palette.PALE_BLUE),
    "solution": ("One solution", palette.PALE_BLUE),
}


CODE = f"background:{palette.PAPER};color:{palette.INK};border-radius:.3em"


@dataclass(frozen=True, repr=False)
class Feedback:
    """`state` is "right", "wrong", "again" or "blank" for an answer, and `reply` says why.

    In a code lab, `lines` are the pupil's own that failed, and `advice` says how to get help.
    """

    state: str
    reply: str
    lines: str = ""
    advice: str = ""

    @property
    def _parts(self) -> tuple[str, str]:
        title = f"{STATES[self.state][0]}: "
        return title, self.reply.removeprefix(title)

    def __repr__(self) -> str:
        return "\n".join(filter(None, ["".join(self._parts), self.lines, self.advice]))

    def _repr_html_(self) -> str:
        (title, reply), colour = self._parts, STATES[self.state][1]
        words, lines = ("", reply) if self.state == "solution" else (reply, self.lines)
        return tag(
            "div",
            tag("b", title),
            _with_code(words),
            lines and tag("pre", lines, style=f"{CODE};margin:.5em 0 0;padding:.5em .8em"),
            self.advice and tag("div", _with_code(self.advice), style="margin-top:.4em"),
            style=f"background:{colour};color:{palette.INK};padding:.7em 1em;border-radius:.6em;"
            "max-width:44em;white-space:pre-line",
        )


def _with_code(words: str) -> list[object]:
    """What stands between backticks is code."""
    pieces = enumerate(words.split("`"))
    return [tag("code", piece, style=CODE) if place % 2 else piece for place, piece in pieces]
