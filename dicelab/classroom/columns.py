"""Which columns of a results table are which. Where two readings are plausible, we ask."""

import re
from itertools import pairwise
from typing import NamedTuple

from dicelab.classroom.account import Account, Unclear, heading_words
from dicelab.classroom.cells import is_result, plan_named, tally
from dicelab.classroom.headings import PEOPLE, role
from dicelab.classroom.names import NameColumns, find_name_columns, has_letters
from dicelab.games.cross_country.results import plan_in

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


def _numbers(account: Account, column: int) -> list[int]:
    """A column's whole numbers, or nothing if it is not made of them."""
    texts = account.sample(column)
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 9]
    return numbers if len(numbers) >= len(texts) - 1 else []


def _half_results(texts: list[str]) -> bool:
    return 2 * sum(map(is_result, texts)) >= len(texts) > 0


def _is_varied(texts: list[str]) -> bool:
    return 2 * len(set(texts)) > len(texts)


def _counts_rows(numbers: list[int]) -> bool:
    return len(numbers) > 1 and numbers[0] == 1 and all(a < b for a, b in pairwise(numbers))


class Columns:
    """Gives the columns of a table their roles, and finds the `slots` that hold results."""

    def __init__(self, account: Account) -> None:
        self.account = account
        self.numeric = [n for n in account.columns if _half_results(account.sample(n))]
        self.clocks = [n for n in self.numeric if not account.mostly(n, _is_small)]
        self.roles = {column: self.likely_role(column) for column in account.columns}
        self.is_form = "form" in self.roles.values()
        made_up = account.assign("made-up marks", self.having("made-up marks"))
        self.made_up = next(iter(made_up), None)
        split = self.split_times()
        results = list(split) or self.results()
        # Our own files carry whole seconds beside each time.
        checks = account.headed(lambda words: words == "seconds") if len(results) == 1 else []
        seconds = split or dict(zip(results, account.assign("seconds", checks), strict=False))
        plans, names = self.plans(len(results)), self.names(len(results))
        self.frequencies = self.counts(results, any(account.mostly(n, has_letters) for n in names))
        blocks = len(names) == len(results) > 1 and all(
            a < b for a, b in zip(results, names[1:], strict=False)
        )
        self.slots = [
            Slot(
                column,
                seconds.get(column),
                NameColumns(account, [names[n]] if blocks else names),
                plans[n % len(plans)] if plans else None,
                names[n] if blocks and not plan_named(account.heading(column)) else column,
            )
            for n, column in enumerate(results)
        ]
        kinds = {self.roles.get(column) for column in results}
        timed = split or plans or kinds & {"time", "minutes", "seconds"}
        # What its results count, if the headings tell.
        self.measure = "rolls" if "rolls" in kinds else "seconds" if timed else None

    def likely_role(self, column: int) -> str | None:
        """What a column's heading says that it holds, unless its cells say otherwise."""
        heading, texts = self.account.heading(column), self.account.sample(column)
        found, counts = role(heading), any(tally(text) is not None for text in texts)
        is_people = not column and heading_words(heading) in PEOPLE.split("|")
        numbering = is_people and _counts_rows(_numbers(self.account, column)[:3])
        if found == "count" and texts and (numbering or not counts):
            return "name"  # "Crews" can head names as well as frequencies.
        if found == "other" and self.numeric == [column] and "year" in heading.lower():
            return None  # Year 7 is a title here, not a column of years.
        if plan_named(heading) and found in (None, "name", "time", "total"):
            return "result" if column in self.clocks or not texts else "count" if counts else "name"
        return None if found == "name" and column in self.clocks else found

    def having(self, *wanted: str | None) -> list[int]:
        return self.account.free([n for n, each in self.roles.items() if each in wanted])

    def unknown_numbers(self) -> list[int]:
        """Columns of numbers under no heading that we know, less a count of the rows."""
        columns = [n for n in self.having(None) if n in self.numeric]
        first = _numbers(self.account, columns[0]) if columns else []
        return columns[1:] if _counts_rows(first) and columns[0] < self.numeric[-1] else columns

    def split_times(self) -> dict[int, int]:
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
        return dict(zip(minutes, seconds, strict=False))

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
        if account.is_chosen("results") and (chosen := account.assign("results", [])):
            return chosen
        if not known and len(unknown) == 2 and self.is_frequency_table(*unknown):
            account.assign("frequencies", [unknown.pop()])
        alike = [n for n in unknown if not known or self.is_like_results(n, known[0])]
        columns = account.assign("results", sorted(known + alike))
        if not columns:
            raise account.ask("I cannot find the times or rolls. Which column holds them?")
        if len(columns) > 1 and not self.is_series(columns):
            raise self.ask_which("results", account.labels(columns[:12], "and"))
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
        bare = bare[:1] + [n for n in bare[1:] if _is_varied(account.sample(n))]
        own = [n for n in find_name_columns(account) if self.roles[n] not in ("other", "count")]
        own = wordy if len(wordy) == slots > 1 else own
        columns = account.assign("names", own or wordy or bare * (not self.having("count")))
        guessed = not own and not account.is_chosen("names")
        if guessed and len(columns) > 1 and len(columns) != slots and account.header:
            raise self.ask_which("names", account.labels(columns))
        return columns

    def plans(self, slots: int) -> list[int]:
        account = self.account
        bare = [n for n in self.having(None) if account.mostly(n, plan_in)]
        columns = account.assign("plans", self.having("plan") or bare)
        if len(columns) not in (0, 1, slots):
            raise self.ask_which("plans", account.labels(columns))
        return columns

    def ask_which(self, what: str, labels: str) -> Unclear:
        return self.account.ask(
            f"More than one column could hold the {what}: {labels}. Which is it?"
        )

    def ask_if_frequency(self, column: int) -> Unclear:
        return self.account.ask(
            f"Does column {self.account.label(column)} say how many got each result?"
        )

    def counts(self, results: list[int], has_names: bool) -> list[int]:
        account = self.account
        already = [column for column, each in account.roles.items() if each == "frequencies"]
        counts = self.having("count")
        by_plan = [column for column in counts if not role(account.heading(column))]
        plans = {plan_named(account.heading(column)) for column in by_plan}
        if has_names or len(plans) < 2:  # "Pushes" counts hills, not runners.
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
