"""Correcting class results and settling queries."""

from dicelab.classroom.results import Query, Result
from dicelab.games import game_of
from dicelab.games.cross_country.results import plan_in
from dicelab.games.cross_country.rules import CHOICES
from dicelab.panels.layout import heading, note, row, table
from dicelab.panels.panel import Panel
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.words.wording import counted

PAGE = 12


class Corrections(Panel):
    def __init__(self, room: Room) -> None:
        super().__init__(room.random)
        self.room, self.data = room, room.results
        self.names, self.page = False, 0
        self.editing: tuple[str, int] | None = None

    def store(self, results: list[Result], queries: list[Query]) -> None:
        raise NotImplementedError

    def edit(self, kind: str, place: int) -> None:
        self.editing, self.focus = (kind, place), "edited"
        if kind == "query":
            text, plan = self.data.queries[place].text, plan_in(self.data.queries[place].plan)
        else:
            text, plan = (
                game_of(self.data.rules).write(self.data.results[place].value),
                self.data.results[place].plan,
            )
        self.fields.update({"edited": text, "edited plan": plan or ""})

    def finish(self, keep: bool = True) -> None:
        assert self.editing
        kind, place = self.editing
        results, queries = list(self.data.results), list(self.data.queries)
        old = queries.pop(place) if kind == "query" else results.pop(place)
        if keep:
            read = game_of(self.data.rules).read(self.fields["edited"], self.fields["edited plan"])
            new = Result(*read, old.name, isinstance(old, Result) and old.made_up)
            results.insert(len(results) if kind == "query" else place, new)
        self.store(results, queries)
        self.say("Changed." if keep else "Removed. Undo brings it back.")

    def editor(self) -> object:
        plans = {"": "Not given"} | {plan: plan.title() for plan in CHOICES}
        return [
            row(
                self.box("It should be", "edited", self.finish, css="answer"),
                self.data.game != "rowing" and self.menu("Plan", "edited plan", plans),
            ),
            row(
                self.button("Save", self.finish, css="main"),
                self.button("Remove", self.finish, False),
                self.button("Cancel", self.choose, "editing", None),
            ),
        ]

    def labelled(self, result: Result) -> object:
        extra = " ".join(filter(None, [result.plan, result.name if self.names else ""]))
        return [game_of(self.data.rules).write(result.value), extra and tag("small", extra)]

    def entries(self) -> object:
        """The results, newest first, each a button that corrects it."""
        if self.editing and self.editing[0] == "result":
            return self.editor()
        results = self.data.results
        self.page = min(self.page, max(len(results) - 1, 0) // PAGE)
        places = range(len(results))[::-1][self.page * PAGE :][:PAGE]
        return [
            note("Tap a result to change or remove it. The newest is first."),
            tag(
                "div",
                (self.button(self.labelled(results[n]), self.edit, "result", n) for n in places),
                css="keys",
            ),
            row(
                self.button("Newer", self.choose, "page", self.page - 1, off=not self.page),
                self.button(
                    "Older", self.choose, "page", self.page + 1, off=not places or places[-1] == 0
                ),
                self.switch("Names", "names"),
            ),
        ]

    def queries(self) -> object:
        queries = self.data.queries
        if not queries:
            return None
        rows = (
            (
                query.row,
                query.text[:60],
                query.reason,
                self.button("Fix", self.edit, "query", n, aria_label=f"Fix row {query.row}"),
            )
            for n, query in enumerate(queries[:8])
        )
        fixing = self.editing and self.editing[0] == "query" and self.editor()
        title = heading(f"{counted(len(queries), 'query', 'queries')}, not on the chart yet")
        return tag(
            "div",
            title,
            table("Queries", ("Row", "It says", "Why", "Mend"), rows, css="words"),
            fixing,
            css="stack queries",
        )
