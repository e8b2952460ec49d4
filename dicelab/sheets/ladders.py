"""The kinds of question on a sheet. Every sheet of one level has the same ones."""

from itertools import count, islice
from random import Random
from typing import NamedTuple

from dicelab.questions.kinds import LEVELS, Kind, nearest_levels
from dicelab.questions.topic import Topic
from dicelab.sheets.scope import Scope
from dicelab.topics import TOPICS
from dicelab.words.slip import Slip

LENGTH = 6
SHORT_SHEET = (0, 2, 4)  # the questions that a whole set in large print keeps
MOST_QUESTIONS = 20
EXPLAIN = "explain"


class Rung(NamedTuple):
    """`draw` moves every sheet on by that many questions of this kind."""

    topic: Topic
    kind: Kind
    draw: int = 0
    is_explain: bool = False

    @property
    def key(self) -> tuple[str, str]:
        return self.topic.name, self.kind.name


def rungs_of(topic: Topic, *levels: str) -> list[Rung]:
    return [Rung(topic, kind) for level in levels or LEVELS for kind in topic.kinds(level)]


def explaining(topic: Topic, level: str) -> Rung:
    return Rung(topic, topic.explain(level), is_explain=True)


def _one_topic(topic: Topic, level: str) -> list[Rung]:
    """The level's own kinds, made up from the next one's. Extension starts with the step below."""
    own = rungs_of(topic, level)[:LENGTH]
    room, place = LENGTH - len(own), LEVELS.index(level)
    harder = [rung for each in LEVELS[place + 1 :] for rung in rungs_of(topic, each)][:room]
    easier = [rung for each in LEVELS[:place] for rung in rungs_of(topic, each)]
    return easier[max(0, len(easier) + len(harder) - room) :] + own + harder


def _mixed(topics: list[Topic], level: str, seed: int) -> list[Rung]:
    """The topics take turns, and each has at least one."""
    if len(topics) == 1:
        return _one_topic(topics[0], level)
    spare = [[rung for rung in rungs_of(it, level) if not rung.kind.for_all] for it in topics]
    for topic, rungs in zip(topics, spare, strict=True):
        Random(f"{seed} {topic.name}").shuffle(rungs)
    return [spare[place % len(topics)].pop() for place in range(max(LENGTH, len(topics)))]


def _with_extras(rungs: list[Rung], topic: Topic, room: int) -> list[Rung]:
    """Every extra question is printed. A teacher's topic with few kinds repeats those that vary."""
    extras = [Rung(topic, kind) for kind in topic.extras]
    rungs = rungs[: max(0, room - len(extras))] + extras
    if varying := [rung for rung in rungs if rung.kind.varies]:
        again = (rung._replace(draw=turn) for turn in count(1) for rung in varying)
        rungs += islice(again, max(0, room - len(rungs)))
    if not 1 <= len(rungs) <= MOST_QUESTIONS:
        raise Slip(
            f"A sheet holds 1 to {MOST_QUESTIONS} questions, and “{topic.title}” has {len(rungs)} "
            "for this level. Change its questions, or choose another level."
        )
    return rungs


def ladder(scope: Scope, level: str, seed: int, short: bool) -> list[Rung]:
    """All but a check end on a question that is answered in words."""
    last = explaining(Random(seed).choice(scope.topics), level)
    if paper := scope.assessment:
        push = TOPICS["push"]  # It is on both routes, and its question needs no chart.
        known = {rung.key: rung for topic in scope.topics for rung in rungs_of(topic)}
        return [known[key] for key in paper.kinds] + [explaining(push, level)] * paper.is_test
    rungs = _mixed(scope.topics, level, seed)
    if short and len(rungs) == LENGTH and len(scope.topics) in (1, LENGTH):
        rungs = [rungs[place] for place in SHORT_SHEET]
    room = max(len(SHORT_SHEET), len(scope.topics) % LENGTH) if short else LENGTH
    room = len(rungs) if len(scope.topics) > LENGTH else room
    return [*_with_extras(rungs, scope.topics[0], room), last]


def others(scope: Scope, rungs: list[Rung], place: int, level: str) -> list[Rung]:
    """What could stand at this place instead, with the sheet's own level first."""
    levels = nearest_levels(level)
    if rungs[place].is_explain:
        found = [explaining(topic, each) for each in levels for topic in scope.topics]
    else:
        found = [rung for each in levels for it in scope.topics for rung in rungs_of(it, each)]
    taken = [rung.key for rung in rungs]
    return list({rung.key: rung for rung in found if rung.key not in taken}.values())
