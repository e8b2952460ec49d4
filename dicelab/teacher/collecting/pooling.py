"""Pupils' own results, pooled for the lessons that use a class's."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from dicelab.classroom.results import ClassResults, Result
from dicelab.games import game_of, race_from, read_rules
from dicelab.teacher.collecting.collection import Collection
from dicelab.topics import pooling_lessons
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import counted, listed
from dicelab.work.record import Work

MOST_OWN = 10  # A pupil with more has copied down the class's.
OWN_GAMES = "invent"  # Each pupil's races there have other rules.
TOO_ALIKE = 3  # results in a row, which two pupils seldom share by chance
COPIED = f"Not pooled, as over {MOST_OWN} results look like a copy of the class's"
TWICE = "Pooled once, though the same results are in two of their hand-ins"
ROWED_ON = (
    "A rowing race on screen stops when one boat crosses the line. The computer has rowed the "
    "others on to it, as winners alone would make the class look too quick."
)

Entry = tuple[Any, int, str | None]  # rules, result and plan


class Pool(NamedTuple):
    files: dict[str, ClassResults]
    notes: list[str]


def _raced(work: Work, counted_already: Counter[object]) -> Iterator[Entry]:
    """A race that was shared, or played again from its seed, is the same rolls."""
    for text in work.races if work.lesson != OWN_GAMES else ():
        with suppress(Slip):
            race = race_from(text)
            rolls = race.seed, *race.moves
            if results := game_of(race.rules).results_of(race):
                counted_already[rolls] += 1
                yield from results if counted_already[rolls] == 1 else ()


def _entered(work: Work) -> list[Entry]:
    if not (entered := work.results):
        return []
    rules = read_rules(entered.rules)
    return [(rules, each.value, each.plan) for each in entered.results if not each.made_up]


def _file_name(rules: object, taken: dict[str, ClassResults]) -> str:
    game = game_of(rules)
    words = f"results {game.name}" + f" {game.title}" * (rules != game.standard())
    name = "-".join(re.findall(r"\w+", words))
    return f"{name}-{len(taken) + 1}.csv" if f"{name}.csv" in taken else f"{name}.csv"


class Pooling:
    """`doubts` has the pupils that each thing must be said of."""

    def __init__(self) -> None:
        self.by_rules: dict[Any, list[Result]] = {}
        self.doubts: dict[str, list[str]] = defaultdict(list)
        self._works: set[str] = set()
        self._races: Counter[object] = Counter()
        self._lists: dict[tuple[Entry, ...], list[str]] = defaultdict(list)

    def add(self, pupil: str, works: list[Work]) -> None:
        works = [work for work in works if work.id not in self._works]
        self._works.update(work.id for work in works)
        own = [entry for work in works for entry in _raced(work, self._races)]
        for entered in filter(None, map(_entered, works)):
            new, had = Counter(entered), Counter(it for it in own if it[0] == entered[0][0])
            if len(entered) > MOST_OWN:
                self.doubts[COPIED].append(pupil)
            elif had and (new <= had or had <= new):
                self.doubts[TWICE].append(pupil)
                own += (new - had).elements()
            else:
                own += entered
                self._lists[tuple(entered)].append(pupil)
        for rules, value, plan in own:
            self.by_rules.setdefault(rules, []).append(Result(value, plan, pupil))

    def notes(self) -> Iterator[str]:
        yield from (f"{why}: {listed(dict.fromkeys(who))}." for why, who in self.doubts.items())
        for entered, who in self._lists.items():
            if len(who) > 1 and len(entered) >= TOO_ALIKE:
                yield f"{listed(who)} have the very same results. All are pooled, so check them."
        if again := self._races.total() - len(self._races):
            yield f"Left out {counted(again, 'race')} with the same seed and rolls as another."
        if self._races and any(game_of(rules).name == "rowing" for rules in self.by_rules):
            yield ROWED_ON


def pool(collection: Collection, called: dict[str, str]) -> Pool:
    pooling, files, notes = Pooling(), dict[str, ClassResults](), []
    for name, pupil in called.items():
        pooling.add(
            pupil, [it.by_pupil[name].work for it in collection.lessons if name in it.by_pupil]
        )
    for rules, results in pooling.by_rules.items():
        files[file := _file_name(rules, files)] = ClassResults(rules, results)
        lessons = listed(map(quote, pooling_lessons(rules).values()), "or")
        notes.append(f"{file} has {counted(len(results), 'result')}, to upload in {lessons}.")
    return Pool(files, [*notes, *pooling.notes()])
