"""Pupils' own results, pooled for the lessons that use a class's."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from dicelab.classroom.results import ClassResults, Result
from dicelab.games import game_of, race_from, read_rules
from dicelab.teacher.collecting.collection import Collection
from dicelab.words.slip import Slip
from dicelab.words.wording import counted, listed
from dicelab.work.record import Work

MOST_OWN = 10  # A pupil with more has copied down the class's.
OWN_GAMES = "invent"  # Each pupil's races there have other rules.
ROWED_ON = (
    "A rowing race on screen stops when one boat crosses the line. The computer has rowed the "
    "others on to it, as winners alone would make the class look too quick."
)

Entry = tuple[Any, int, str | None]  # rules, result and plan


class Pool(NamedTuple):
    files: dict[str, ClassResults]
    notes: list[str]


def _raced(work: Work, counted_already: set[str]) -> Iterator[Entry]:
    for text in work.races if work.lesson != OWN_GAMES else ():
        if text not in counted_already:
            counted_already.add(text)
            with suppress(Slip):
                race = race_from(text)
                yield from game_of(race.rules).results_of(race)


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


def pool(collection: Collection, called: dict[str, str]) -> Pool:
    by_rules: dict[Any, list[Result]] = {}
    seen: set[str] = set()
    copied, twice, rowed = [], [], False
    for name, pupil in called.items():
        works = [it.by_pupil[name].work for it in collection.lessons if name in it.by_pupil]
        works = [work for work in works if work.id not in seen]
        seen.update(work.id for work in works)
        own = [entry for work in works for entry in _raced(work, seen)]
        rowed |= any(game_of(rules).name == "rowing" for rules, _, _ in own)
        for entered in filter(None, map(_entered, works)):
            if len(entered) > MOST_OWN:
                copied.append(pupil)
            elif Counter(entered) <= Counter(own):
                twice.append(pupil)
            else:
                own += entered
        for rules, value, plan in own:
            by_rules.setdefault(rules, []).append(Result(value, plan, pupil))
    files: dict[str, ClassResults] = {}
    notes = []
    for rules, results in by_rules.items():
        files[file := _file_name(rules, files)] = ClassResults(rules, results)
        lessons = "risk" if game_of(rules).plans else "data or averages"
        notes.append(f"{file} has {counted(len(results), 'result')}, to upload in {lessons}.")
    reasons = {
        f"Not pooled, as over {MOST_OWN} results look like a copy of the class's": copied,
        "Pooled once, though the same results are in two of their hand-ins": twice,
    }
    notes += [f"{why}: {listed(dict.fromkeys(who))}." for why, who in reasons.items() if who]
    return Pool(files, notes + [ROWED_ON] * rowed)
