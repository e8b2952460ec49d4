"""The start page's list of lessons."""

from dicelab.pictures.cards import image
from dicelab.pictures.markup import tag
from dicelab.questions.topic import Topic
from dicelab.topics import TOPICS


class LessonMenu:
    """Plain HTML, so that JupyterLab shows it from a saved notebook that it does not trust."""

    def _repr_html_(self) -> str:
        return "\n".join(["<ul>", *map(_item, TOPICS.values()), "</ul>"])

    def __repr__(self) -> str:
        return "\n".join(topic.title for topic in TOPICS.values())


def _item(topic: Topic) -> str:
    link = tag("a", topic.title, href=f"{topic.name}.ipynb")
    ages = tag("em", f"Ages {topic.age_range}.")
    return str(tag("li", _icon(topic), " ", link, " ", ages, " ", topic.blurb))


def _icon(topic: Topic) -> object:
    if not (topic.icon and topic.icon.exists()):
        return None
    return image(topic.icon.read_text("utf-8").strip(), "", 24)


def menu() -> LessonMenu:
    """A link to each lesson, with its icon, its ages and what it teaches."""
    return LessonMenu()
