"""Correcting class results and settling queries."""

from collections.abc import Callable
from typing import NamedTuple

from dicelab.classroom.results import ClassResults, Query, Result
from dicelab.games import game_of
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Box, Menu, Switch
from dicelab.panels.layout import heading, keys, note, row, table
from dicelab.panels.pager import Pager
from dicelab.panels.panel import Reply
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.words.wording import counted


class Edit(NamedTuple):
    """The result or query being corrected, and its place in its list."""

    old: Result | Query
    place: int
    text: Box
    plan: Menu[str]


class Corrections:
    """Part of the results panel. `store` is given the corrected results."""

    def __init__(self, room: Room, store: Callable[[ClassResults], None]) -> None:
        self.room, self.store = room, store
        self.names, self.pager = Switch("Names"), Pager(12, "Newer", "Older")
        self.editing: Edit | None = None

    def edit(self, old: Result | Query, place: int) -> Reply:
        game = game_of(self.room.results.rules)
        text = old.text if isinstance(old, Query) else game.write(old.value)
        plans = {"": "Not given"} | {plan: plan.title() for plan in game.plans}
        plan = Menu("edited plan", plans, game.plan_in(old.plan or ""))
        self.editing = Edit(old, place, Box("edited", text), plan)
        return Reply(focus=self.editing.text)

    def cancel(self) -> None:
        self.editing = None

    def finish(self, keep: bool = True) -> str:
        assert self.editing
        (old, place, text, plan), data = self.editing, self.room.results
        results, queries = list(data.results), list(data.queries)
        del (queries if isinstance(old, Query) else results)[place]
        if keep:
            new = Result(*game_of(data.rules).read(text.value, plan.value), old.name)
            if isinstance(old, Query):
                results.append(new)
            else:
                results.insert(place, new._replace(made_up=old.made_up))
        self.store(ClassResults(data.rules, results, queries))
        return "Changed." if keep else "Removed. Undo brings it back."

    def editor(self, draw: Draw, of: type) -> object:
        edit = self.editing
        if not edit or not isinstance(edit.old, of):
            return None
        return [
            row(
                draw.box(edit.text, "It should be", enter=self.finish, css="answer"),
                len(edit.plan.labels) > 1 and draw.menu(edit.plan, "Plan"),
            ),
            row(
                draw.button("Save", self.finish, main=True),
                draw.button("Remove", self.finish, False),
                draw.button("Cancel", self.cancel),
            ),
        ]

    def labelled(self, result: Result) -> object:
        extra = " ".join(filter(None, [result.plan, result.name if self.names.on else ""]))
        return [game_of(self.room.results.rules).write(result.value), extra and tag("small", extra)]

    def entries(self, draw: Draw) -> object:
        """The results, newest first, each a button that corrects it."""
        results = self.room.results.results
        places, paging = self.pager.view(draw, range(len(results))[::-1])
        buttons = (
            draw.button(self.labelled(results[n]), self.edit, results[n], n, key=f"edit {n}")
            for n in places
        )
        return self.editor(draw, Result) or [
            note("Tap a result to change or remove it. The newest is first."),
            keys(buttons),
            row(paging, draw.switch(self.names)),
        ]

    def queries(self, draw: Draw) -> object:
        queries = self.room.results.queries
        rows = (
            (
                query.row,
                query.text[:60],
                query.reason,
                draw.button(
                    "Fix", self.edit, query, n, key=f"fix {n}", aria_label=f"Fix row {query.row}"
                ),
            )
            for n, query in enumerate(queries[:8])
        )
        title = heading(f"{counted(len(queries), 'query', 'queries')}, not on the chart yet")
        listing = table("Queries", ("Row", "It says", "Why", "Mend"), rows, css="words")
        return queries and tag("div", title, listing, self.editor(draw, Query), css="stack queries")
