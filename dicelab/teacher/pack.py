"""Lesson plans, and the pack of everything needed to teach with real dice and paper."""

from collections.abc import Iterable
from typing import NamedTuple

from dicelab.games import game_of
from dicelab.printing.output import Output
from dicelab.printing.pages import print_pages
from dicelab.questions.kinds import LEVELS
from dicelab.questions.topic import Topic
from dicelab.topics import TOPICS, find_topic


class PlanPart(NamedTuple):
    heading: str
    rows: list[tuple[str, str]]


def sections(topic: Topic) -> list[PlanPart]:
    notes = topic.notes
    assert notes
    plan, minute = [], 0
    for minutes, stage, what in notes.plan:
        plan.append((f"{minute}–{minute + minutes} {stage}", what))
        minute += minutes
    thoughts = {
        why.thought: why.step
        for level in LEVELS
        for kind in topic.kinds(level)
        for seed in range(12)
        for _, why in kind.question(seed).mistakes
    }
    by_step: dict[str, list[str]] = {}
    for thought, step in thoughts.items():
        by_step.setdefault(step, []).append(thought)
    overview = [
        ("Aim", notes.aim),
        ("Age", topic.age_range),
        ("Curriculum", f"England: {notes.england}. Common Core: {notes.common_core}."),
        ("Equipment", notes.equipment),
    ]
    adapt = [
        ("Support", notes.support),
        ("Extension", notes.extension),
        ("No devices", notes.no_devices),
    ]
    return [
        PlanPart("At a glance", overview),
        PlanPart(f"Plan for {minute} minutes", plan),
        PlanPart("Ask, and expect", list(notes.questions)),
        PlanPart(
            "Likely mistakes, by the Reveal step that treats them",
            [(step, f"Thinking that {'; that '.join(each)}.") for step, each in by_step.items()],
        ),
        PlanPart("Adapt it", adapt + ([("Take care", notes.beware)] if notes.beware else [])),
    ]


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
