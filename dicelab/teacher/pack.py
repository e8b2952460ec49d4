"""The classroom pack: everything needed to teach with real dice and paper."""

from collections.abc import Iterable

from dicelab.games import game_of
from dicelab.printing.output import Output
from dicelab.printing.pages import print_pages
from dicelab.questions.topic import Topic
from dicelab.teacher.plans import sections
from dicelab.topics import TOPICS, find_topic


def lesson_plans(topics: Iterable[Topic], paper: str = "a4") -> bytes:
    pages = [
        {"kind": "plan", "title": f"Lesson plan: {topic.title}", "sections": sections(topic)}
        for topic in topics
    ]
    return print_pages(pages, paper)


def print_pack(name: str | None = None, paper: str = "a4") -> Output:
    """The papers and plans for one topic, or for all."""
    topics = [find_topic(name)] if name else list(TOPICS.values())
    papers = {
        each.name: each.pages
        for topic in topics
        for each in (*game_of(topic.rules).papers, *topic.papers)
    }
    files = {f"{name}.pdf": print_pages(pages(), paper) for name, pages in papers.items()}
    return Output(files | {"lesson-plans.pdf": lesson_plans(topics, paper)}, [])
