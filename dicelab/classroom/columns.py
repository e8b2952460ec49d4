"""Which columns of a results table are which. Where two readings are plausible, we ask."""

import re
from itertools import pairwise
from typing import NamedTuple

from dicelab.classroom.account import Account, Unclear, heading_words
from dicelab.classroom.cells import is_result, plan_named, tally
from dicelab.classroom.headings import PEOPLE, role
from dicelab.classroom.names import NameColumns, find_name_columns, has_letters
from dicelab.games.cross_country.results import plan_in
from dicelab.words.wording import listed

ROLES = {
    "results": "Results",
    "names": "Name, or part of it",
    "plans": "Plan",
    "frequencies": "How many got that result",
    "minutes": "Minutes",
    "seconds": "Seconds",
}
ONE_OF_A_SERIES = re.compile(r"\d|\b(first|second|third|fourth|fifth)\b")
USUAL_ROLLS = range(8, 41)


class Slot(NamedTuple):
    """Where a row may hold a result, and the columns that go with it."""

    column: int
    seconds: int | None  # the rest of a time whose minutes are in `column`, or a check on it
    name: NameColumns
    plan: int | None
    heading: int  # the column whose heading may name the plan


class Columns(NamedTuple):
    slots: list[Slot]
    frequencies: list[int]
    made_up: int | None
    measure: str | None  # what its results count, if the headings tell
    is_form: bool
    is_ours: bool


def _numbers(account: Account, column: int) -> list[int]:
    """A column's whole numbers, or nothing if it is not made of them."""
    texts = account.sample(column)
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 9]
    return numbers if len(numbers) >= len(texts) - 1 else []


def _half_results(texts: list[str]) -> bool:
    return 2 * sum(map(is_result, texts)) >= len(texts) > 0


def _counts_rows(numbers: list[int]) -> bool:
    return len(numbers) > 1 and numbers[0] == 1 and all(a < b for a, b in pairwise(numbers))


