"""A panel in use: presses come in from the page, and frames go back."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from dicelab.chance.chart import Chart
from dicelab.panels.draw import Draw, key_of
from dicelab.panels.fields import Field
from dicelab.panels.layout import chart_card
from dicelab.panels.panel import Panel, Reply
from dicelab.pictures.markup import join, tag
from dicelab.words.own_lines import in_words, own_frames
from dicelab.words.slip import NotFetched, Slip

FAULT = "Sorry, that did not work. Try it again. If it still fails, reload the page."
# The page is patched by position. With its place held, a late strip displaces no control in use.
VACANT = Markup("<!---->")

log = logging.getLogger("dicelab")
log.addHandler(logging.NullHandler())  # or Python would print the traceback in the notebook


class Message(NamedTuple):
    """For the page. One with "html" is a frame; the others are a download and a fault."""

    content: dict[str, Any]
    buffers: Sequence[bytes] = ()


def _sendable(text: object) -> str:
    """Half an emoji could not be sent back, so it becomes a question mark."""
    return str(text).encode(errors="replace").decode()


def _shown(part: Any) -> object:
    """One part of a view. A teacher's may be a sentence, a chart or a table."""
    if hasattr(part, "comm"):
        raise Slip("A widget cannot go inside a panel. Write VBox([page(my_panel), my_widget]).")
    if isinstance(part, Chart):
        return chart_card(part)
    if hasattr(part, "_repr_html_"):
        return Markup(part._repr_html_())
    return tag("p", part) if type(part) is str and part else part


def _their_slip(error: Exception) -> str:
    """Whoever wrote a panel in a notebook needs to hear what was wrong with it, and where."""
    names = [frame.f_code.co_name for frame, _ in own_frames(error)]
    return _sendable(f"This panel has a slip in {names[-1]}(). {in_words(error)}") if names else ""


class Screen:
    def __init__(self, panel: Panel) -> None:
        self.panel, self.reply = panel, Reply()
        self.fault: Exception | None = None
        self._drawn, self._html = Draw(self.reply), ""
        self._on_page: dict[str, str] = {}
        self._answers = 0
        self._pieces: list[tuple[str, bytearray]] = []
        self.above: Panel | None = None  # drawn over the panel

    def show(self, panel: Panel) -> None:
        """Take another panel. A press that was meant for the last one will be stale."""
        self.panel, self.reply = panel, Reply()
        self._drawn, self._html = Draw(self.reply), ""

    def _draw(self) -> str:
        draw = Draw(self.reply)
        above = self.above.view(draw) if self.above else VACANT
        if (view := self.panel.view(draw)) is None:
            raise Slip("This panel's view gives nothing. End it with return and a list to show.")
        body = join(map(_shown, view if isinstance(view, list | tuple) else [view]))
        unsaid = self.reply.text and not draw.has_replied and draw.reply()
        self._drawn = draw
        label = self.panel.label
        return str(tag("div", above, body, unsaid, css="body", role="group", aria_label=label))

    def first_frame(self) -> Message:
        """A slip in a teacher's own view is told in one line, under the cell that shows it."""
        try:
            return self.frame()
        except Exception as error:
            if isinstance(error, Slip) or not (words := _their_slip(error)):
                raise
            raise Slip(words) from None

    def frame(self, is_answer: bool = False) -> Message:
        """Answers to presses are counted, so that even an unchanged one is sent."""
        self._html = self._draw()
        values = {name: str(field.value) for name, field in self._drawn.fields.items()}
        # Only fields that we changed are sent, so that typing under way is never overwritten.
        changed = {name: text for name, text in values.items() if self._on_page.get(name) != text}
        self._on_page = values
        self._answers += is_answer
        focus: Any = self.reply.focus
        return Message(
            {
                "html": self._html,
                "fields": changed,
                "focus": focus.name if isinstance(focus, Field) else focus and key_of(*focus),
                "stored": self.reply.stored,
                "answer": is_answer and self._answers,
            }
        )

    def whole_frame(self) -> Message:
        self._on_page = {}
        return self.frame()

    def receive(self, content: Mapping[str, Any], buffers: Sequence[Any]) -> Iterator[Message]:
        """Take in what was typed, carry out the action, and answer."""
        if "piece" in content:  # of one of many files, which the last message will act on
            number, offset, name = content["piece"]
            if not offset:  # This also drops what is left of an upload that broke off.
                self._pieces[number:] = [(_sendable(name), bytearray())]
            self._pieces[-1][1].extend(b"".join(buffers))
            return
        try:
            for name, text in content.get("fields", {}).items():
                if field := self._drawn.fields.get(name):
                    self._on_page[name] = _sendable(text)
                    field._take(self._on_page[name])
            yield from self._act(content, buffers)
            yield self.frame(is_answer=True)
        except NotFetched as why:
            yield Message({"fault": str(why)})
        except Exception as error:
            yield self._failed(error)

    def _act(self, content: Mapping[str, Any], buffers: Sequence[Any]) -> Iterator[Message]:
        offer = self._drawn.offers.get(content["action"])
        self.reply = Reply() if offer else Reply(*self.reply[:2])
        if offer is None:  # a stale click
            return
        sent: list[object] = [_sendable(content["text"])] if "text" in content else []
        if "pieces" in content:
            sent, self._pieces = [[(name, bytes(data)) for name, data in self._pieces]], []
        try:
            outcome = offer.action(*offer.arguments, *sent, *map(bytes, buffers))
            if isinstance(outcome, Iterator):
                for self.reply in outcome:
                    yield self.frame()
            elif outcome is not None:
                self.reply = outcome if isinstance(outcome, Reply) else Reply(str(outcome))
        except Slip as slip:
            self.reply = Reply(str(slip), "again")
        if download := self.reply.download:
            yield Message({"download": download[0]}, [download[1]])

    def refresh(self) -> Iterator[Message]:
        """After another panel's action. If that changed this one, its reply is out of date."""
        try:
            if self._draw() != self._html:
                self.reply = Reply()
                yield self.frame()
        except Exception as error:
            yield self._failed(error)

    def _failed(self, error: Exception) -> Message:
        log.exception("A panel failed")
        self.fault = error
        words = _sendable(error) if isinstance(error, Slip) else _their_slip(error)
        return Message({"fault": words or FAULT})
