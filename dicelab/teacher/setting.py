"""Choosing the questions for a set of worksheets."""

from collections.abc import Callable, Sequence
from random import Random
from string import ascii_uppercase

from dicelab.chance.rolls import LARGEST_SEED, new_seed
from dicelab.classroom.class_list import Pupil
from dicelab.games.charts import chart_data
from dicelab.games.cross_country.rules import PUSH, STEADY
from dicelab.games.rowing.rules import STROKE
from dicelab.questions import bank
from dicelab.teacher.record import MOST_SHEETS, Homework, Item, Sheet
from dicelab.topics.catalogue import LESSONS
from dicelab.words.slip import Slip, quote, require_whole
from dicelab.words.wording import listed

# The level of each question in turn: every sheet builds up.
LADDERS = {
    "support": ("support", "support", "support", "support", "core", "core"),
    "core": ("support", "support", "core", "core", "core", "extension"),
    "extension": ("core", "core", "core", "extension", "extension", "extension"),
}
LARGE_PRINT_RUNGS = (0, 2, 5)
MIXED = ("time", "metres", "teams", "crab", "push", "averages")

Rung = tuple[str, bank.Kind]


def _ladder(topic: str, level: str, seed: int) -> list[Rung]:
    """The kinds of question, which every sheet of this level shares."""
    rungs: list[Rung] = []
    for place, rung in enumerate(LADDERS[level]):
        name = MIXED[place] if topic == "mixed" else topic
        kinds = bank.topic(name).at(rung)
        turn = (
            Random(f"{seed} {place}").randrange(6)
            if topic == "mixed"
            else LADDERS[level][:place].count(rung)
        )
        rungs.append((name, kinds[turn % len(kinds)]))
    return rungs


def _sheet(code: str, name: str, level: str, topic: str, seed: int, large_print: bool) -> Sheet:
    rungs, seen = _ladder(topic, level, seed), set[str]()
    example = bank.fresh(rungs[0 if level == "support" else 2][1], f"{seed} example", seen)
    items = [
        Item(LESSONS[lesson].title, kind.name, bank.fresh(kind, f"{seed} {code} {place}", seen))
        for place, (lesson, kind) in enumerate(rungs)
    ]
    if large_print:
        items = [items[place] for place in LARGE_PRINT_RUNGS]
    last = Random(seed).choice(MIXED) if topic == "mixed" else topic
    return Sheet(
        code,
        name,
        level,
        example,
        [*items, Item(LESSONS[last].title, "explain", bank.topic(last).exit)],
    )


def set_homework(
    topic: str,
    level: str = "core",
    pupils: Sequence[Pupil] = (),
    versions: int = 1,
    seed: int | None = None,
    paper: str = "a4",
    large_print: bool = False,
    progress: Callable[[str], None] = lambda _: None,
) -> Homework:
    if topic not in (*bank.TOPICS, "mixed"):
        raise Slip(
            f"There is no topic {quote(topic)}. Choose {listed([*bank.TOPICS, 'mixed'], 'or')}."
        )
    seed = new_seed() if seed is None else seed
    require_whole(seed, "The seed", 0, LARGEST_SEED)
    require_whole(versions, "The number of versions", 1, len(ascii_uppercase))
    require_whole(len(pupils), "The number of pupils", 0, MOST_SHEETS)
    if pupils and versions > 1:
        raise Slip(
            "Choose names or versions, not both. Named sheets already differ from each other."
        )
    wanted = [(str(n), pupil.name, pupil.level or level) for n, pupil in enumerate(pupils, 1)]
    sheets = []
    for code, name, own_level in wanted or [
        (letter, "", level) for letter in ascii_uppercase[:versions]
    ]:
        sheets.append(_sheet(code, name, own_level, topic, seed, large_print))
        if len(sheets) % 50 == 0:
            progress(f"Chose questions for {len(sheets)} of {len(wanted)} sheets…")
    charts = [STEADY, PUSH, STROKE] if topic == "mixed" else bank.topic(topic).charts
    title = "Mixed practice" if topic == "mixed" else LESSONS[topic].title
    return Homework(topic, title, seed, paper, large_print, list(map(chart_data, charts)), sheets)
