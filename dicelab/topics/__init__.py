"""The lessons. Each folder holds one Topic, and everything else derives from this list."""

from dicelab.questions.topic import Topic
from dicelab.topics import averages, crab, data, invent, metres, push, risk, strategy, teams, time
from dicelab.words.slip import Slip, quote
from dicelab.words.wording import listed

TOPICS = {
    folder.TOPIC.name: folder.TOPIC
    for folder in (time, metres, crab, data, averages, push, risk, teams, strategy, invent)
}
NOTEBOOKS = ("start", *TOPICS, "cross-country", "rowing", "odds", "homework", "teacher")
CODE_ONLY = ("first-steps", "investigation", "make-your-own")  # notebooks for JupyterLab alone


def pooling_lessons(rules: object) -> dict[str, str]:
    """The title of each lesson that pools the results of this game, by name."""
    alike = (it for it in TOPICS.values() if type(it.rules) is type(rules))
    return {it.name: it.title for it in alike if "results" in it.panels}


def find_topic(name: object, *others: str) -> Topic:
    """The topic with this name. `others` are also offered when there is none."""
    if not isinstance(name, str) or name not in TOPICS:
        raise Slip(f"There is no topic {quote(name)}. Choose {listed([*TOPICS, *others], 'or')}.")
    return TOPICS[name]
