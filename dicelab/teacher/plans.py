"""Teacher's notes laid out as sections, for both the teacher's page and the printed plan."""

from typing import NamedTuple

from dicelab.questions.kinds import LEVELS
from dicelab.questions.topic import Topic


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
