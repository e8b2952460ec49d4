"""The class's own results: tap, paste or upload them, and watch the chart grow."""

from collections import deque
from collections.abc import Iterable

from dicelab.classroom.account import Account, Choice
from dicelab.classroom.columns import ROLES
from dicelab.classroom.doubts import not_yet_in
from dicelab.classroom.importing import load
from dicelab.classroom.results import SUMMARY_HEADINGS, ClassResults, Query, Result
from dicelab.classroom.saving import csv_bytes, csv_text, xlsx_bytes
from dicelab.games import game_of
from dicelab.games.cross_country.results import possible_times
from dicelab.games.cross_country.rules import CHOICES, CrossCountry
from dicelab.games.rowing.rules import Rowing
from dicelab.panels.corrections import Corrections
from dicelab.panels.layout import heading, keepsake, note, row, split, table
from dicelab.panels.preview import Preview, chips
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip
from dicelab.words.wording import counted

CLASS = 30


class Results(Corrections):
    label = "Class results"

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.way, self.plan, self.exact = "tap", "push", False
        self.history: deque[tuple[CrossCountry | Rowing, list[Result], list[Query]]] = deque(
            maxlen=50
        )
        self.table = Preview(self, self.read, ROLES)
        self.fields["kept"] = ""
        room.watch("chart", self.redraw)

    def store(
        self,
        results: list[Result],
        queries: list[Query],
        rules: CrossCountry | Rowing | None = None,
    ) -> None:
        data = self.data
        self.history.append((data.rules, data.results, data.queries))
        data.rules, data.results, data.queries = rules or data.rules, results, queries
        self.editing = None
        self.room.changed("results")

    def undo(self) -> None:
        self.data.rules, self.data.results, self.data.queries = self.history.pop()
        self.editing = None
        self.room.changed("results")
        self.table.read_again()
        self.say("Undone.")

    def add(self, results: list[Result], queries: list[Query] | None = None) -> None:
        # Real results push made-up ones out, so that the two are never mixed by accident.
        real = not all(result.made_up for result in results) or not results
        kept = [result for result in self.data.results if not (result.made_up and real)]
        gone = " The made-up results have gone." if len(kept) < len(self.data.results) else ""
        self.store(kept + results, self.data.queries + (queries or []))
        what = (
            game_of(self.data.rules).write(results[0].value)
            if len(results) == 1
            else counted(len(results), "result")
        )
        look = f" {counted(len(queries), 'query', 'queries')} to look at." if queries else ""
        self.say(
            f"Added {what}. That makes {len(self.data.results):,}.{look}{gone}",
            "again" if queries else "",
        )

    def tap(self, value: int) -> None:
        self.add([Result(value, None if self.data.game == "rowing" else self.plan)])

    def typed(self) -> None:
        self.add([Result(*game_of(self.data.rules).read(self.fields["other"], self.plan))])
        self.fields["other"] = ""

    def read(self, source: bytes | str, choice: Choice) -> tuple[ClassResults, Account]:
        return load(source, [self.data.rules], choice)

    def pasted(self) -> None:
        self.table.take_text(self.fields["pasted"])

    def take(self, only_new: bool = True) -> None:
        self.pasted()
        found = self.table.settled()
        results = not_yet_in(self.data.results, found.results) if only_new else found.results
        queries = [each for each in found.queries if each not in self.data.queries or not only_new]
        if not (results or queries):
            raise Slip("You have all of these already, so none was added.")
        self.table.forget()
        self.fields["pasted"] = ""
        self.add(results, queries)

    def carry_on(self) -> None:
        found, _ = self.read(self.fields["kept"], Choice())
        self.add(found.results, found.queries)

    def simulate(self) -> None:
        if any(not result.made_up for result in self.data.results):
            raise Slip("You have real results here. Clear them first, so the two are not mixed.")
        self.store(
            [
                Result(*each, made_up=True)
                for each in game_of(self.data.rules).made_up_class(CLASS, self.random)
            ],
            self.data.queries,
        )
        self.say(f"These results are made up: the computer rolled for a class of {CLASS}.")

    def clear(self) -> None:
        self.store([], [])
        self.say("Cleared. Undo brings them back.")

    def change_rules(self) -> None:
        rules = game_of(self.data.rules).variations.get(self.fields["rules"], self.data.rules)
        some = self.data.results or self.data.queries
        found = load(csv_text(self.data.rows()), [rules])[0] if some else ClassResults(rules)
        self.store(found.results, found.queries, rules)
        self.table.read_again()

    def save(self, kind: str) -> None:
        if kind == "png":
            data = self.data.png(self.exact)
        else:
            rows = self.data.rows()
            data = csv_bytes(rows) if kind == "csv" else xlsx_bytes({"Results": rows})
        self.download(f"class-results.{kind}", data)

    def picture(self) -> object:
        data = self.data
        if not self.room.chart_built:
            values = [tag("span", result.value) for result in data.results[-120:]]
            return [
                heading("Rolls to finish"),
                tag("div", values or note("No results yet."), css="chips"),
            ]
        expected = data.expected() if self.exact else {}
        return game_of(data.rules).tally(data.groups(), data.axis(), expected)

    def keys(self, values: Iterable[int]) -> object:
        buttons = (
            self.button(game_of(self.data.rules).write(value), self.tap, value) for value in values
        )
        return tag("div", buttons, css="keys")

    def tapping(self) -> object:
        rules = self.data.rules
        if isinstance(rules, CrossCountry):
            plans = self.tabs("plan", {plan: plan.title() for plan in CHOICES})
            return [plans, self.keys(sorted(possible_times(rules, self.plan)))]
        return [
            self.keys(ClassResults(rules).axis()),
            row(
                self.box("Another number", "other", self.typed, css="answer"),
                self.button("Add", self.typed),
            ),
        ]

    def pasting(self) -> object:
        self.fields["rules"] = next(
            k for k, v in game_of(self.data.rules).variations.items() if v == self.data.rules
        )
        return [
            not self.table.file_name
            and self.box(
                "Paste from a spreadsheet, or type a list", "pasted", rows=3, live=self.pasted
            ),
            row(self.upload("Upload a file", self.table.take_file)),
            self.menu(
                "Rules played",
                "rules",
                list(game_of(self.data.rules).variations),
                self.change_rules,
            ),
        ]

    def preview(self) -> object:
        if (found := self.table.found) is None:
            return self.table.view()
        fresh = len(not_yet_in(self.data.results, found.results))
        known = len(found.results) - fresh
        title = counted(len(found.results), "result")
        title += f" and {counted(len(found.queries), 'query', 'queries')}" * bool(found.queries)
        title += f". You have {known:,} of them already: was this loaded before?" * bool(known)
        buttons = [
            bool(fresh or not known)
            and self.button(
                f"Add the {fresh:,} new" if known else "Add these", self.take, css="main"
            ),
            bool(known) and self.button("Add them all anyway", self.take, False),
            any(result.name for result in found.results) and self.switch("Names", "names"),
        ]
        queries = (tag("li", query) for query in map(str, found.queries[:5]))
        shown = [chips(map(self.labelled, found.results)), tag("ul", queries, css="told")]
        return self.table.view(title, shown, buttons)

    def keeping(self, key: str) -> object:
        rows = self.data.rows()
        empty = len(rows) == 1
        text = keepsake(
            "To get these results back, paste this text", key, "" if empty else csv_text(rows)
        )
        named = not self.names and any(cells[0] for cells in rows[1:])
        kinds = {"csv": "Save CSV", "xlsx": "Save xlsx", "png": "Save chart"}
        return [
            row(self.button(label, self.save, kind, off=empty) for kind, label in kinds.items()),
            tag("details", tag("summary", "The results as text, with names"), text)
            if named
            else text,
        ]

    def view(self) -> object:
        data, built = self.data, self.room.chart_built
        entry = {"tap": self.tapping, "paste": self.pasting, "correct": self.entries}[self.way]()
        made_up = any(result.made_up for result in data.results)
        summary = (
            data.game != "rowing"
            and data.results
            and table("Summary", SUMMARY_HEADINGS, data.summary())
        )
        tools = row(
            self.button("Undo", self.undo, off=not self.history),
            self.button("Clear", self.clear, off=not (data.results or data.queries)),
            self.button("Simulate a class", self.simulate),
            built and self.switch("Exact chances", "exact"),
        )
        count = note(counted(len(data.results), "result"), made_up and tag("mark", "Made up"))
        ways = self.tabs("way", {"tap": "Tap", "paste": "Paste or upload", "correct": "Correct"})
        prompts = {"tap": "Tap each result as it is called out."}
        if self.table.source:
            prompts["paste"] = "Nothing is added yet. Check how it was read, just below."
        controls = [ways, entry, self.reply(prompts.get(self.way, ""))]
        key = f"results {self.room.topic.name}"
        earlier = row(
            self.button(
                "Bring back my results", self.carry_on, css="main", data_kept=key, hidden=""
            ),
            self.button("Forget them", self.nothing, data_kept=key, hidden=""),
        )
        entering = split([self.picture(), count], controls, tools)
        return [
            earlier,
            entering,
            self.way == "paste" and self.preview(),
            self.queries(),
            summary,
            self.keeping(f"made-up {key}" if made_up else key),
        ]
