"""Lesson plans, and the pack of everything needed to teach with real dice and paper."""

from collections.abc import Iterable
from typing import NamedTuple

from dicelab.games import game_of
from dicelab.printing.output import Output
from dicelab.printing.pages import print_pages
from dicelab.questions.kinds import LEVELS
from dicelab.questions.parts import Notes
from dicelab.questions.topic import Topic
from dicelab.teacher.overview import OVERVIEW_FILE, unit_overview
from dicelab.topics import TOPICS, find_topic
from dicelab.topics.unit import MAIN_IDEAS, NUMBERS, routes_through
from dicelab.words.glossary import GLOSSARY
from dicelab.words.wording import listed


class PlanPart(NamedTuple):
    heading: str
    rows: list[tuple[str, str]]
    layout: str = "labels"  # or "halves", or "pairs" of rows side by side


def plan_title(topic: Topic) -> str:
    return f"Lesson {NUMBERS[topic.name]}: {topic.title}"


def _place(topic: Topic) -> str:
    routes = routes_through(topic.name)
    stretched = [route.title.lower() for route in routes if route.ages[1] <= topic.ages[0]]
    return (
        f"{listed(route.title for route in routes).capitalize()}. It suits ages {topic.age_range}"
        + (f", and will stretch a {listed(stretched)} class." if stretched else ".")
        + (" A main idea." if topic.name in MAIN_IDEAS else "")
    )


def _needed(topic: Topic, notes: Notes) -> str:
    """What pupils must know already, with a warning for a route that has not taught it."""
    sentences = [f"Pupils can {notes.knows}."]
    for name, what in notes.builds_on:
        skipping = [each.title for each in routes_through(topic.name) if not each.takes(name)]
        warning = skipping and f" ({listed(skipping).lower()} skips it, so check)" or ""
        sentences.append(f"From lesson {NUMBERS[name]}, “{TOPICS[name].title}”{warning}: {what}.")
    return " ".join(sentences)


def _mistakes(topic: Topic) -> dict[str, list[str]]:
    """The thoughts that each Reveal step treats, with those of the easier questions first."""
    steps = {
        why.thought: why.step
        for level in LEVELS
        for kind in topic.kinds(level)
        for seed in range(12)
        for _, why in kind.question(seed).mistakes
    }
    by_step: dict[str, list[str]] = {}
    for thought, step in steps.items():
        by_step.setdefault(step, []).append(thought)
    return by_step


def _likely(mistakes: dict[str, list[str]], most: int | None) -> PlanPart:
    rows = []
    for step, thoughts in mistakes.items():
        others = len(thoughts) - len(thoughts[:most])
        more = f" ({others} more in the notes on screen.)" if others else ""
        rows.append((step, f"Thinking that {'; that '.join(thoughts[:most])}.{more}"))
    return PlanPart("Likely mistakes, by the Reveal step that treats them", rows)


def _plan(topic: Topic, likely: PlanPart, defined: bool = True) -> list[PlanPart]:
    notes = topic.notes
    assert notes
    plan = [(f"{start}–{end} {stage}", what) for start, end, stage, what in notes.timetable]
    length = sum(minutes for minutes, _, _ in notes.plan)
    overview = [
        ("Aim", notes.aim),
        ("Routes", _place(topic)),
        ("Curriculum", f"England: {notes.england}. Common Core: {notes.common_core}."),
        ("Play first", f"{game_of(topic.rules).name.capitalize()}."),
        ("Know already", _needed(topic, notes)),
        ("Equipment", notes.equipment),
        *([] if defined else [("Words", f"{', '.join(notes.words).capitalize()}.")]),
    ]
    words = [(term, GLOSSARY[term].meaning) for term in notes.words]
    adapt = [
        ("Support", notes.support),
        ("Extension", notes.extension),
        ("No devices", notes.no_devices),
    ]
    return [
        PlanPart("At a glance", overview),
        *([PlanPart("Words", words, "pairs")] if defined else []),
        PlanPart(f"Plan for {length} minutes", plan),
        PlanPart("Ask, and expect", list(notes.questions), "halves"),
        likely,
        PlanPart("Adapt it", adapt + ([("Take care", notes.beware)] if notes.beware else [])),
    ]


def sections(topic: Topic) -> list[PlanPart]:
    """The whole plan, as the screen shows it."""
    return _plan(topic, _likely(_mistakes(topic), None))


def _drafts(topic: Topic) -> list[list[PlanPart]]:
    """The plan, and ever shorter ones. Paper takes the first that fits on one page."""
    mistakes = _mistakes(topic)
    shorter = (_plan(topic, _likely(mistakes, most), False) for most in (None, 5, 4, 3, 2, 1))
    return [_plan(topic, _likely(mistakes, None)), *shorter]


def lesson_plans(topics: Iterable[Topic], paper: str = "a4") -> bytes:
    pages = [{"kind": "plan", "title": plan_title(it), "drafts": _drafts(it)} for it in topics]
    return print_pages(pages, paper)


def print_pack(name: str | None = None, paper: str = "a4") -> Output:
    """The papers and plans for one topic, or for all with the unit's overview."""
    topics = [find_topic(name)] if name else list(TOPICS.values())
    papers = {
        each.name: each.pages
        for topic in topics
        for each in (*game_of(topic.rules).papers, *topic.papers)
    }
    files = {f"{name}.pdf": print_pages(pages(), paper) for name, pages in papers.items()}
    if not name:
        files[OVERVIEW_FILE] = unit_overview(paper)
    return Output(files | {"lesson-plans.pdf": lesson_plans(topics, paper)}, [])
