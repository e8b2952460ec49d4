"""What a set draws on: one topic, several, or a route's check or test."""

from collections.abc import Iterable
from typing import NamedTuple

from dicelab.games import game_of
from dicelab.questions.topic import Topic
from dicelab.sheets.assessments import ASSESSMENTS, Assessment
from dicelab.topics import TOPICS, find_topic
from dicelab.words.slip import Slip

MIXED, MIXED_TITLE = "mixed", "Mixed practice"
SCOPES = (*TOPICS, MIXED, *ASSESSMENTS)
USUAL_MIX = [name for name, topic in TOPICS.items() if topic.place_in_mixed]


class Scope(NamedTuple):
    name: str
    title: str
    topics: list[Topic]
    assessment: Assessment | None = None

    @property
    def is_one_topic(self) -> bool:
        return self.name == self.topics[0].name and not self.topics[1:]

    @property
    def rules(self) -> object:
        """None, unless they are a variation."""
        rules = self.topics[0].rules if self.is_one_topic else None
        return rules if rules and rules != game_of(rules).standard() else None


def scope_of(topic: Topic | str, mix: Iterable[str] | None = None) -> Scope:
    """`mix` names the topics of a mixed sheet, which come in the unit's order."""
    if mix is not None and topic != MIXED:
        raise Slip(f"Only {MIXED} draws on several topics. Choose that, or leave them out.")
    if topic == MIXED:
        chosen = [find_topic(name) for name in (USUAL_MIX if mix is None else mix)]
        if not chosen:
            raise Slip("Choose at least one topic to mix.")
        return Scope(MIXED, MIXED_TITLE, [each for each in TOPICS.values() if each in chosen])
    if isinstance(topic, str) and (paper := ASSESSMENTS.get(topic)):
        topics = [TOPICS[name] for name in dict(paper.kinds)]
        return Scope(topic, paper.title, topics, paper)
    found = topic if isinstance(topic, Topic) else find_topic(topic, MIXED, *ASSESSMENTS)
    scope = Scope(found.name, found.title, [found])
    varied = f" ({game_of(scope.rules).title})" if scope.rules else ""
    return scope._replace(title=found.title + varied)