class _Finder:
    def __init__(self, account: Account) -> None:
        self.account = account
        self.roles = {column: role(account.heading(column)) for column in account.columns}
        self.numeric = [n for n in account.columns if _half_results(account.sample(n))]
        self.clocks = [n for n in self.numeric if not account.mostly(n, _is_small)]
        for column, found in self.roles.items():
            counts = any(tally(text) is not None for text in account.sample(column))
            numbering = (
                not column
                and _counts_rows(_numbers(account, column)[:3])
                and self.is_people(column)
            )
            if found == "count" and account.sample(column) and (numbering or not counts):
                self.roles[column] = "name"  # "Crews" can head names as well as frequencies.
            elif (
                found == "other"
                and self.numeric == [column]
                and "year" in account.heading(column).lower()
            ):
                self.roles[column] = None  # Year 7 is a title here, not a column of years.
            elif plan_named(account.heading(column)) and found in (None, "name", "time", "total"):
                timed = column in self.clocks or not account.sample(column)
                self.roles[column] = "result" if timed else "count" if counts else "name"
            elif found == "name" and column in self.clocks:
                self.roles[column] = None

    def is_people(self, column: int) -> bool:
        return heading_words(self.account.heading(column)) in PEOPLE.split("|")

    def having(self, *wanted: str | None) -> list[int]:
        return self.account.free([n for n, each in self.roles.items() if each in wanted])

    def unknown_numbers(self) -> list[int]:
        """Columns of numbers under no heading that we know, less a count of the rows."""
        columns = [n for n in self.having(None) if n in self.numeric]
        first = _numbers(self.account, columns[0]) if columns else []
        return columns[1:] if _counts_rows(first) and columns[0] < self.numeric[-1] else columns

    def split_times(self) -> list[tuple[int, int]]:
        """Columns of minutes, each with its column of seconds."""
        account = self.account
        minutes = [n for n in self.having("minutes", "time") if n not in self.clocks]
        seconds = [n for n in self.having("seconds") if n not in self.clocks]
        if account.header and len(account.header.cells) == 1 and self.is_halves(self.numeric):
            seconds = self.numeric[1:]  # Under Time alone, 30,20 has a decimal comma.
        apart = len(minutes) == len(seconds) and not account.is_chosen("results")
        minutes = account.assign("minutes", minutes if apart else [])
        seconds = account.assign("seconds", seconds if minutes else [])
        if minutes and len(minutes) != len(seconds):
            raise account.ask("Each column of minutes needs a column of seconds. Which are they?")
        return list(zip(minutes, seconds, strict=False))

    def results(self) -> list[int]:
        account, unknown = self.account, self.unknown_numbers()
        headed = self.having("time", "minutes", "rolls", "result")
        if set(headed) & set(self.clocks):  # "Times out of breath" is no race time.
            headed = [
                n
                for n in headed
                if self.roles[n] != "time" or max(_numbers(account, n), default=99) > 9
            ]
        known = [n for n in headed if n in self.numeric or not account.sample(n)] or headed
        if not any(map(account.sample, known)):
            totals = [] if len(unknown) > 1 and self.is_series(unknown) else self.having("total")
            known = self.having("seconds") or totals or known
        if account.is_chosen("results"):
            return account.assign("results", [])
        if not known and len(unknown) == 2 and self.is_frequency_table(*unknown):
            account.assign("frequencies", [unknown.pop()])
        alike = [n for n in unknown if not known or self.is_like_results(n, known[0])]
        columns = account.assign("results", sorted(known + alike))
        if not columns:
            raise account.ask("I cannot find the times or rolls. Which column holds them?")
        if len(columns) > 1 and not self.is_series(columns):
            options = listed(map(account.label, columns[:12]))
            raise account.ask(
                f"More than one column could hold the results: {options}. Which is it?"
            )
        return columns

    def is_like_results(self, column: int, results: int) -> bool:
        if results in self.clocks:
            return column in self.clocks and self.account.mostly(column, lambda text: ":" in text)
        numbers = _numbers(self.account, column)
        return bool(numbers) and all(number in USUAL_ROLLS[6:] for number in numbers)

    def is_frequency_table(self, values: int, counts: int) -> bool:
        numbers = _numbers(self.account, counts)
        listed_once = len(set(texts := self.account.sample(values))) == len(texts) > 1
        alone = len(self.account.filled_columns()) == 2
        return alone and listed_once and bool(numbers) and min(numbers) in range(1, USUAL_ROLLS[0])

    def is_halves(self, columns: list[int]) -> bool:
        """Whether these two could be minutes and seconds."""
        if len(columns) != 2:
            return False
        minutes, seconds = (_numbers(self.account, column) for column in columns)
        return min(minutes, default=0) > 25 and all(each % 10 == 0 for each in seconds or [1])

    def is_series(self, columns: list[int]) -> bool:
        """Whether these are plainly all results: Race 1 and Race 2, or a bare grid of numbers."""
        account = self.account
        if not account.header or len(account.header.filled) == 1:
            clocks = set(columns) <= set(self.clocks)
            rolls = all(min(_numbers(account, n), default=0) in USUAL_ROLLS for n in columns)
            bare = columns == account.filled_columns() and not self.is_halves(columns)
            return clocks or rolls and (bare or len(columns) > 2)
        headings = [heading_words(account.heading(column)) for column in columns]
        mixed = {"time", "rolls"} <= {self.roles[column] for column in columns}
        return not mixed and (
            len(set(headings)) == 1
            or all(plan_named(each) or ONE_OF_A_SERIES.search(each) for each in headings)
        )

    def names(self, slots: int) -> list[int]:
        account = self.account
        wordy = [n for n in self.having("name") if n not in self.numeric or slots == 1]
        bare = [n for n in self.having(None) if account.mostly(n, has_letters)]
        bare = [
            n
            for n in bare
            if 2 * len(set(account.sample(n))) > len(account.sample(n)) or n == bare[0]
        ]
        own = [n for n in find_name_columns(account) if self.roles[n] not in ("other", "count")]
        own = wordy if len(wordy) == slots > 1 else own
        columns = account.assign("names", own or wordy or bare * (not self.having("count")))
        guessed = not own and not account.is_chosen("names")
        if guessed and len(columns) > 1 and len(columns) != slots and account.header:
            options = listed(map(account.label, columns), "or")
            raise account.ask(f"More than one column could hold the names: {options}. Which is it?")
        return columns

    def plans(self, slots: int) -> list[int]:
        account = self.account
        bare = [n for n in self.having(None) if account.mostly(n, plan_in)]
        columns = account.assign("plans", self.having("plan") or bare)
        if len(columns) not in (0, 1, slots):
            options = listed(map(account.label, columns), "or")
            raise account.ask(f"More than one column could hold the plans: {options}. Which is it?")
        return columns

    def ask_if_frequency(self, column: int) -> Unclear:
        return self.account.ask(
            f"Does column {self.account.label(column)} say how many got each result?"
        )

    def frequencies(self, results: list[int], has_names: bool) -> list[int]:
        account = self.account
        already = [column for column, each in account.roles.items() if each == "frequencies"]
        counts = self.having("count")
        by_plan = {
            n: plan_named(account.heading(n)) for n in counts if not role(account.heading(n))
        }
        if has_names or len(set(by_plan.values())) < 2:  # "Pushes" counts hills, not runners.
            counts = [column for column in counts if column not in by_plan]
        columns = already or account.assign("frequencies", counts)
        if columns and has_names and not account.is_chosen("frequencies"):
            raise self.ask_if_frequency(columns[0])
        others = [
            n for n in self.unknown_numbers() + self.having("total", "name") if _numbers(account, n)
        ]
        if others and not (columns or has_names or account.is_chosen("frequencies")):
            values = account.sample(results[0])
            if len(set(values)) == len(values) and not account.is_chosen("results"):
                account.assign("frequencies", others)
                raise self.ask_if_frequency(others[0])
        if columns and len(results) > 1:
            raise account.ask("Frequencies go with just one column of results. Which is it?")
        return columns


