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


@dataclass(frozen=True, repr=False)
class Feedback:
    """`state` is "right", "wrong", "again" or "blank" for an answer, and `reply` says why."""

    state: str
    reply: str

    @property
    def _parts(self) -> tuple[str, str]:
        title = f"{STATES[self.state][0]}: "
        return title, self.reply.removeprefix(title)

    def __repr__(self) -> str:
        return "".join(self._parts)

    def _repr_html_(self) -> str:
        (title, reply), colour = self._parts, STATES[self.state][1]
        style = f"background:{colour};color:{palette.INK};padding:.7em 1em;border-radius:.6em"
        return str(tag("div", tag("b", title), reply, style=style))
