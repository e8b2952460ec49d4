"""The class's own results: tap, paste or upload them, and watch the chart grow."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from importlib.util import find_spec
from typing import Any

from dicelab.classroom.account import Account, TableChoice
from dicelab.classroom.columns import ROLES
from dicelab.classroom.doubts import not_yet_in
from dicelab.classroom.importing import load
from dicelab.classroom.results import SUMMARY_HEADINGS, ClassResults, Query, Result
from dicelab.classroom.saving import csv_bytes, csv_text, xlsx_bytes
from dicelab.games import game_of
from dicelab.games.game import Game
from dicelab.panels.corrections import Corrections
from dicelab.panels.draw import Draw
from dicelab.panels.fields import Box, Menu, Switch
from dicelab.panels.layout import (
    bullets,
    chips,
    heading,
    keys,
    more,
    note,
    row,
    scrolling,
    split,
    table,
)
from dicelab.panels.panel import Panel, Reply
from dicelab.panels.passing import Passing
from dicelab.panels.preview import Preview
from dicelab.panels.room import Room
from dicelab.pictures.markup import tag
from dicelab.words.slip import Slip
from dicelab.words.wording import counted

CLASS = 30
MOST_KEYS = 30
WAYS = {"tap": "Tap", "paste": "Paste or upload", "correct": "Correct"}


class Results(Panel):
    """With `by_hand_first`, there is only a list until pupils have drawn the chart themselves."""

    label = "Class results"

    def __init__(self, room: Room, *, by_hand_first: bool = False) -> None:
        self.room, self.by_hand_first, game = room, by_hand_first, game_of(room.rules)
        self.way, self.exact = Menu("way", WAYS), Switch("Exact chances")
        self.plan = Menu("plan", {plan: plan.title() for plan in game.plans} or {"": ""})
        self.other, self.pasted = Box("other"), Box("pasted")
        self.variations = dict(game.variations)
        self.history: deque[tuple[ClassResults, list[int]]] = deque(maxlen=50)
        self.passing = Passing(room, self.store, self.add)
        self.table, self.corrections = Preview(self.read, ROLES), Corrections(room, self.store)
        self.follow_rules()

    def _after_recall(self) -> None:
        self.paste()

    def _after_looking_around(self) -> None:
        self.passing.look_around()

    @property
    def data(self) -> ClassResults:
        return self.room.results

    @property
    def game(self) -> Game[Any]:
        return game_of(self.data.rules)

    def show(self, data: ClassResults) -> None:
        self.room.results = data
        self.follow_rules()

    def follow_rules(self) -> None:
        data = self.data
        if data.rules not in self.variations.values():
            self.variations[game_of(data.rules).title] = data.rules
        played = next(name for name, rules in self.variations.items() if rules == data.rules)
        self.played = Menu("rules", list(self.variations), played)
        self.corrections.cancel()

    def store(self, data: ClassResults) -> None:
        self.history.append((self.data, self.room.work.races_used))
        self.passing.news = ""
        self.show(data)

    def undo(self) -> str:
        data, self.room.work.races_used = self.history.pop()
        self.show(data)
        self.passing.news = ""
        self.table.read_again()
        return "Undone."

    def add(self, results: list[Result], queries: Sequence[Query] = (), rules: Any = None) -> Reply:
        # Real results push made-up ones out, so that the two are never mixed by accident.
        data, real = self.data, not all(result.made_up for result in results) or not results
        kept = [result for result in data.results if not (result.made_up and real)]
        gone = " The made-up results have gone." if len(kept) < len(data.results) else ""
        if rules and rules != data.rules and (kept or data.queries):
            raise Slip(
                f"These were played under other rules ({game_of(rules).title}) than the results "
                f"here ({self.game.title}). The two cannot be pooled. "
                "To use the new ones instead, press Save CSV and then Clear."
            )
        self.store(ClassResults(rules or data.rules, kept + results, [*data.queries, *queries]))
        is_one = len(results) == 1
        what = self.game.write(results[0].value) if is_one else counted(len(results), "result")
        look = f" {counted(len(queries), 'query', 'queries')} to look at." if queries else ""
        total = f"That makes {len(self.data.results):,}."
        return Reply(f"Added {what}. {total}{look}{gone}", "again" if queries else "")

    def tap(self, value: int) -> Reply:
        return self.add([Result(value, self.plan.value or None)])

    def typed(self) -> Reply:
        result = Result(*self.game.read(self.other.value, self.plan.value))
        self.other.value = ""
        return self.add([result])

    def read(self, source: bytes | str, choice: TableChoice) -> tuple[ClassResults, Account]:
        return load(source, [self.data.rules], choice)

    def paste(self) -> None:
        self.table.take_text(self.pasted.value)

    def take(self, only_new: bool = True) -> Reply:
        self.paste()
        found = self.table.settled()
        results = not_yet_in(self.data.results, found.results) if only_new else found.results
        queries = [each for each in found.queries if each not in self.data.queries or not only_new]
        if not (results or queries):
            raise Slip("You have all of these already, so none was added.")
        added = self.add(results, queries, found.rules)
        self.table.forget()
        self.pasted.value = ""
        return added

    def simulate(self) -> str:
        if any(not result.made_up for result in self.data.results):
            raise Slip("You have real results here. Clear them first, so the two are not mixed.")
        rolled = self.game.made_up_class(CLASS, self.room.random)
        self.store(replace(self.data, results=[Result(*each, made_up=True) for each in rolled]))
        return f"These results are made up: the computer rolled for a class of {CLASS}."

    def clear(self) -> str:
        self.store(ClassResults(self.data.rules))
        return "Cleared. Undo brings them back."

    def change_rules(self) -> None:
        rules, some = self.variations[self.played.value], self.data.results or self.data.queries
        bare = csv_text(self.data.rows(with_rules=False))
        self.store(load(bare, [rules])[0] if some else ClassResults(rules))
        self.table.read_again()

    def save(self, kind: str) -> Reply:
        if kind == "chart":
            kind = "png" if find_spec("matplotlib") else "svg"  # The site has none.
            data = (self.data.png if kind == "png" else self.data.svg)(self.exact.on)
        else:
            rows = self.data.rows()
            data = csv_bytes(rows) if kind == "csv" else xlsx_bytes({"Results": rows})
        return Reply(download=(f"class-results.{kind}", data))

    @property
    def has_chart(self) -> bool:
        return self.room.work.worked_out or not self.by_hand_first

    def picture(self) -> object:
        data, game = self.data, self.game
        if self.has_chart:
            return game.tally(data.groups(), data.axis(), data.expected() if self.exact.on else {})
        values = [game.write(result.value) for result in data.results[-120:]]
        called = chips(values) if values else note("No results yet.")
        return tag("div", tag("div", heading(game.across), called, css="stack"), css="groups")

    def tapping(self, draw: Draw) -> object:
        game = self.game
        likely = game.likely(self.plan.value or None)
        middle = likely[max(0, len(likely) - MOST_KEYS) // 2 :][:MOST_KEYS]
        others = (len(middle) < len(likely) or not game.has_limit) and row(
            draw.box(self.other, "Another result", enter=self.typed, css="answer"),
            draw.button("Add", self.typed),
        )
        return [
            game.plans and draw.tabs(self.plan),
            keys(draw.button(game.write(value), self.tap, value) for value in middle),
            others,
        ]

    def pasting(self, draw: Draw) -> object:
        how = "Paste from a spreadsheet, or type a list"
        return [
            not self.table.file_name and draw.box(self.pasted, how, rows=3, live=self.paste),
            row(draw.upload("Upload a file", self.table.take_file)),
            draw.menu(self.played, "Rules played", self.change_rules),
        ]

    def found(self, draw: Draw, found: ClassResults) -> tuple[str, object, object]:
        fresh = len(not_yet_in(self.data.results, found.results))
        known = len(found.results) - fresh
        title = counted(len(found.results), "result")
        title += f" and {counted(len(found.queries), 'query', 'queries')}" * bool(found.queries)
        title += f". You have {known:,} of them already: was this loaded before?" * bool(known)
        add = f"Add the {fresh:,} new" if known else "Add these"
        buttons = [
            bool(fresh or not known) and draw.button(add, self.take, main=True),
            bool(known) and draw.button("Add them all anyway", self.take, False),
            any(result.name for result in found.results) and draw.switch(self.corrections.names),
        ]
        queries = bullets(map(str, found.queries[:5]), "told")
        return title, [chips(map(self.corrections.labelled, found.results)), queries], buttons

    def tools(self, draw: Draw) -> object:
        empty = not (self.data.results or self.data.queries)
        kinds = {"csv": "Save CSV", "xlsx": "Save xlsx", "chart": "Save chart"}
        simulate = draw.button("Simulate a class", self.simulate)
        return row(
            draw.button("Undo", self.undo, off=not self.history),
            self.has_chart and not empty and draw.switch(self.exact),
            empty and simulate,
            self.passing.link(),
            more(
                not empty and simulate,
                draw.button("Clear", self.clear, off=empty),
                (draw.button(label, self.save, kind, off=empty) for kind, label in kinds.items()),
            ),
        )

    def view(self, draw: Draw) -> object:
        data, way = self.data, self.way.value
        entry = {"tap": self.tapping, "paste": self.pasting, "correct": self.corrections.entries}
        prompts = {"tap": self.passing.said or "Tap each result as it is called out."}
        if self.table.source:
            prompts["paste"] = "Nothing is added yet. Check how it was read."
        controls = [
            draw.tabs(self.way),
            entry[way](draw),
            self.passing.offers(draw),
            draw.reply(prompts.get(way, "")),
        ]
        made_up = data.has_made_up and tag("mark", "Made up")
        count = note(counted(len(data.results), "result"), made_up)
        # A summary is for comparing plans. One group's averages are for pupils to find.
        summary = (
            self.game.plans
            and data.results
            and table("Summary", SUMMARY_HEADINGS, data.summary(), css="summary")
        )
        # What needs checking comes before the picture, or a stage would have no room for it.
        preview = way == "paste" and self.table.view(draw, self.found)
        checking = [preview, queries := self.corrections.queries(draw)]
        shown = self.picture()
        if preview or queries:
            shown = scrolling("To check", checking, not preview and shown)
        return split([shown, count], [controls, self.tools(draw)], summary)