def _is_small(text: str) -> bool:
    return bool(re.fullmatch(r"\d{1,3}([.,]0+)?( ?(rolls?|s|secs?|mins?|seconds|minutes))?", text))


def find_columns(account: Account, is_ours: bool) -> Columns:
    finder = _Finder(account)
    made_up = account.assign("made-up marks", finder.having("made-up marks"))
    if pairs := finder.split_times():
        results, seconds = [minutes for minutes, _ in pairs], dict(pairs)
    else:
        results = finder.results()
        # Our own files carry whole seconds beside each time.
        checks = [n for n in account.columns if heading_words(account.heading(n)) == "seconds"]
        checks = account.assign("seconds", checks if len(results) == 1 else [])
        seconds = dict(zip(results, checks, strict=False))
    plans = finder.plans(len(results))
    names = finder.names(len(results))
    wordy = any(account.mostly(column, has_letters) for column in names)
    frequencies = finder.frequencies(results, wordy)
    blocks = len(names) == len(results) > 1 and all(
        a < b for a, b in zip(results, names[1:], strict=False)
    )
    slots = [
        Slot(
            column,
            seconds.get(column),
            NameColumns(account, [names[n]] if blocks else names),
            plans[n % len(plans)] if plans else None,
            names[n] if blocks and not plan_named(account.heading(column)) else column,
        )
        for n, column in enumerate(results)
    ]
    kinds = {finder.roles.get(column) for column in results}
    timed = pairs or plans or kinds & {"time", "minutes", "seconds"}
    measure = "rolls" if "rolls" in kinds else "seconds" if timed else None
    is_form = "form" in finder.roles.values()
    return Columns(slots, frequencies, next(iter(made_up), None), measure, is_form, is_ours)
