"""Choosing the questions for a set of worksheets."""

from collections.abc import Sequence
from itertools import cycle, islice
from random import Random
from string import ascii_uppercase

from dicelab.chance.chart import Chart
from dicelab.chance.rolls import LARGEST_SEED, new_seed
from dicelab.classroom.class_list import Pupil
from dicelab.games import game_of
from dicelab.games.charts import chart_data
from dicelab.questions.kinds import Kind
from dicelab.questions.topic import Topic
from dicelab.sheets.record import MOST_SHEETS, Homework, Item, Sheet
from dicelab.topics import TOPICS, find_topic
from dicelab.words.slip import Slip, require_whole

# The level of each question in turn: every sheet builds up.
LADDERS = {
    "support": ("support", "support", "support", "support", "core", "core"),
    "core": ("support", "support", "core", "core", "core", "extension"),
    "extension": ("core", "core", "core", "extension", "extension", "extension"),
}
LARGE_PRINT_RUNGS = (0, 2, 5)
MIXED, MIXED_TITLE = "mixed", "Mixed practice"
MOST_QUESTIONS = 20

Rung = tuple[Topic, Kind]


def _topics(topic: Topic | str) -> list[Topic]:
    """The topics that a set draws on."""
    if topic == MIXED:
        mixed = (each for each in TOPICS.values() if each.place_in_mixed)
        return sorted(mixed, key=lambda each: each.place_in_mixed)
    return [topic if isinstance(topic, Topic) else find_topic(topic, MIXED)]


def _ladder(topics: list[Topic], level: str, seed: int) -> list[Rung]:
    """The kinds of question, which every sheet of this level shares."""
    rungs: list[Rung] = []
    for place, rung in enumerate(LADDERS[level]):
        topic = topics[place % len(topics)]
        turn = LADDERS[level][:place].count(rung)
        if len(topics) > 1:
            turn = Random(f"{seed} {place}").randrange(6)
        if kinds := topic.kinds(rung):
            kind = kinds[turn % len(kinds)]
            rungs += [(topic, kind)] * (kind.varies or (topic, kind) not in rungs)
    return rungs


def _with_extras(rungs: list[Rung], topic: Topic, room: int) -> list[Rung]:
    """Every extra question is printed. Those that vary also fill whatever room is left."""
    extras = [(topic, kind) for kind in topic.extras]
    rungs = rungs[: max(0, room - len(extras))] + extras
    spare = cycle([rung for rung in extras if rung[1].varies])
    rungs += islice(spare, max(0, room - len(rungs)))
    if not 1 <= len(rungs) <= MOST_QUESTIONS:
        raise Slip(
            f"A sheet holds 1 to {MOST_QUESTIONS} questions, and “{topic.title}” has {len(rungs)} "
            "for this level. Change its questions, or choose another level."
        )
    return rungs


def _sheet(
    code: str, name: str, level: str, topics: list[Topic], seed: int, large_print: bool
) -> Sheet:
    rungs, seen = _ladder(topics, level, seed), set[str]()
    worked = [kind for _, kind in rungs[0 if level == "support" else 2 :]] + topics[0].extras
    examples = (kind.fresh(f"{seed} example", seen) for kind in worked if kind.varies)
    example = next((each for each in examples if each.working), None)
    places = LARGE_PRINT_RUNGS if large_print else range(len(LADDERS[level]))
    if len(rungs) == len(LADDERS[level]):
        rungs = [rungs[place] for place in places]
    items = [
        Item(topic.title, kind.name, kind.fresh(f"{seed} {code} {place}", seen))
        for place, (topic, kind) in enumerate(_with_extras(rungs, topics[0], len(places)))
    ]
    last = Random(seed).choice(topics)
    return Sheet(code, name, level, example, [*items, Item(last.title, "explain", last.exit)])


def set_homework(
    topic: Topic | str,
    level: str = "core",
    pupils: Sequence[Pupil] = (),
    versions: int = 1,
    seed: int | None = None,
    paper: str = "a4",
    large_print: bool = False,
) -> Homework:
    topics = _topics(topic)
    topics[0].kinds(level)  # This refuses a level that there is not.
    seed = new_seed() if seed is None else seed
    require_whole(seed, "The seed", 0, LARGEST_SEED)
    require_whole(versions, "The number of versions", 1, len(ascii_uppercase))
    require_whole(len(pupils), "The number of pupils", 0, MOST_SHEETS)
    if pupils and versions > 1:
        raise Slip(
            "Choose names or versions, not both. Named sheets already differ from each other."
        )
    wanted = [(str(n), pupil.name, pupil.level or level) for n, pupil in enumerate(pupils, 1)]
    wanted = wanted or [(letter, "", level) for letter in ascii_uppercase[:versions]]
    sheets = [_sheet(*each, topics, seed, large_print) for each in wanted]
    if len({len(sheet.items) for sheet in sheets}) > 1:
        raise Slip("This topic's levels have different numbers of questions. Set one at a time.")
    name, title = (MIXED, MIXED_TITLE) if topic == MIXED else (topics[0].name, _title(topics[0]))
    charts = [chart_data(chart) for chart in _charts(topics)]
    return Homework(name, title, seed, paper, large_print, charts, sheets)


def _charts(topics: list[Topic]) -> list[Chart]:
    """A mixed sheet has room for just three, so it takes those of its later questions."""
    charts = dict.fromkeys(chart for topic in topics[::-1] for chart in topic.question_charts)
    return sorted(list(charts)[:3], key=lambda chart: chart.unit) if topics[1:] else list(charts)


def _title(topic: Topic) -> str:
    """A sheet for a variation says which."""
    game = topic.rules and game_of(topic.rules)
    return (
        f"{topic.title} ({game.title})" if game and game.rules != game.standard() else topic.title
    )
