"""The start page's list of lessons, and the routes through them."""

from markupsafe import Markup

from dicelab.pictures.cards import image
from dicelab.pictures.markup import tag
from dicelab.questions.topic import Topic
from dicelab.topics import TOPICS
from dicelab.topics.unit import NUMBERS, ROUTES, Route


class LessonMenu:
    """Plain HTML, so that JupyterLab shows it from a saved notebook that it does not trust."""

    def _repr_html_(self) -> str:
        return "\n".join(
            [*map(_strip, ROUTES), '<ul class="course">', *map(_card, TOPICS.values()), "</ul>"]
        )

    def __repr__(self) -> str:
        return "\n".join(f"{NUMBERS[name]}. {topic.title}" for name, topic in TOPICS.items())


def _strip(route: Route) -> Markup:
    stops = ([" ", _stop(topic)] for topic in route.lessons)
    return tag("p", tag("b", f"{route.title} route"), tag("span", stops), css="route")


def _stop(topic: Topic) -> Markup:
    number = NUMBERS[topic.name]
    named = {"title": topic.title, "aria_label": f"Lesson {number}"}
    return tag("a", number, href=f"{topic.name}.ipynb", **named)


def _card(topic: Topic) -> Markup:
    number = tag("em", f"Lesson {NUMBERS[topic.name]}")
    link = tag("a", topic.title, href=f"{topic.name}.ipynb")
    scene = topic.scene and image(topic.scene, "", 96)
    return tag("li", scene, " ", number, " ", link, " ", topic.blurb)


def menu() -> LessonMenu:
    """The two routes, and a link to each lesson with its number, its scene and what it teaches."""
    return LessonMenu()
